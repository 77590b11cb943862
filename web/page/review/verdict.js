// What the review says about one move.

import { bestLine, guaranteeNote, lastDrawTable, reasonsList } from "../coach/reasons.js";
import { unnotedRemark } from "../coach/seen.js";
import { moveToken, turnToken } from "../shared/cards.js";
import { html, note, panel, row } from "../shared/dom.js";
import { number, phrase, t } from "../shared/language.js";
import { chanceBar, chanceText, marginText, noiseText } from "../shared/values.js";
import { FAULTS, gradeBadge, turnOf } from "./grades.js";

function lossSentence({ loss, loss_error: error, method, confidence }) {
  const amount = chanceText(loss, method === "exact" && !confidence, 1) + (error ? noiseText(error) : "");
  return t("Winning chances given up: {amount}", { amount });
}

function optionsTable(entry) {
  const { options, move: played, method, samples } = entry;
  const line = ({ move, win, margin }) =>
    html(
      "tr",
      { class: move === played && "played" },
      html(
        "th",
        { scope: "row" },
        turnToken(turnOf(entry, move)),
        move === played && html("small", {}, " ", t("played")),
      ),
      html("td", {}, chanceBar(win), html("span", { class: "chance" }, chanceText(win, method === "exact"))),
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
export function explanation(entry, { names }) {
  const { best, move, reasons, options, method } = entry;
  return [
    best && best !== move && html("p", {}, phrase("Better: {move}", { move: turnToken(turnOf(entry, best)) })),
    reasonsList(reasons) || bestLine(entry.line), // the reasons for a proved verdict give its line
    options.length > 0 && [optionsTable(entry), names.length > 2 && method === "exact" && guaranteeNote()],
    lastDrawTable(entry.last_draw),
  ];
}

export function verdictPanel(deal, step) {
  const entry = deal.moves[step];
  if (!entry) return panel(deal.over ? t("End of the deal") : t("The record stops here"), html("p", {}, deal.result));
  const { comment } = deal.tricks.find((trick) => trick.moves.includes(step)) ?? {};
  return panel(
    `${t("Trick {number}", { number: entry.trick })} · ${deal.names[entry.player]}`,
    row(moveToken(entry.move), gradeBadge(entry.grade)),
    unnotedRemark(entry, FAULTS.includes(entry.grade)),
    entry.loss > 0 && html("p", {}, lossSentence(entry)),
    entry.points_lost > 0 && html("p", {}, t("Points given away: {points} pts", { points: entry.points_lost })),
    explanation(entry, deal),
    entry.open_cards && openCards(entry.open_cards, deal.turning_point?.move === step),
    comment && html("blockquote", {}, comment),
  );
}
