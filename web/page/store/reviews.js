// The reviews of My deals. Each is computed once; its grades stay for Progress, and the latest are kept in full.

/** @import {Deal} from "./deal.js" */

import { ask, translated } from "../engine/api.js";
import { language } from "../text/language.js";
import { caching, reading } from "./database.js";
import { dealsOf, namesOf } from "./deal.js";
import { printOf } from "./fingerprints.js";
import { keepGrades } from "./grades.js";

/**
 * @typedef {{key: string, cards: string, language: string, names: string[],
 *   review: Engine.Review & {messages?: Messages}}} Kept
 */

const MOST_KEPT = 300; // of about 100 kB each
const MOST_RECENT = 30;
/** For a browser that keeps none. @type {Map<string, Kept>} */
const recent = new Map();

/** @param {string} id @param {number} index */
export const keyOf = (id, index) => `${id}/${index}`;

/** @param {Kept} kept @param {string} print */
async function keepReview(kept, print) {
  recent.set(kept.key, kept);
  if (recent.size > MOST_RECENT) recent.delete([...recent.keys()][0]);
  await keepGrades(kept.key, print, kept.review);
  await caching("reviews", kept, MOST_KEPT);
}

/**
 * Every string of a review that is one of its sentences is said again.
 * @param {Kept} kept @param {string[]} names @param {AbortSignal} signal @returns {Promise<Engine.Review>}
 */
async function reworded(kept, names, signal) {
  const { messages = {}, ...review } = kept.review;
  if (kept.language === language() && `${kept.names}` === `${names}`) return review;
  const renamed = Object.fromEntries(review.names.map((name, seat) => [name, names[seat]]));
  const texts = Object.keys(messages);
  const said = new Map((await translated(texts, messages, signal, renamed)).map((text, index) => [texts[index], text]));
  const anew = JSON.parse(JSON.stringify(review), (_key, value) => said.get(value) ?? value);
  const players = review.players.map((_player, seat) => ({ ...anew.players[seat], name: names[seat] }));
  return { ...anew, names, players };
}

/**
 * The review of a deal of an item, in the page's language, if it is kept as the deal now is.
 * @param {Deal} item @param {number} index @param {AbortSignal} signal
 */
export async function keptReview(item, index, signal) {
  const [key, cards] = [keyOf(item.id, index), JSON.stringify({ ...dealsOf(item)[index], names: null })];
  const kept = [recent.get(key), await reading("reviews", (reviews) => reviews.get(key))].find(
    (each) => each?.cards === cards,
  );
  signal.throwIfAborted();
  return kept ? reworded(kept, namesOf(item), signal) : null;
}

/**
 * `onProgress` is given the share done and the entries so far, where the engine tells them.
 * @param {Deal} item @param {number} index @param {AbortSignal} signal
 * @param {(progress: {done: number, moves?: Record<number, Engine.MoveReview>}) => void} [onProgress]
 */
export async function makeReview(item, index, signal, onProgress) {
  const [position, names] = [dealsOf(item)[index], namesOf(item)];
  const wording = { language: language(), names };
  const review = /** @type {Kept["review"]} */ (
    await ask("review", { position, with_messages: true }, signal, onProgress)
  );
  const kept = { key: keyOf(item.id, index), cards: JSON.stringify({ ...position, names: null }), ...wording, review };
  await keepReview(kept, printOf(position));
  signal.throwIfAborted();
  return reworded(kept, names, signal);
}
