// Plays the moves and the draws of a record, one by one.

import { C } from "./header.js";
import { attempt, changed, wanted } from "./library.js";
import { deduced, readRecord, row, statusOf, unseenIn } from "./positions.js";
import { holds, kindOf, refuseIf, sure } from "./values.js";

/** The position after a move and the move's `effect`, or null if the move is illegal. */
export function after(position, move) {
  const made = attempt("apply_and_tell", changed("position", position), move, wanted("effect"));
  if (!made) return null;
  // In the order of the position format, on which a seeded answer may depend.
  made[0].announced = row(made[0], "announced").sort((one, other) => one.seat - other.seat);
  return { position: made[0], effect: made[1] };
}

/** The record with its `steps`, each `{ before, player, move, position, effect }`, and its `end`. */
export function replayed(value) {
  const record = readRecord(value);
  const { start, moves, draws } = record;
  sure(moves.filter((move) => kindOf(move) === C.CHOUINE).length < 2); // the second may answer the first
  const steps = [];
  let [end, status, drawsMade] = [start, statusOf(start), 0];
  for (const [index, move] of moves.entries()) {
    const [before, { player, to_draw: toDraw }, made] = [end, status, after(end, move)];
    if (!made) sure(!mayHideRevoke(steps));
    refuseIf(!made, "illegal_move", `moves[${index}]`);
    status = statusOf(made.position);
    end = status.to_draw < toDraw ? withDraws(made, draws, drawsMade++) : made.position;
    steps.push({ before, player, move, position: end, effect: made.effect });
  }
  sure(draws.every((cards) => cards.length <= drawsMade) && !mayHideRevoke(steps));
  return { ...record, steps, end };
}

function withDraws({ position, effect }, draws, number) {
  for (const [seat, cards] of draws.entries()) {
    const card = cards[number] ?? C.NO_CARD;
    if (card === C.NO_CARD || card === effect.drawn[seat]) continue;
    const isOpen = effect.drawn[seat] === C.NO_CARD && !holds(position.hands[seat], card);
    position = isOpen && attempt("reveal", changed("position", position), seat, card);
    refuseIf(!position, "impossible_card", `draws[${seat}][${number}]`);
  }
  return position;
}

/** With two seats, an endgame reply from a hand with `?` is surely legal only if it is so with the hand worked out. */
function mayHideRevoke(steps) {
  const isBlind = ({ before, player }) =>
    before.seats === 2 && before.trick_count && !before.talon_count && statusOf(before).unknown[player];
  const first = steps.findIndex(isBlind);
  if (first < 0) return false;
  const open = deduced(steps[first].before);
  if (unseenIn(open).length) return true;
  return !steps.slice(first).reduce((position, { move }) => position && after(position, move)?.position, open);
}
