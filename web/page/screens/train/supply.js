// Where the next exercise comes from: those missed and now due, then the source that the player chose.

/** @import {Exercise} from "../../store/missed.js" */
/** @import {Choice, Sitting} from "./sitting.js" */

import { ask, timeLimit } from "../../engine/api.js";
import { unlessRefused } from "../../engine/errors.js";
import { dealsOf } from "../../store/deal.js";
import { findDeal } from "../../store/deals.js";
import { allMissed, identityOf, isDue } from "../../store/missed.js";
import { allParts, chosenPlayer, playersIn, seatOf } from "../../store/players.js";
import { keyOf } from "../../store/reviews.js";
import { language } from "../../text/language.js";
import { playersLevel } from "./sitting.js";

// A rare theme takes long to find, so the engine is asked for little at a time.
const AT_A_TIME = 2;
const ROUND_MS = 1500;
const MOST_ROUNDS = 20;
const MOST_IN_A_DEAL = 20;
const DEAL_MS = 20_000;

/**
 * @param {Choice} choice @param {object} request @param {number} ms @param {AbortSignal} signal
 * @returns {Promise<Exercise[]>}
 */
async function exercises({ theme, level }, request, ms, signal) {
  const limit = await timeLimit(ms, signal);
  const reply = await ask("exercises", { theme, level, ...request, limit, with_messages: true }, signal);
  return reply.exercises.map((exercise) => {
    const messages = Object.fromEntries(
      [...exercise.reasons, ...exercise.house_rules].map((text) => [text, reply.messages?.[text]]),
    );
    return { ...exercise, messages, language: language() };
  });
}

/**
 * Where the player's level is rare in a theme, any level will do.
 * @param {Sitting} sitting @param {AbortSignal} signal
 */
async function fromPlay({ choice, queue }, signal) {
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const level = choice.level ?? (round ? null : playersLevel());
    const found = await exercises(choice, { seed, level, count: AT_A_TIME, rules: choice.preset }, ROUND_MS, signal);
    if (found.length || queue.length) return { queue: [...found, ...queue] };
  }
  return { queue };
}

/** One deal a request, the latest first. @param {Sitting} sitting @param {AbortSignal} signal */
async function fromMistakes({ choice, searched }, signal) {
  const parts = await allParts(signal);
  const player = chosenPlayer(playersIn(parts));
  const done = new Set(searched);
  for (const part of parts.reverse()) {
    const [key, seat] = [keyOf(part.listing.id, part.index), seatOf(player, part)];
    const item =
      seat >= 0 && !done.has(key) && part.listing.parts[part.index].moves && (await findDeal(part.listing.id));
    if (!item) continue;
    const request = { records: [dealsOf(item)[part.index]], name: part.names[seat], count: MOST_IN_A_DEAL };
    const queue = await exercises(choice, request, DEAL_MS, signal).catch(unlessRefused);
    done.add(key);
    if (queue?.length) return { queue, searched: [...done] };
  }
  return { queue: [], searched: [...done] };
}

/**
 * The changes to a sitting that give it its next `exercise`, or null if there is none. `onSearch` warns of a wait.
 * @param {Sitting} sitting @param {() => void} onSearch @param {AbortSignal} signal
 * @returns {Promise<Partial<Sitting>>}
 */
export async function nextExercise(sitting, onSearch, signal) {
  const { choice, seen, queue } = sitting;
  const { source, level } = choice;
  const theme = /** @type {Exercise["theme"] | null} */ (choice.theme);
  const missed = await allMissed();
  const fitting = missed.filter(
    ({ exercise }) =>
      [null, exercise.theme, exercise.principle].includes(theme) && (level ?? exercise.level) === exercise.level,
  );
  const back = fitting.find(
    (kept) => !seen.includes(identityOf(kept.exercise)) && (source === "missed" || isDue(kept)),
  );
  if (back || source === "missed") return { exercise: back?.exercise ?? null, isBack: true };

  const distance = (/** @type {Exercise} */ each) =>
    source === "new" && !level ? Math.abs(each.level - playersLevel()) : 0;
  const isInHand = queue.some((each) => !distance(each));
  if (!isInHand) onSearch();
  const found = isInHand ? { queue } : await (source === "own" ? fromMistakes : fromPlay)(sitting, signal);
  const [exercise = null, ...rest] = found.queue.toSorted((one, other) => distance(one) - distance(other));
  const isBack = missed.some((kept) => exercise && identityOf(kept.exercise) === identityOf(exercise));
  return { ...found, exercise, queue: rest, isBack };
}
