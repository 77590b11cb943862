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

function announcements({ quinte }) {
  const of = (...ranks) => ranks.map(rankLetter).join(" ");
  return table(
    "announcements",
    [t("Announcement"), t("In hand"), t("Plain"), t("Trumps")],
    [
      ["Mariage", of("K", "Q"), 20, 40],
      ["Tierce", of("K", "Q", "J"), 30, 60],
      ["Quarteron", of("A", "K", "Q", "J"), 40, 80],
      ["Quinte", t("5 aces and tens"), quinte, quinte],
      ["Chouine", of("A", "10", "K", "Q", "J"), t("wins"), t("wins")],
    ],
  );
}

function showRules(rules) {
  const point = (...texts) => html("p", {}, texts.filter(Boolean).join(" "));
  const fixing = rules.reply_fixes_trumps
    ? t("There are no trumps until someone announces in a suit: that suit becomes trumps.")
    : t("There are no trumps until a player on lead announces in a suit: that suit becomes trumps.");
  const following =
    rules.overtake === "always"
      ? t("In the last five tricks you must follow suit, beat the card led if you can, and trump if you cannot follow.")
      : t("In the last five tricks you must follow suit, beat a trump led if you can, and trump if you cannot follow.");
  openDialog(
    t("The rules"),
    html(
      "div",
      { class: "rules", tabindex: 0 },
      point(t("Score the most: the cards of your tricks, your announcements, and 10 for the last trick (dix de der).")),
      table("worth", [t("Card"), ...RANKS.map(rankLetter)], [[t("Points"), ...CARD_POINTS]]),
      point(
        t("The higher card of the suit led wins, unless it is trumped. The winner draws first, and leads."),
        t("While cards remain to draw, play any card."),
        following,
      ),
      point(
        rules.variant === "mondoubleau"
          ? fixing
          : t("The turn-up gives trumps. On your turn you may exchange the seven of trumps for it."),
      ),
      announcements(rules),
      point(
        rules.repeat
          ? t("Announce cards of one suit as you play one of them.")
          : t("Announce cards of one suit as you play one of them, once in each suit."),
        t("The chouine in trumps beats another."),
      ),
    ),
    button("close", t("Close"), closeDialog),
  );
}

export function rulesButton(rules) {
  return button("rules", t("The rules"), () => showRules(rules));
}
