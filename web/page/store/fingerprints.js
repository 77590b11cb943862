// Recognising a deal by its cards, however they were written.

import { UNKNOWN } from "../game/names.js";

/**
 * Two lanes of FNV-1a. Deals that share a fingerprint are still compared in full before one is passed over.
 * @param {unknown} value
 */
export function hash(value) {
  const text = JSON.stringify(value);
  let [one, other] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index += 1) {
    one = Math.imul(one ^ text.charCodeAt(index), 0x01000193);
    other = Math.imul(other ^ text.charCodeAt(index), 0x5bd1e995) ^ (other >>> 15);
  }
  return [one, other].map((lane) => (lane >>> 0).toString(36).padStart(7, "0")).join("");
}

/** An option that is off may be left out. @param {Recorded} deal */
function dealt({ rules, turn_up: turnUp, leader, hands, played }) {
  const options = Object.entries(rules ?? {}).filter(([, value]) => value);
  return [options.sort(), turnUp ?? null, leader ?? 0, hands?.map((hand) => hand.toSorted()), played?.toSorted() ?? []];
}

/** What became known of a deal as it went on, as lists. @param {Recorded} deal */
function sequel({ moves, talon, draws, hands }) {
  return [moves ?? [], Array.isArray(talon) ? talon : [], ...(hands ?? []).map((_hand, seat) => draws?.[seat] ?? [])];
}

/** The same for every copy of a deal, however far it goes. @param {Recorded} deal */
export function startOf(deal) {
  return hash(dealt(deal));
}

/** The same only for copies that go equally far. @param {Recorded} deal */
export function printOf(deal) {
  const known = sequel(deal).map((list) => list.slice(0, list.findLastIndex((each) => each !== UNKNOWN) + 1));
  return hash([dealt(deal), known]);
}

/** Whether a deal tells all that another copy does. @param {Recorded} deal @param {Recorded} copy */
function covers(deal, copy) {
  const known = sequel(deal);
  const agrees = sequel(copy).every((list, kind) =>
    list.every((each, at) => [UNKNOWN, known[kind]?.[at]].includes(each)),
  );
  const isDealtAlike = JSON.stringify(dealt(deal)) === JSON.stringify(dealt(copy));
  return isDealtAlike && agrees && (copy.winner === undefined || copy.winner === deal.winner);
}

/**
 * Whether a deal or a match holds all of another: an older copy of it, or one deal of the match.
 * @param {Recorded} record @param {Recorded} copy
 */
export function holds(record, copy) {
  const [deals, copies] = [record, copy].map(({ rules, deals, ...deal }) =>
    (deals ?? [deal]).map((each) => ({ rules, ...each })),
  );
  if (!copy.deals) return deals.some((deal) => covers(deal, copies[0]));
  return Boolean(record.deals) && copies.every((each, index) => deals[index] && covers(deals[index], each));
}
