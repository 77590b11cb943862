// What the review says about one move.

import { moveToken } from "../shared/cards.js";
import { html, note, panel, row } from "../shared/dom.js";
import { capitalised, number, percent, phrase, t } from "../shared/language.js";
import { chanceBar, marginText } from "../shared/values.js";
import { gradeBadge } from "./grades.js";

function lossSentence({ loss, loss_error: error }) {
  const amount = percent(loss, 1) + (error ? ` ± ${number(100 * error, 1)}` : "");
  return t("Winning chances given up: {amount}", { amount });
}

function optionsTable({ options, move: played, method, samples }) {
  const line = ({ move, win, margin }) =>
    html(
      "tr",
      { class: move === played && "played" },
      html("th", { scope: "row" }, moveToken(move), move === played && html("small", {}, " ", t("played"))),
      html("td", {}, chanceBar(win), html("span", { class: "chance" }, percent(win))),
      html("td", {}, margin === null ? "–" : marginText(margin)),
    );
  const heads = [t("Move"), t("Chances"), t("Margin")].map((head) => html("th", { scope: "col" }, head));
  return [
    html("table", { class: "options" }, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, options.map(line))),
    note(
      method === "exact"
        ? t("Proved: every card could be worked out.")
        : t("Estimated over {count} layouts of the unseen cards.", { count: number(samples) }),
    ),
  ];
}

function openCards({ text }, turnsTheDeal) {
  return html("div", { class: "aside" }, turnsTheDeal && html("h3", {}, t("Turning point")), html("p", {}, text));
}

/** The better move, the reasons and every option: the answer that a quiz holds back. */
export function explanation(entry) {
  const { best, move, reasons, options } = entry;
  return [
    best && best !== move && html("p", {}, phrase("Better: {move}", { move: moveToken(best) })),
    reasons.length > 0 &&
      html(
        "ul",
        { class: "reasons" },
        reasons.map((text) => html("li", {}, capitalised(text))),
      ),
    options.length > 0 && optionsTable(entry),
  ];
}

export function verdictPanel(deal, step) {
  const entry = deal.moves[step];
  if (!entry) return panel(deal.over ? t("End of the deal") : t("The record stops here"), html("p", {}, deal.result));
  const { comment } = deal.tricks.find((trick) => trick.moves.includes(step)) ?? {};
  return panel(
    `${t("Trick {number}", { number: entry.trick })} · ${deal.names[entry.player]}`,
    row(moveToken(entry.move), gradeBadge(entry.grade)),
    entry.grade === null && note(t("This player's cards were not noted.")),
    entry.loss > 0 && html("p", {}, lossSentence(entry)),
    entry.points_lost > 0 && html("p", {}, t("Points given away: {points} pts", { points: entry.points_lost })),
    explanation(entry),
    entry.open_cards && openCards(entry.open_cards, deal.turning_point?.move === step),
    comment && html("blockquote", {}, comment),
  );
}
