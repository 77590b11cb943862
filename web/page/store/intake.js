// Adds items to My deals, so that none is listed twice.

/** @import {Deal, Listing} from "./deal.js" */

import { UNKNOWN } from "../game/names.js";
import { folded } from "../text/language.js";
import { listingOf } from "./deal.js";
import { allListings, findDeal, writeDeal } from "./deals.js";
import { holds } from "./fingerprints.js";

const STAND_IN = /^(player|joueur) \d$/;

/** @param {Listing} listing */
function playersOf({ names }) {
  return names.map((name) => folded(name).replace(STAND_IN, "")).join();
}

/** @param {Deal} item */
function commentsOf({ record }) {
  return [record, ...(record?.deals ?? [])].map((part) => part?.comment ?? "").join("");
}

/**
 * A club may have several tables play the same cards, so the players must match too. A shuffle made here is known by
 * its cards alone. A match of which few cards were noted is also told by its day.
 * @param {Deal} kept @param {Deal} item
 */
function mayBeCopies(kept, item) {
  if (kept.source === "played" || item.source === "played") return true;
  const deals = item.record?.deals ?? [item.record];
  const isVague = deals.every((deal) => !deal?.hands || deal.hands.flat().every((card) => card === UNKNOWN));
  const isDated = kept.dated !== "arrival" && item.dated !== "arrival";
  const isAnotherDay = isDated && new Date(kept.date).toDateString() !== new Date(item.date).toDateString();
  return playersOf(listingOf(kept)) === playersOf(listingOf(item)) && !(isVague && isAnotherDay);
}

/**
 * What a copy changes in the item that is kept: nothing, unless it tells more.
 * @param {Deal} kept @param {Deal} copy
 */
function gainsOf(kept, copy, /** @type {boolean} */ goesFurther) {
  const isAnnotated = kept.source === "brought" && commentsOf(copy) && commentsOf(copy) !== commentsOf(kept);
  const isAsLong = Boolean(copy.record && kept.record && holds(copy.record, kept.record));
  /** @type {Partial<Deal>} */
  const gains = {};
  if (goesFurther || (isAnnotated && isAsLong)) Object.assign(gains, { record: copy.record, outcome: copy.outcome });
  if (goesFurther && kept.game) gains.game = copy.game ?? { ...kept.game, turns: [] };
  if (goesFurther && kept.entry) gains.entry = { ...kept.entry, notes: null, leaders: [] };
  if (kept.source === "brought" && copy.source !== "brought" && isAsLong) {
    Object.assign(gains, { source: copy.source, me: copy.me, game: copy.game, entry: copy.entry });
  }
  if (kept.dated === "arrival" && copy.dated !== "arrival")
    Object.assign(gains, { date: copy.date, dated: copy.dated });
  return gains;
}

export class Intake {
  /** The items in which each deal starts. @type {Map<string, string[]>} */
  #byStart = new Map();

  /** `write` may be one that goes on when storage fails. */
  constructor(write = writeDeal) {
    this.write = write;
  }

  async open() {
    for (const listing of await allListings()) this.#index(listing);
    return this;
  }

  /**
   * Resolves only once it is written.
   * @param {Deal} item @returns {Promise<{item: Deal, fate: "added" | "updated" | "known"}>}
   */
  async add(item) {
    for (const id of this.#byStart.get(listingOf(item).parts[0]?.start ?? "") ?? []) {
      const kept = await findDeal(id);
      if (!kept?.record || !item.record || !mayBeCopies(kept, item)) continue;
      const isHeld = holds(kept.record, item.record);
      const isAlike = Boolean(kept.record.deals) === Boolean(item.record.deals);
      if (!isHeld && !(isAlike && holds(item.record, kept.record))) continue;
      const gains = isAlike ? gainsOf(kept, item, !isHeld) : {};
      if (!kept.binned && !Object.keys(gains).length) return { item: kept, fate: "known" };
      const merged = { ...kept, ...gains, binned: false, revision: kept.revision + 1 };
      this.#index(listingOf(await this.write(merged, kept.revision)));
      return { item: merged, fate: kept.binned ? "added" : "updated" };
    }
    this.#index(listingOf(await this.write(item)));
    return { item, fate: "added" };
  }

  /** @param {Listing} listing */
  #index({ id, parts }) {
    for (const start of parts.length ? parts.map((part) => part.start) : [""]) {
      const ids = this.#byStart.get(start) ?? [];
      if (!ids.includes(id)) this.#byStart.set(start, [...ids, id]);
    }
  }
}
