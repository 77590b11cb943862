// What the coach adds to a move of a review: what its player should have supposed, and how sure its grade is.

import { cardToken } from "../shared/cards.js";
import { html, note, row } from "../shared/dom.js";
import { percent, t } from "../shared/language.js";
import { UNKNOWN, sorted } from "../shared/names.js";
import { talonSize } from "../shared/table.js";
import { hiddenHands, hiddenPanel } from "./hidden.js";

// Reviews that were kept by an earlier version lack the coach's keys.

/** With nothing left to draw, the last hidden hand is the cards that are nowhere else. */
function deduced(position, player) {
  const hidden = position.hands.filter((_hand, seat) => seat !== player);
  if (position.turn_up || talonSize(position) || hidden.length > 1 || hidden[0].includes(UNKNOWN)) return null;
  const holds = position.hands.map((hand) => Object.fromEntries(hand.map((card) => [card, 1])));
  return { player, holds };
}

export function beliefsPanel({ moves, positions, names }, step) {
  const [entry, position] = [moves[step], positions[step]];
  const beliefs = entry && (entry.beliefs ?? deduced(position, entry.player));
  if (beliefs) return hiddenPanel(hiddenHands(beliefs, position, names));
  const isUnnoted = entry && position.hands[entry.player].includes(UNKNOWN);
  const text = isUnnoted
    ? t("This player's hand was not noted, so what they could tell of the other is unknown.")
    : t("No hidden hand is weighed here.");
  return hiddenPanel(html("h3", {}, t("The hidden cards")), note(text));
}

export function sureness({ confidence }) {
  return Boolean(confidence) && t("{chance} sure", { chance: percent(confidence) });
}

/** The reasons for a fault begin with the hand that they suppose. */
export function unnotedRemark({ grade, confidence, supposed_hand: hand, reasons }, isFault) {
  if (grade === null)
    return note(t("This hand was not noted, and too little follows from the rest of the deal to grade this move."));
  if (!confidence) return null;
  const chance = percent(confidence);
  return html(
    "div",
    { class: "aside unnoted" },
    html(
      "p",
      {},
      isFault
        ? t("Graded over the hands that fit the play: it is {chance} sure that this is a fault.", { chance })
        : t("Graded over the hands that fit the play: it is {chance} sure that this is no fault.", { chance }),
    ),
    !reasons.length && row(t("A likely hand:"), html("span", {}, sorted(hand).map(cardToken))),
  );
}

/** The position before a move as its player saw it, with a likely hand if theirs was not noted. Null if there is none. */
export function positionSeen({ moves, positions }, step) {
  const [entry, position] = [moves[step], positions[step]];
  const own = entry && (entry.supposed_hand?.length ? entry.supposed_hand : position.hands[entry.player]);
  if (!own || own.includes(UNKNOWN)) return null;
  const seen = (hand, seat) => [...position.shown[seat], ...hand.slice(position.shown[seat].length).fill(UNKNOWN)];
  const hands = position.hands.map((hand, seat) => (seat === entry.player ? own : seen(hand, seat)));
  return { ...position, hands, talon: talonSize(position) };
}
