// Whose play Progress and Train are about, and that player's deals.

/** @import {Listing} from "./deal.js" */

import { folded, t } from "../text/language.js";
import { namesOf, reviewableIn } from "./deal.js";
import { allListings } from "./deals.js";
import { fillOutcome } from "./outcomes.js";
import { recall } from "./preferences.js";

/**
 * One deal, from one player's side. `keys` are the players' names, folded.
 * @typedef {{listing: Listing, index: number, names: string[], keys: string[]}} Part
 * @typedef {{name: string, key: string, isReader: boolean}} Player
 */

/**
 * Every deal that is over or has moves to review, the oldest first. One that is kept twice counts once.
 * @param {AbortSignal} signal @param {(done: number, count: number) => void} [onWait]
 */
export async function allParts(signal, onWait) {
  const listings = (await allListings()).filter(({ binned, parts }) => !binned && parts.length).reverse();
  const unknown = listings.filter(({ outcome }) => !outcome);
  for (const [done, listing] of unknown.entries()) {
    onWait?.(done, unknown.length);
    await fillOutcome(listing, signal);
  }
  signal.throwIfAborted();
  /** @type {Map<string, Pick<Part, "names" | "keys">>} */
  const tables = new Map();
  /** @type {Map<string, Part>} */
  const parts = new Map();
  for (const listing of listings) {
    const typed = `${listing.source === "played"} ${JSON.stringify(listing.names)}`;
    const table = tables.get(typed) ?? { names: namesOf(listing), keys: namesOf(listing).map(folded) };
    tables.set(typed, table);
    const reviewable = reviewableIn(listing);
    for (const [index, { print, moves }] of listing.parts.entries()) {
      const identity = moves ? `${print} ${table.keys}` : `${listing.id}/${index}`;
      const counts = reviewable.includes(index) || listing.outcome?.deals[index].over;
      if (counts && !parts.has(identity)) parts.set(identity, { listing, index, ...table });
    }
  }
  return [...parts.values()];
}

/** The reader first, where that is known, then whoever has most deals. @param {Part[]} parts @returns {Player[]} */
export function playersIn(parts) {
  /** @type {Map<string, {name: string, key: string, own: number, all: number}>} */
  const found = new Map();
  for (const { listing, names, keys } of parts) {
    for (const [seat, key] of keys.entries()) {
      const { own = 0, all = 0 } = found.get(key) ?? {};
      found.set(key, { name: names[seat], key, own: own + Number(seat === listing.me), all: all + 1 });
    }
  }
  const ranked = [...found.values()].sort((one, other) => other.own - one.own || other.all - one.all);
  return ranked.map(({ name, key, own }, rank) => ({ name, key, isReader: !rank && own > 0 }));
}

/** For a menu. @param {Player[]} players @returns {[string, string][]} */
export function playerChoices(players) {
  return players.map(({ name, isReader }) => [name, isReader && name === t("Player") ? t("You") : name]);
}

/** @param {Player[]} players */
export function chosenPlayer(players) {
  return players.find(({ key }) => key === folded(String(recall("whose", "")))) ?? players[0];
}

/**
 * A game played here with no name given is the reader's too. −1 if the player took no part.
 * @param {Player} player @param {Part} part
 */
export function seatOf({ key, isReader }, { listing, keys }) {
  return isReader && listing.source === "played" && !listing.names[0] ? 0 : keys.indexOf(key);
}
