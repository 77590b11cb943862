// The rules and their words, for a newcomer. They are only told here: a test holds each figure to the engine's.

import { RANKS, rankLetter } from "../game/names.js";
import { t } from "../text/language.js";
import { openDialog } from "./dialog.js";
import { box, button, headedTable, html, tableRow } from "./dom.js";

const CARD_POINTS = [11, 10, 4, 3, 2, 0, 0, 0];

/** @param {string} title @param {Child[]} points */
function section(title, ...points) {
  return [html("h3", {}, title), points.map((point) => (typeof point === "string" ? html("p", {}, point) : point))];
}

/** @param {Engine.Rules} rules @param {boolean} isParty */
function announcementsTable({ quinte }, isParty) {
  const of = (/** @type {string[]} */ ...ranks) => ranks.map(rankLetter).join(" ");
  const forTwo = () => [
    tableRow("Tierce", [of("K", "Q", "J"), 30, 60]),
    tableRow("Quarteron", [of("A", "K", "Q", "J"), 40, 80]),
    tableRow("Quinte", [t("5 aces and tens"), quinte, quinte]),
    tableRow("Chouine", [of("A", "10", "K", "Q", "J"), t("wins"), t("wins")]),
  ];
  const forMore = () => [
    tableRow("Trente", [t("3 aces and tens"), 30, 30]),
    tableRow("Chouine", [of("K", "Q", "J"), t("wins"), t("wins")]),
  ];
  const heads = [t("Announcement"), t("In hand"), t("Plain"), t("Trumps")];
  const rows = [tableRow("Mariage", [of("K", "Q"), 20, 40]), ...(isParty ? forMore() : forTwo())];
  return headedTable("announcements", heads, rows);
}

/** @param {Engine.Rules} rules */
function trumpsSection({ variant, reply_fixes_trumps: replyFixes }) {
  const meaning = t("A trump beats any card of another suit. To play one on another suit is to trump.");
  if (variant === "mondoubleau") {
    const fixing = replyFixes
      ? t("There are no trumps until someone announces in a suit: that suit becomes trumps.")
      : t("There are no trumps until a player on lead announces in a suit: that suit becomes trumps.");
    return section(t("Trumps"), meaning, fixing, t("The announcement that fixes trumps scores as a plain one."));
  }
  return section(
    t("Trumps"),
    t("The card that lies face up under the talon is the turn-up. Its suit is trumps, and it is drawn last."),
    meaning,
    t("On your turn you may exchange the seven of trumps for the turn-up."),
    t("Before the last draw the leader calls “Au sept!”: it is the last chance to exchange it."),
  );
}

/** @param {Engine.Rules} rules */
export function showRules(rules, players = 2) {
  const isParty = players > 2;
  const content = [
    section(
      t("The aim"),
      isParty && t("Each plays alone, with three cards."),
      t("Score the most: the cards of your tricks, your announcements, and 10 for the last trick (dix de der)."),
      headedTable("worth", [t("Card"), ...RANKS.map(rankLetter)], [tableRow(t("Points"), CARD_POINTS)]),
      t("That is also their order: the ten beats the king. Aces and tens are called brisques."),
    ),
    section(
      t("A trick"),
      t("Each player lays one card. The first is the lead. The highest card of its suit wins, unless it is trumped."),
      t("The winner draws first from the talon, and leads. While cards remain to draw, play any card."),
      players === 3 && t("The last two are never drawn."),
    ),
    trumpsSection(rules),
    section(
      isParty ? t("The last three tricks") : t("The last five tricks"),
      t("You must follow suit: play a card of the suit led. If you have none, you must trump if you can."),
      rules.overtake === "always"
        ? t("In any suit, you must beat the card led if you can.")
        : t("If a trump is led, you must beat it if you can."),
    ),
    section(
      t("Announcements"),
      announcementsTable(rules, isParty),
      rules.repeat && !isParty
        ? t("Announce cards of one suit as you play one of them.")
        : t("Announce cards of one suit as you play one of them, once in each suit."),
      isParty && t("Each player may announce one trente."),
      t("The chouine in trumps beats another."),
    ),
    section(
      t("A match"),
      t("A manche goes to the first to win three or five deals, as agreed."),
      !isParty && t("A match may take two manches. At one each, a third decides it: the belle."),
    ),
  ];
  openDialog(t("The rules"), box("rules", content));
}

/** @param {Engine.Rules} rules */
export function rulesButton(rules, players = 2) {
  return button("rules", t("The rules"), () => showRules(rules, players));
}
