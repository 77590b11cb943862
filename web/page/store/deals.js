// My deals: the one owner of every Deal.

/** @import {Deal, Listing, Outcome} from "./deal.js" */

import { reading, StorageFailure, settled, under, unlessUnkept, writing } from "./database.js";
import { listingOf } from "./deal.js";

/** Another tab has changed or deleted the item since it was read. */
export class Stale extends Error {}

/** Is told `elsewhere` when another tab has changed a deal, and `keeping` when `isFailing` may have changed. */
export const news = new EventTarget();
const tabs = new BroadcastChannel("chouine");
tabs.onmessage = () => news.dispatchEvent(new Event("elsewhere"));

/**
 * What the browser would not keep, with the revision that it does hold. A game goes on, and can still be saved.
 * @type {Map<string, {item: Deal, stored: number | undefined}>}
 */
const unkept = new Map();

export function isFailing() {
  return unkept.size > 0;
}

/** @param {string | null | undefined} id @returns {Promise<Deal | null>} */
export async function findDeal(id) {
  return id ? (unkept.get(id)?.item ?? (await reading("deals", (deals) => deals.get(id))) ?? null) : null;
}

/** @type {<Item extends Deal | Listing>(stored: Item[] | null, others: Item[]) => Item[]} */
function latestFirst(stored, others) {
  const items = [...(stored ?? []).filter(({ id }) => !unkept.has(id)), ...others];
  return items.sort((one, other) => ((one.date === other.date ? one.id < other.id : one.date < other.date) ? 1 : -1));
}

/** The latest first, those in the bin too. @returns {Promise<Listing[]>} */
export async function allListings() {
  const others = [...unkept.values()].map(({ item }) => listingOf(item));
  return latestFirst(await reading("listings", (listings) => listings.getAll()), others);
}

/** @returns {Promise<Deal[]>} */
export async function allDeals() {
  const others = [...unkept.values()].map(({ item }) => item);
  return latestFirst(await reading("deals", (deals) => deals.getAll()), others);
}

/** @param {number} time @returns {Promise<Listing[]>} */
export async function changedSince(time) {
  const range = IDBKeyRange.lowerBound(time, true);
  return (await reading("listings", (listings) => listings.index("changed").getAll(range))) ?? [];
}

/** @param {Deal} item */
export async function isCurrent(item) {
  return (await findDeal(item.id))?.revision === item.revision;
}

/**
 * Writes an item in place of the revision that was read, or of nothing. Rejects with a StorageFailure if it is not
 * kept.
 * @param {Deal} item @param {number} [revision]
 */
export async function writeDeal(item, revision) {
  const expected = unkept.has(item.id) ? unkept.get(item.id)?.stored : revision;
  await writing(["deals", "listings"], async (deals, listings) => {
    if ((await settled(listings.get(item.id)))?.revision !== expected) throw new Stale();
    deals.put(item);
    listings.put(listingOf(item));
  });
  tabs.postMessage(null);
  if (unkept.delete(item.id)) news.dispatchEvent(new Event("keeping"));
  return item;
}

/** As `writeDeal`, but what the browser will not keep lasts until the page is closed. @type {typeof writeDeal} */
export async function keepDeal(item, revision) {
  const before = unkept.get(item.id);
  try {
    await writeDeal(item, revision);
  } catch (error) {
    if (error instanceof Stale && unkept.delete(item.id)) news.dispatchEvent(new Event("keeping"));
    if (!(error instanceof StorageFailure)) throw error;
    unkept.set(item.id, { item, stored: before ? before.stored : revision });
    news.dispatchEvent(new Event("keeping"));
    return item;
  }
  await keepTheRest();
  return item;
}

async function keepTheRest() {
  for (const { item } of [...unkept.values()]) await writeDeal(item).catch(() => {}); // it stays among the unkept
}

/** The item as it is after the changes. @param {Deal} item @param {Partial<Deal>} changes */
export function changeDeal(item, changes) {
  const anew = "record" in changes && { outcome: null, changed: Date.now() };
  return keepDeal({ ...item, ...anew, ...changes, revision: item.revision + 1 }, item.revision);
}

/** It follows from the record, so it makes no new revision. @param {Deal} item @param {Outcome} outcome */
export async function noteOutcome(item, outcome) {
  const noted = { ...item, outcome };
  const waiting = unkept.get(item.id);
  if (waiting?.item.revision === item.revision) waiting.item = noted;
  if (!waiting) await writeDeal(noted, item.revision).catch((error) => error instanceof Stale || unlessUnkept(error));
  return noted;
}

/** Into the bin, or back out of it. @param {string} id @param {boolean} binned */
export async function setBinned(id, binned) {
  const item = await findDeal(id);
  if (item) await changeDeal(item, { binned });
}

/**
 * For good, with their reviews. One that has changed since it was read is spared.
 * @param {{id: string, revision: number}[]} items
 */
export async function eraseDeals(items) {
  const erase = async (/** @type {IDBObjectStore[]} */ ...[deals, listings, grades, reviews]) => {
    for (const { id, revision } of items) {
      if ((await settled(listings.get(id)))?.revision > revision) continue;
      for (const store of [deals, listings]) store.delete(id);
      for (const store of [grades, reviews]) store.delete(under(id));
    }
  };
  await writing(["deals", "listings", "grades", "reviews"], erase).catch(unlessUnkept);
  for (const { id } of items) unkept.delete(id);
  await keepTheRest();
  tabs.postMessage(null);
  news.dispatchEvent(new Event("keeping"));
}
