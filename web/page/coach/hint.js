// The hint of a game: a whole turn, why, and what the opponent may hold.

import { turnToken } from "../shared/cards.js";
import { note, panel } from "../shared/dom.js";
import { phrase, t } from "../shared/language.js";
import { chanceText, isProved } from "../shared/values.js";
import { hiddenHands, hiddenPanel, oddsNote } from "./hidden.js";
import { bestLine, guaranteeNote, lastDrawTable, reasonsOf } from "./reasons.js";

/** A `hint` is an analysis, with the `beliefs` of the same position. */
export function hintSentence(hint) {
  const move = turnToken(hint.turn);
  if (hint.win === null) return phrase("Hint: {move}.", { move });
  return phrase("Hint: {move}, {chance} to win.", { move, chance: chanceText(hint.win, isProved(hint.moves[0])) });
}

export function hintPanels(hint, position, names) {
  const isExact = hint.method === "exact";
  return [
    panel(
      t("Why"),
      reasonsOf(hint),
      bestLine(hint.line),
      note(isExact ? t("Proved: every card can be worked out.") : t("An estimate, from what you can see.")),
      hint.guarantee && guaranteeNote(),
      lastDrawTable(hint.last_draw),
    ),
    hiddenPanel(hiddenHands(hint.beliefs, position, names), !isExact && oddsNote()),
  ];
}
