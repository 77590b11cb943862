// Why a move is best: the engine's sentences, its line, and at the last draw each possible hand against each move.

import { cardToken, moveToken } from "./cards.js";
import { html, note, row } from "./dom.js";
import { capitalised, signed, t } from "../text/language.js";
import { sorted } from "../game/names.js";
import { chanceText, outcomeText } from "./values.js";

export function reasonsList(texts) {
  const item = (text) => html("li", {}, capitalised(text));
  return texts.length > 0 && html("ul", { class: "reasons" }, texts.map(item));
}

/** Those of an analysis, less what the ranking shows: the line, and a list of the moves that are as good. */
export function reasonsOf({ reasons }) {
  const isList = ({ theme, move, after_best: figure }) => theme === "chances" && move === null && figure === null;
  return reasonsList(reasons.filter((reason) => reason.theme !== "line" && !isList(reason)).map(({ text }) => text));
}

/** What a proof means with more than two players. */
export function guaranteeNote() {
  return note(t("A guarantee, not a forecast: what the mover can force if all the others play against it."));
}

export function bestLine(line = []) {
  return line.length > 0 && [html("h3", {}, t("Best line")), html("div", { class: "row line" }, line.map(moveToken))];
}

/** A hand is told by the one card that it lacks, so that six of them fit across a phone. */
export function lastDrawTable(hands = []) {
  if (!hands.length) return null;
  const head = ({ talon, chance }) =>
    html(
      "th",
      { scope: "col" },
      talon.map(cardToken),
      html("small", {}, chanceText(chance, hands.length === 1).replace(/\s/g, "")),
    );
  const result = (value) => {
    const figure = value.chouine ? `${value.outcome === "win" ? "+" : "−"}Ch` : signed(value.margin);
    return html("td", { class: value.outcome, title: outcomeText(value) }, figure);
  };
  const line = ({ move }, index) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, moveToken(move)),
      hands.map(({ moves }) => result(moves[index])),
    );
  const top = html("tr", {}, html("th", { scope: "col" }, t("In the talon")), hands.map(head));
  const hasChouine = hands.some(({ moves }) => moves.some((value) => value.chouine));
  return [
    html("h3", {}, t("The last draw, hand by hand")),
    html("p", {}, t("The opponent holds all these cards but one, which is in the talon:")),
    row(sorted([...hands[0].hand, ...hands[0].talon]).map(cardToken)),
    html("table", { class: "last-draw" }, html("thead", {}, top), html("tbody", {}, hands[0].moves.map(line))),
    note(
      t("The final margin of each move in each case, proved with open cards. The chance of each case is an estimate."),
      hasChouine && ` ${t("Ch: won or lost by chouine.")}`,
    ),
  ];
}
