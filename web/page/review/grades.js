// The grades: their order, their names and the marks that show them without colour.

import { html } from "../shared/dom.js";
import { t } from "../shared/language.js";

export const FAULTS = ["inaccuracy", "mistake", "blunder"];
export const GRADES = ["best", "good", ...FAULTS];
const MARKS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??", forced: "=" };

export function gradeName(grade) {
  const names = {
    forced: t("Forced"),
    best: t("Best"),
    good: t("Good"),
    inaccuracy: t("Inaccuracy"),
    mistake: t("Mistake"),
    blunder: t("Blunder"),
  };
  return names[grade] ?? t("Not graded");
}

export function gradeMark(grade) {
  return html("span", { class: ["mark", grade], "aria-hidden": true }, MARKS[grade] ?? "–");
}

export function gradeBadge(grade) {
  return html("span", { class: "grade" }, gradeMark(grade), gradeName(grade));
}

/** The whole turn that an entry advises, if it begins with this move. */
export function turnOf({ turn = [] }, move) {
  return turn[0] === move ? turn : [move];
}

/** The indexes of the moves that pass a filter. A null `severity` or `player` lets all through. */
export function filtered(moves, { severity, player }) {
  const grades = FAULTS.slice(FAULTS.indexOf(severity));
  const passes = (entry) => (!severity || grades.includes(entry.grade)) && (player ?? entry.player) === entry.player;
  return [...moves.keys()].filter((index) => passes(moves[index]));
}

export function faultsOf(moves, { severity, player }) {
  return filtered(moves, { severity: severity ?? FAULTS[0], player });
}
