// How each item of My deals stands. The engine is asked once for each revision, and only for its quick ops.

/** @import {Deal, Listing, Outcome} from "./deal.js" */

import { ask } from "../engine/api.js";
import { unlessRefused } from "../engine/errors.js";
import { dealsOf, recordOf } from "./deal.js";
import { findDeal, noteOutcome } from "./deals.js";

/** @param {{over: boolean, winner: number | null, position: Engine.Position | null}} end @returns {Outcome} */
export function outcomeOfDeal({ over, winner, position }) {
  const scores = position ? [position.points] : [];
  return { over, winner, chouine: position?.chouine != null, scores, deals: [{ over, winner }] };
}

/** @param {Engine.Standing} standing @returns {Outcome} */
export function outcomeOfMatch({ over, winner, scores, deals }) {
  return { over, winner, chouine: false, scores, deals: deals.map(({ over, winner }) => ({ over, winner })) };
}

/** @param {Deal} item @param {AbortSignal} signal */
export async function askOutcome(item, signal) {
  if (item.record?.deals) return outcomeOfMatch(await ask("match", { match: recordOf(item) }, signal));
  if (item.record) return outcomeOfDeal(await ask("apply", { position: dealsOf(item)[0] }, signal));
  return outcomeOfDeal({ over: false, winner: null, position: null });
}

/** The item with its outcome, unless the engine refuses its record. @param {Deal} item @param {AbortSignal} signal */
export async function withOutcome(item, signal) {
  const outcome = !item.outcome && (await askOutcome(item, signal).catch(unlessRefused));
  return outcome ? noteOutcome(item, outcome) : item;
}

/** Gives a listing its outcome. @param {Listing} listing @param {AbortSignal} signal */
export async function fillOutcome(listing, signal) {
  const item = await findDeal(listing.id);
  if (item?.revision === listing.revision) listing.outcome = (await withOutcome(item, signal)).outcome;
}
