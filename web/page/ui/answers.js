// A table on which a move has been tried: the card lies played, green or red, and the right one is marked.

/** @import {TableView} from "./table.js" */

import { splitMove } from "../game/names.js";
import { marksOf, withCardLaid } from "./table.js";

/**
 * `move` is null where the reader gave up, and `turn` is empty while the answer is held back.
 * @param {Engine.Position} position @param {number} seat
 * @param {{move: string | null, isRight: boolean, turn: string[]}} answer
 * @returns {Pick<TableView, "position" | "marks" | "turn">}
 */
export function answered(position, seat, { move, isRight, turn }) {
  const { card } = splitMove(move ?? "");
  const advised = isRight ? {} : marksOf(turn, position, seat, "better");
  const tried = marksOf(move ? [move] : [], position, seat, isRight ? "right" : "wrong");
  return {
    position: card ? withCardLaid(position, seat, card) : position,
    marks: { ...advised, ...tried },
    turn: null,
  };
}
