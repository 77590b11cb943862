// The moves of a deal: a line for each trick, and a column for each seat.

/** @import {Grade} from "./grades.js" */

import { moveName, splitMove } from "../game/names.js";
import { t } from "../text/language.js";
import { cardToken, moveToken } from "../ui/cards.js";
import { button, html, note, seatTable } from "../ui/dom.js";
import { faultsOf, gradeMark, gradeName, shownGrade } from "./grades.js";

/** A card with its announcement under it, to fit a narrow column. @param {string} move */
export function shortMove(move) {
  const { card, announcement } = splitMove(move);
  return html(
    "span",
    { class: "short-move" },
    card ? cardToken(card) : moveToken(move),
    announcement && html("small", {}, announcement),
  );
}

/**
 * With a `severity`, only the tricks that hold such a fault.
 * @param {Engine.Review} deal @param {string[]} names @param {{step: number | null, severity: Grade}} state
 * @param {(step: number) => void} goTo
 */
export function movesTable(deal, names, { step, severity }, goTo) {
  const chip = (/** @type {number} */ index) => {
    const [{ move }, grade] = [deal.moves[index], shownGrade(deal.moves[index])];
    const label = grade ? `${moveName(move)}, ${gradeName(grade)}` : moveName(move);
    const attributes = { class: "turn-taken", "aria-current": index === step, "aria-label": label, title: label };
    return button(`move-${index}`, [shortMove(move), gradeMark(grade)], () => goTo(index), attributes);
  };
  const faults = faultsOf(deal, severity);
  const tricks = deal.tricks.filter(({ moves }) => !severity || moves.some((index) => faults.includes(index)));
  const lines = tricks.map(({ number, moves }) => ({
    label: number,
    cells: names.map((_name, seat) => moves.filter((index) => deal.moves[index].player === seat).map(chip)),
  }));
  return lines.length ? seatTable(names, t("Trick"), lines) : note(t("No move passes this filter."));
}
