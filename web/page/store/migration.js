// Moves what earlier releases left in localStorage into the database. Nothing is removed until it has been written.

/** @import {Deal} from "./deal.js" */

import { UNKNOWN } from "../game/names.js";
import { withSteps } from "../game/steps.js";
import { settled, unlessUnkept, writing } from "./database.js";
import { dealsOf, listingOf, newDeal } from "./deal.js";
import { findDeal, keepDeal } from "./deals.js";
import { holds, printOf } from "./fingerprints.js";
import { isWellFormed, restoreMissed } from "./missed.js";
import { keepHere, keysUnder, read, recallHere, remove } from "./preferences.js";

const CARDS_DEALT = 5;

/** @typedef {{item: Deal, forget: () => void}} Found */

/**
 * An item of version 1, which had a key of its own and its outcome under another.
 * @param {string} key @returns {Found}
 */
function fromItem(key) {
  const old = read("localStorage", key);
  const changed = Date.parse(old.date);
  const item = newDeal({ ...old, date: new Date(changed).toISOString(), changed });
  if (item.source === "brought") item.dated = "arrival";
  const known = read("localStorage", `outcome.${item.id}`);
  if (known?.revision === item.revision && !item.record?.deals) {
    const { over, winner, chouine, scores } = known;
    item.outcome = { over, winner, chouine, scores, deals: [{ over, winner }] };
  }
  const forget = () => {
    for (const name of [key, `outcome.${item.id}`]) remove("localStorage", name);
  };
  return { item, forget };
}

/**
 * Before that there was one game, one entry and one review.
 * @type {Record<string, (old: any) => Parameters<typeof newDeal>[0] | null>}
 */
const SINGLES = {
  game({ settings, deals, turns }) {
    const { rules, parties, manches } = settings;
    const record = parties > 1 ? { rules, parties, manches, deals } : deals.at(-1);
    return deals.length ? { source: "played", me: 0, record, game: { settings, turns } } : null;
  },

  // `answers` were the turn-up, the cards of each known hand, and then steps.
  entry({ names, rules, leader, known, answers }) {
    const rest = [...answers];
    const turnUp = rules.variant === "mondoubleau" ? null : rest.shift();
    const hands = [0, 1].map((seat) => (known.includes(seat) ? rest.splice(0, CARDS_DEALT) : []));
    const held = hands.map((hand) => (hand.length ? hand : Array(CARDS_DEALT).fill(UNKNOWN)));
    const record = rest.length ? withSteps({ rules, leader, turn_up: turnUp, hands: held, played: [] }, rest) : null;
    const entry = { names, rules, leader, known, turnUp, hands, notes: record ? null : [] };
    return answers.length ? { source: "entered", me: known.length === 1 ? known[0] : null, record, entry } : null;
  },

  review: ({ record }) => ({ source: "brought", dated: "arrival", record }),
};

/**
 * @param {string} key @param {"localStorage" | "sessionStorage"} place @param {Found[]} earlier @returns {Found | null}
 */
function fromSingle(key, place, earlier) {
  const old = read(place, key);
  const fields = old && SINGLES[key](old);
  if (!fields) return null;
  const fresh = newDeal(fields);
  const isSame = (/** @type {Found} */ { item }) => item.record && fresh.record && holds(item.record, fresh.record);
  const item = earlier.find(isSame)?.item ?? { ...fresh, id: `${key}-${dealsOf(fresh).map(printOf).at(-1)}` };
  const pointer = { game: "playing", entry: "entering" }[key] ?? "reviewing";
  if (!recallHere(pointer)) keepHere(pointer, key === "review" ? { ids: [item.id] } : item.id);
  return { item, forget: () => remove(place, key) };
}

/** What cannot be read stays where it is. */
function oldDeals() {
  /** @type {Found[]} */
  const found = [];
  const add = (/** @type {() => Found | null} */ convert) => {
    try {
      const one = convert();
      if (one && listingOf(one.item)) found.push(one);
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    }
  };
  for (const key of keysUnder("deal.")) add(() => fromItem(key));
  for (const key of Object.keys(SINGLES)) {
    add(() => fromSingle(key, "sessionStorage", found));
    add(() => fromSingle(key, "localStorage", found));
  }
  return found;
}

/** A tab of the old release may have gone on with an item that is already here. @param {Deal[]} items */
function writeNewer(items) {
  return writing(["deals", "listings"], async (deals, listings) => {
    const here = await Promise.all(items.map(({ id }) => settled(listings.get(id))));
    for (const item of items.filter(({ revision }, index) => !(here[index]?.revision >= revision))) {
      deals.put(item);
      listings.put(listingOf(item));
    }
    return true;
  });
}

async function moveDeals() {
  const found = oldDeals();
  if (!found.length) return;
  const isWritten = await writeNewer(found.map(({ item }) => item)).catch(unlessUnkept);
  for (const { item, forget } of found) {
    if (isWritten) forget();
    else if (!(await findDeal(item.id))) await keepDeal(item);
  }
}

async function moveMissed() {
  const keys = keysUnder("missed.").filter((key) => isWellFormed(read("localStorage", key)));
  if (!keys.length) return;
  await restoreMissed(keys.map((key) => read("localStorage", key)));
  for (const key of keys) remove("localStorage", key);
}

export async function migrate() {
  await moveDeals();
  await moveMissed().catch(unlessUnkept);
}
