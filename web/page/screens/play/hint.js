// The hint of a game: a whole turn, why, and what the others may hold.

import { ask, timeLimit } from "../../engine/api.js";
import { phrase, t } from "../../text/language.js";
import { turnToken } from "../../ui/cards.js";
import { note, panel } from "../../ui/dom.js";
import { hiddenHands, hiddenPanel, oddsNote } from "../../ui/hidden.js";
import { progressBar } from "../../ui/layouts.js";
import { bestLine, guaranteeNote, lastDrawTable, reasonsList } from "../../ui/reasons.js";
import { chanceText, isProved } from "../../ui/values.js";

/** @typedef {{analysis: Engine.Analysis, beliefs: Engine.Beliefs, limit: object, explained?: Engine.Analysis}} Hint */

const HINT_MS = 1000;
/** These reasons only sum up, with figures of their own. */
const SUMMINGS_UP = ["chances", "line"];

/**
 * Without sentences, so that it comes at once.
 * @param {Recorded} position @param {AbortSignal} signal @returns {Promise<Hint>}
 */
export async function askHint(position, signal) {
  const seed = Math.floor(Math.random() * 1e9);
  const timed = await timeLimit(HINT_MS, signal);
  const beliefs = await ask("beliefs", { position }, signal);
  const analysis = await ask("analyse", { position, fair: true, limit: { ...timed, seed } }, signal);
  return { analysis, beliefs, limit: analysis.samples ? { samples: analysis.samples, seed } : timed };
}

/**
 * Over the same layouts, so that the reasons are those of the same turn.
 * @param {Hint} hint @param {Recorded} position @param {AbortSignal} signal
 */
export async function explainHint(hint, position, signal) {
  hint.explained = await ask("analyse", { position, fair: true, explain: true, limit: hint.limit }, signal);
}

/** The hint's one figure. @param {Hint} hint */
export function hintSentence({ analysis }) {
  const { turn, win, method, moves } = analysis;
  if (win === null) return phrase("Hint: {move}.", { move: turnToken(turn) });
  const chance = chanceText(win, method === "exact" || isProved(moves[0]));
  return phrase("Hint: {move}, {chance} to win.", { move: turnToken(turn), chance });
}

/** @param {Hint} hint */
function reasons({ analysis, explained }) {
  if (!explained) return progressBar(t("Analysing…"));
  if (explained.best !== analysis.best)
    return note(phrase("{move} is about as good.", { move: turnToken(explained.turn) }));
  const texts = explained.reasons.filter(({ theme }) => !SUMMINGS_UP.includes(theme)).map(({ text }) => text);
  return reasonsList(texts) || (!analysis.line.length && note(t("No one reason sets this move apart.")));
}

/** @param {Hint} hint @param {Engine.Position} position @param {string[]} names */
export function hintPanels(hint, position, names) {
  const { method, line, guarantee } = hint.analysis;
  const isExact = method === "exact";
  return [
    panel(
      t("Why"),
      reasons(hint),
      bestLine(line),
      note(isExact ? t("Proved: every card can be worked out.") : t("An estimate, from what you can see.")),
      guarantee && guaranteeNote(),
      lastDrawTable(hint.explained?.last_draw),
    ),
    hiddenPanel(hiddenHands(hint.beliefs, position, names), !isExact && oddsNote()),
  ];
}
