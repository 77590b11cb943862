// Why the answer to an exercise is right, said against the card that was chosen, and the line that follows.

/** @import {Exercise} from "../../store/missed.js" */

import { ask, translated } from "../../engine/api.js";
import { language } from "../../text/language.js";

/** @typedef {{reasons: string[], line: string[]}} Explanation */

const LIMIT = { samples: 128, seed: 1 };
const SUMMINGS_UP = ["chances", "line"];

/**
 * The exercise's own reasons, unless they were kept in another language with no means to say them again.
 * @param {Exercise} exercise @param {AbortSignal} signal
 */
function ownReasons({ reasons, messages, language: theirs }, signal) {
  if (theirs === language()) return reasons;
  return messages ? translated(reasons, messages, signal) : null;
}

/**
 * Only the answer and the chosen move are weighed, so that noise cannot name a third.
 * @param {Exercise} exercise @param {string | null} move @param {AbortSignal} signal @returns {Promise<Explanation>}
 */
export async function explain(exercise, move, signal) {
  const { position, turn, answers, proved } = exercise;
  const against = move && !answers.includes(move) ? move : null;
  const own = against ? null : await ownReasons(exercise, signal);
  if (own && !proved) return { reasons: own, line: [] };
  const { moves: legal } = await ask("legal", { position }, signal);
  const isNarrowed = against !== "exchange" && turn.length === 1;
  const rivals = against ? [against] : legal.filter((each) => !answers.includes(each));
  const allow = isNarrowed ? [move && !against ? move : turn[0], ...rivals] : null;
  const analysis = await ask("analyse", { position, explain: !own, against, allow, limit: LIMIT }, signal);
  const told = analysis.reasons.filter(({ theme }) => !SUMMINGS_UP.includes(theme));
  const reasons = (told.length ? told : analysis.reasons.filter(({ theme }) => theme !== "line")).map(
    ({ text }) => text,
  );
  return { reasons: own ?? reasons, line: analysis.line };
}
