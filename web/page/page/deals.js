// My deals: the one owner of every deal and match that was played, entered or brought to the page.
//
// An item has `id`, `date`, `revision`, `source` (`played`, `entered` or `brought`), `record` (a deal or a match;
// null until an entered deal has its cards) and `me` (the reader's seat, if known). A played one also has `game`,
// and an entered one `entry`. Each has a key of its own, so that tabs cannot overwrite each other's.

import { t } from "../shared/language.js";
import { seatNames } from "../shared/names.js";
import { ask } from "./api.js";
import { forget, keep, keysUnder, recall } from "./storage.js";

const DEAL = "deal.";
const OUTCOME = "outcome.";

/** Another tab has changed or deleted the item since it was read. */
export class Stale extends Error {}

export function findDeal(id) {
  const item = recall(DEAL + id);
  return item?.id === id && Date.parse(item.date) ? item : null;
}

/** The latest first. */
export function allDeals() {
  const items = keysUnder(DEAL).map((key) => findDeal(key.slice(DEAL.length)));
  return items.filter(Boolean).sort((one, other) => other.date.localeCompare(one.date));
}

export function addDeal(fields) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const item = { date: new Date().toISOString(), me: null, ...fields, id, revision: 0 };
  keep(DEAL + id, item);
  return item;
}

export function isCurrent(item) {
  return findDeal(item.id)?.revision === item.revision;
}

/** The item as it is after the changes. */
export function changeDeal(item, changes) {
  if (!isCurrent(item)) throw new Stale();
  const changed = { ...item, ...changes, revision: item.revision + 1 };
  keep(DEAL + item.id, changed);
  return changed;
}

export function removeDeal({ id }) {
  for (const kind of [DEAL, OUTCOME]) forget(kind + id);
}

/** By where they sit. */
function computerNames(players) {
  return { 3: [t("West"), t("East")], 4: [t("West"), t("North"), t("East")] }[players] ?? [t("Computer")];
}

/** Names that the reader did not choose follow the page's language. */
export function namesOf({ game, entry, record }) {
  if (game) return [game.settings.name || t("Player"), ...computerNames(game.settings.players)];
  return seatNames(entry?.names ?? record.names, record?.hands?.length ?? record?.players);
}

/** The deal or the match, fit to send to the engine. */
export function recordOf(item) {
  const names = namesOf(item);
  const { deals } = item.record;
  return { ...item.record, names, ...(deals && { deals: deals.map((deal) => ({ ...deal, names: undefined })) }) };
}

/** Each deal, complete in itself. One of which only the result was noted has no `moves`. */
export function dealsOf(item) {
  const { names, rules, deals = [item.record] } = recordOf(item);
  return deals.map(({ winner: _stated, ...deal }) => ({ rules, ...deal, names }));
}

/** The same for two records of the same cards, however they were written. */
export function fingerprint(record) {
  const cards = ({ hands, turn_up: turnUp, leader, moves, draws, winner }) => [
    hands,
    turnUp,
    leader,
    moves,
    draws,
    winner,
  ];
  return JSON.stringify((record.deals ?? [record]).map(cards));
}

/** The outcome, if the engine has already given it for the item as it now is. */
export function knownOutcome({ id, revision }) {
  const outcome = recall(OUTCOME + id);
  return outcome?.revision === revision ? outcome : null;
}

/**
 * `over`, `winner`, `chouine` and `scores`: the points of a deal, or the score of each manche.
 * `finished` counts the deals that are over.
 */
export async function outcomeOf(item, signal) {
  if (!item.record) return { over: false, scores: [] };
  const known = knownOutcome(item);
  if (known) return known;
  const record = recordOf(item);
  const reply = await (record.deals
    ? ask("match", { match: record }, signal)
    : ask("parse", { position: record }, signal));
  const { over, winner, position, scores = [position.points], deals = [reply] } = reply;
  const [finished, chouine] = [deals.filter((deal) => deal.over).length, position?.chouine !== undefined];
  const outcome = { revision: item.revision, over, winner, scores, chouine, finished };
  if (isCurrent(item)) keep(OUTCOME + item.id, outcome);
  return outcome;
}
