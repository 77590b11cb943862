// The reviews of My deals. They are large and can be made again, so they lie apart from the deals, in IndexedDB.

import { language } from "../shared/language.js";
import { ask } from "./api.js";
import { dealsOf, namesOf } from "./deals.js";

const STORE = "reviews";
/** Those made since the page was opened, in case the browser keeps none. */
const recent = new Map();

const settled = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
  );

async function withStore(mode, use) {
  try {
    const opening = indexedDB.open("chouine", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await settled(opening);
    return await settled(use(database.transaction(STORE, mode).objectStore(STORE))).finally(() => database.close());
  } catch {
    return undefined; // storage is switched off or full
  }
}

const keyOf = (item, index) => `${item.id}/${index}`;
const cardsOf = (item, index) => JSON.stringify({ ...dealsOf(item)[index], names: null });

/** `wording` is the `language` and the `names` of its sentences. */
export async function keepReview(item, index, review, wording) {
  const kept = { cards: cardsOf(item, index), review, ...wording };
  recent.set(keyOf(item, index), kept);
  await withStore("readwrite", (store) => store.put(kept, keyOf(item, index)));
}

/** `{review, language, names}` for a deal of an item, or null if it has not been reviewed as it now is. */
export async function keptReview(item, index) {
  const key = keyOf(item, index);
  const fits = (kept) => (kept?.cards === cardsOf(item, index) ? kept : null);
  return fits(recent.get(key)) ?? fits(await withStore("readonly", (store) => store.get(key)));
}

export function forgetReviews({ id }) {
  return withStore("readwrite", (store) => store.delete(IDBKeyRange.bound(`${id}/`, `${id}/\uffff`)));
}

const isWorded = (kept, { language, names }) => kept.language === language && `${kept.names}` === `${names}`;

/** The review of a deal of an item, in the page's language. It is computed only once. */
export async function reviewOf(item, index, signal) {
  const kept = await keptReview(item, index);
  signal.throwIfAborted();
  const wording = { language: language(), names: namesOf(item) };
  if (kept && (kept.review.messages || isWorded(kept, wording))) return reworded(kept, wording, signal);
  const review = await ask("review", { position: dealsOf(item)[index], with_messages: true }, signal);
  await keepReview(item, index, review, wording);
  signal.throwIfAborted();
  return review;
}

/** Each place in a review that holds a sentence, as [object, key]. */
function sentencesIn(review) {
  const lists = [review.warnings, ...review.moves.map((move) => move.reasons)];
  const verdicts = [review.turning_point, ...review.moves.map((move) => move.open_cards)].filter(Boolean);
  const listed = lists.flatMap((list) => list.map((_text, index) => [list, index]));
  return [[review, "result"], ...listed, ...verdicts.map((verdict) => [verdict, "text"])];
}

async function reworded(kept, { language: target, names }, signal) {
  const isRenamed = (seat) => names[seat] !== kept.names[seat];
  if (kept.language === target && ![...names.keys()].some(isRenamed)) return kept.review;
  const review = structuredClone(kept.review);
  const newNames = review.names.map((name, seat) => (isRenamed(seat) ? names[seat] : name));
  const renamed = Object.fromEntries(review.names.map((name, seat) => [name, newNames[seat]]));
  const places = sentencesIn(review);
  const request = { texts: places.map(([holder, key]) => holder[key]), messages: review.messages, renamed };
  const { texts } = await ask("translate", request, signal);
  places.forEach(([holder, key], index) => (holder[key] = texts[index]));
  review.players.forEach((player, seat) => (player.name = newNames[seat]));
  return { ...review, names: newNames };
}
