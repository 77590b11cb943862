// A deal as each of its players saw it.

import { UNKNOWN } from "../game/names.js";
import { hiddenHands, hiddenPanel } from "../ui/hidden.js";
import { talonSize } from "../ui/table.js";

/** @param {Engine.Position} position @param {number} seat @returns {Engine.Position} */
export function seenBy(position, seat) {
  const hands = position.hands.map((cards, owner) =>
    cards.map((card) => (owner === seat || position.shown[owner].includes(card) ? card : UNKNOWN)),
  );
  return { ...position, hands, talon: talonSize(position) };
}

/** Those that were finished before move `step`. @param {Engine.Review} deal @param {number} step */
export function tricksBefore({ tricks }, step) {
  return tricks.filter(({ winner, moves }) => winner !== null && Math.max(...moves) < step);
}

/** What every table of a review shows before move `step`. @param {Engine.Review} deal @param {number} step */
export function tableAt(deal, step) {
  const previous = tricksBefore(deal, step).at(-1);
  return { position: deal.positions[step], toDraw: deal.to_draw[step], turn: deal.moves[step]?.player, previous };
}

/**
 * With nothing left to draw, the last hidden hand is the cards that are nowhere else.
 * @param {Engine.Position} position @param {number} player
 */
function deduced(position, player) {
  const hidden = position.hands.filter((_hand, seat) => seat !== player);
  if (position.turn_up || talonSize(position) || hidden.length > 1 || hidden[0].includes(UNKNOWN)) return null;
  return { player, holds: position.hands.map((hand) => Object.fromEntries(hand.map((card) => [card, 1]))) };
}

/** @param {Engine.Review} deal @param {number} step */
export function beliefsPanel({ moves, positions, names }, step) {
  const beliefs = moves[step].beliefs ?? deduced(positions[step], moves[step].player);
  return beliefs && hiddenPanel(hiddenHands(beliefs, positions[step], names));
}

/**
 * The position before a move as its player saw it, with a likely hand if theirs was not noted.
 * @param {Engine.Review} deal @param {number} step
 */
export function positionSeen({ moves, positions }, step) {
  const [{ player, supposed_hand: supposed }, position] = [moves[step], positions[step]];
  const own = supposed.length ? supposed : position.hands[player];
  if (own.includes(UNKNOWN)) return null;
  const hands = position.hands.map((hand, seat) => {
    const shown = position.shown[seat];
    return seat === player ? own : [...shown, ...hand.slice(shown.length).fill(UNKNOWN)];
  });
  return { ...position, hands, talon: talonSize(position) };
}
