// The grades: their order, their names and the marks that show them without colour.

import { t } from "../text/language.js";
import { html } from "../ui/dom.js";

/** @typedef {Engine.MoveReview["grade"]} Grade */

/** @type {Grade[]} */
export const FAULTS = ["inaccuracy", "mistake", "blunder"];
/** @type {Grade[]} */
export const GRADES = ["best", "good", ...FAULTS];
const MARKS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??", forced: "=" };

/** @param {Grade} grade */
export function gradeName(grade) {
  const names = {
    forced: t("Forced"),
    best: t("Best"),
    good: t("Good"),
    inaccuracy: t("Inaccuracy"),
    mistake: t("Mistake"),
    blunder: t("Blunder"),
  };
  return grade ? names[grade] : t("Not graded");
}

/** @param {Grade} grade */
export function gradeMark(grade) {
  return html("span", { class: ["mark", grade], "aria-hidden": true }, grade && MARKS[grade]);
}

/** @param {Grade} grade */
export function gradeBadge(grade) {
  return html("span", { class: "grade" }, gradeMark(grade), gradeName(grade));
}

/** Of a hand that was not noted, only a fault is worth telling. @param {Engine.MoveReview} entry @returns {Grade} */
export function shownGrade({ grade, confidence }) {
  return confidence && !FAULTS.includes(grade) ? null : grade;
}

/**
 * The whole turn that an entry advises, if it begins with this move.
 * @param {Engine.MoveReview} entry @param {string} move
 */
export function turnOf({ turn }, move) {
  return turn[0] === move ? turn : [move];
}

/** Null unless the move gave something away. @param {Engine.MoveReview} entry */
export function betterTurn(entry) {
  const { best, move, grade, points_lost: points, missed } = entry;
  return best && best !== move && (FAULTS.includes(grade) || points || missed) ? turnOf(entry, best) : null;
}

/**
 * The indexes of the faults from a `severity` on: one seat's, or all.
 * @type {(deal: Engine.Review, severity: Grade, seat?: number) => number[]}
 */
export function faultsOf({ moves }, severity, seat) {
  const grades = FAULTS.slice(FAULTS.indexOf(severity ?? "inaccuracy"));
  const passes = (/** @type {Engine.MoveReview} */ { grade, player }) =>
    grades.includes(grade) && (seat ?? player) === player;
  return [...moves.keys()].filter((index) => passes(moves[index]));
}
