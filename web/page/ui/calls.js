// What a player calls out at the table.

import { splitMove, suitOf } from "../game/names.js";
import { capitalised, phrase, t } from "../text/language.js";
import { suitIcon } from "./cards.js";

/**
 * `move` is an announcement, the exchange, the chouine or `au sept`.
 * @param {{move: string, fixes_trumps?: boolean}} call
 */
export function callWords({ move, fixes_trumps: fixesTrumps }) {
  if (move === "exchange") return t("I take the turn-up.");
  const { card, announcement } = splitMove(move);
  const call = t("{words}!", { words: capitalised(announcement ?? move) });
  return fixesTrumps ? [call, " ", phrase("Trumps: {suit}", { suit: suitIcon(suitOf(card)) })] : call;
}
