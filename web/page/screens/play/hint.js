// The hint of a game: a whole turn, why, and what the others may hold.

import { ask, timeLimit } from "../../engine/api.js";
import { phrase, t } from "../../text/language.js";
import { turnToken } from "../../ui/cards.js";
import { note, panel } from "../../ui/dom.js";
import { hiddenHands, hiddenPanel, oddsNote } from "../../ui/hidden.js";
import { progressBar } from "../../ui/layouts.js";
import { bestLine, guaranteeNote, lastDrawTable, reasonsList } from "../../ui/reasons.js";
import { chanceText, isProved } from "../../ui/values.js";

/**
 * @typedef {{analysis: Engine.Analysis, beliefs: Engine.Beliefs, limit: object, explained?: Engine.Analysis,
 *   rival?: string[]}} Hint A `rival` is a turn so close that a second look preferred it.
 */

const HINT_MS = 1000;
const CLEAR_GAP = 0.02;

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

/** The turn, and the moves that are clearly worse. @param {Engine.Analysis} analysis */
function withoutTies({ turn, moves, win }) {
  const worse = moves.filter((value) => (win ?? 0) - (value.win ?? 0) > CLEAR_GAP + (value.gap_error ?? 0));
  return [...turn, ...worse.map(({ move }) => move)];
}

/**
 * The reasons are those of the turn that was hinted, even where a second look would prefer another.
 * @param {Hint} hint @param {Recorded} position @param {AbortSignal} signal
 */
export async function explainHint(hint, position, signal) {
  const request = { position, fair: true, explain: true, limit: hint.limit };
  const again = await ask("analyse", request, signal);
  if (`${again.turn}` === `${hint.analysis.turn}`) {
    hint.explained = again;
    return;
  }
  const narrowed = await ask("analyse", { ...request, allow: withoutTies(hint.analysis) }, signal);
  const reasons = `${narrowed.turn}` === `${hint.analysis.turn}` ? narrowed.reasons : [];
  // With one move left to it, the engine would call that move forced.
  hint.explained = { ...again, reasons: reasons.filter(({ theme }) => theme !== "forced") };
  hint.rival = again.turn;
}

/** The hint's one figure. @param {Hint} hint */
export function hintSentence({ analysis }) {
  const { turn, win, method, moves } = analysis;
  if (win === null) return phrase("Hint: {move}.", { move: turnToken(turn) });
  const chance = chanceText(win, method === "exact" || isProved(moves[0]));
  return phrase("Hint: {move}, {chance} to win.", { move: turnToken(turn), chance });
}

/**
 * Of an estimate's summings-up, one would give the move a second figure, and another may list the whole hand.
 * @param {Hint} hint
 */
function reasons({ analysis, explained, rival }) {
  if (!explained) return progressBar(t("Analysing…"));
  const isTold = (/** @type {Engine.Reason} */ { theme, move, after_best: figure }) =>
    theme === "chances" ? move !== null && (figure === null || analysis.method === "exact") : theme !== "line";
  const texts = explained.reasons.filter(isTold).map(({ text }) => text);
  if (rival) return [reasonsList(texts), note(phrase("{move} is about as good.", { move: turnToken(rival) }))];
  return reasonsList(texts) || note(t("No one reason sets this move apart."));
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
