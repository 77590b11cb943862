// The rules on one screen, for a newcomer. They are only told here: a test holds each figure to the engine's.

import { button, html } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { RANKS, rankLetter } from "../shared/names.js";
import { closeDialog, openDialog } from "./dialog.js";

const CARD_POINTS = [11, 10, 4, 3, 2, 0, 0, 0];

function table(kind, heads, lines) {
  const cells = (tag, texts, attributes) => texts.map((text) => html(tag, attributes, text));
  const line = ([label, ...rest]) => html("tr", {}, html("th", { scope: "row" }, label), cells("td", rest));
  const head = html("thead", {}, html("tr", {}, cells("th", heads, { scope: "col" })));
  return html("table", { class: kind }, head, html("tbody", {}, lines.map(line)));
}

function announcements({ quinte }, isParty) {
  const of = (...ranks) => ranks.map(rankLetter).join(" ");
  const forTwo = [
    ["Tierce", of("K", "Q", "J"), 30, 60],
    ["Quarteron", of("A", "K", "Q", "J"), 40, 80],
    ["Quinte", t("5 aces and tens"), quinte, quinte],
    ["Chouine", of("A", "10", "K", "Q", "J"), t("wins"), t("wins")],
  ];
  const forMore = [
    ["Trente", t("3 aces and tens"), 30, 30],
    ["Chouine", of("K", "Q", "J"), t("wins"), t("wins")],
  ];
  const heads = [t("Announcement"), t("In hand"), t("Plain"), t("Trumps")];
  return table("announcements", heads, [["Mariage", of("K", "Q"), 20, 40], ...(isParty ? forMore : forTwo)]);
}

function showRules(rules, players) {
  const isParty = players > 2;
  const last = { count: isParty ? t("three") : t("five") };
  const point = (...texts) => html("p", {}, texts.filter(Boolean).join(" "));
  const fixing = rules.reply_fixes_trumps
    ? t("There are no trumps until someone announces in a suit: that suit becomes trumps.")
    : t("There are no trumps until a player on lead announces in a suit: that suit becomes trumps.");
  const following =
    rules.overtake === "always"
      ? t(
          "In the last {count} tricks you must follow suit, beat the card led if you can, and trump if you cannot follow.",
          last,
        )
      : t(
          "In the last {count} tricks you must follow suit, beat a trump led if you can, and trump if you cannot follow.",
          last,
        );
  openDialog(
    t("The rules"),
    html(
      "div",
      { class: "rules", tabindex: 0 },
      point(
        isParty && t("Each plays alone, with three cards."),
        t("Score the most: the cards of your tricks, your announcements, and 10 for the last trick (dix de der)."),
      ),
      table("worth", [t("Card"), ...RANKS.map(rankLetter)], [[t("Points"), ...CARD_POINTS]]),
      point(
        t("The higher card of the suit led wins, unless it is trumped. The winner draws first, and leads."),
        t("While cards remain to draw, play any card."),
        players === 3 && t("The last two are never drawn."),
        following,
      ),
      point(
        rules.variant === "mondoubleau"
          ? fixing
          : t("The turn-up gives trumps. On your turn you may exchange the seven of trumps for it."),
      ),
      announcements(rules, isParty),
      point(
        rules.repeat && !isParty
          ? t("Announce cards of one suit as you play one of them.")
          : t("Announce cards of one suit as you play one of them, once in each suit."),
        isParty && t("Each player may announce one trente."),
        t("The chouine in trumps beats another."),
      ),
    ),
    button("close", t("Close"), closeDialog),
  );
}

export function rulesButton(rules, players = 2) {
  return button("rules", t("The rules"), () => showRules(rules, players));
}
