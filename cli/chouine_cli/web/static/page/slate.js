// The slate beside the table: the score of a match, and the tricks of the deal.

import { cardToken } from "../shared/cards.js";
import { html, note, panel } from "../shared/dom.js";
import { t } from "../shared/language.js";

function table(names, corner, lines) {
  const heads = names.map((name) => html("th", { scope: "col" }, html("bdi", {}, name)));
  const line = ([label, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, label),
      cells.map((cell) => html("td", {}, cell)),
    );
  const head = html("thead", {}, html("tr", {}, html("th", { scope: "col" }, corner), heads));
  return html("table", {}, head, html("tbody", {}, lines.map(line)));
}

export function scoreSlate({ names, scores, belle, parties, over, text }) {
  const label = (index) =>
    belle && index === scores.length - 1 ? t("Belle") : t("Manche {number}", { number: index + 1 });
  return html(
    "section",
    { class: "slate", "aria-label": t("Score") },
    table(
      names,
      t("First to {count}", { count: parties }),
      scores.map((pair, index) => [label(index), ...pair]),
    ),
    over && html("p", {}, text),
  );
}

export function tricksPanel(names, tricks) {
  const line = ({ cards, leader, winner }, index) => [
    index + 1,
    ...names.map((_name, seat) => [
      seat === winner && html("span", { role: "img", "aria-label": t("wins") }, "★ "),
      cardToken(cards[seat ^ leader]),
    ]),
  ];
  const lines = tricks.map(line).reverse();
  const list = html("div", { class: "tricks", tabindex: 0 }, table(names, t("Trick"), lines));
  return panel(t("Tricks"), tricks.length ? list : note(t("No trick has been played yet.")));
}
