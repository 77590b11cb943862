// A backup of My deals: a record on each line, so that the command line can review it too.

/** @import {Deal, Entry} from "./deal.js" */

import { newDeal, recordOf } from "./deal.js";
import { allDeals } from "./deals.js";
import { allMissed } from "./missed.js";
import { keep, recall } from "./preferences.js";

/** Beside each record: what My deals knew of it. Keys that start with `x_` are free for such use. */
export const EXTRA = "x_my_deals";
const CARRIED = ["settings", "skill", "whose"];

/** All but the bin, the oldest first. Null if there is nothing to keep. */
export async function backupText() {
  const items = (await allDeals()).filter(({ record, binned }) => record && !binned).reverse();
  const missed = await allMissed();
  if (!items.length && !missed.length) return null;
  const lines = items.map((item) => {
    const { date, dated, me, game, entry } = item;
    const extra = { date, dated, me, game, entry: entry && { names: entry.names, known: entry.known } };
    return { record: game || entry ? recordOf(item) : item.record, extra };
  });
  // The rest rides on the first record where there is one, since a line of its own is no record.
  const rest = { missed, preferences: Object.fromEntries(CARRIED.map((key) => [key, recall(key)])) };
  const all = [{ record: lines[0]?.record, extra: { ...lines[0]?.extra, ...rest } }, ...lines.slice(1)];
  return all.map(({ record, extra }) => `${JSON.stringify({ ...record, [EXTRA]: extra })}\n`).join("");
}

/** What this browser already has stands. Whoever reads a preference checks it. @param {any} preferences */
export function restorePreferences(preferences) {
  for (const key of CARRIED) if (recall(key) === null && preferences?.[key] != null) keep(key, preferences[key]);
}

/** @param {Recorded} record @param {{names?: unknown[], known: number[]}} kept @returns {Entry} */
function entryOf({ rules, leader = 0, hands = [], turn_up: turnUp = null }, { names, known }) {
  const seats = [...hands.keys()].filter((seat) => known.includes(seat));
  return {
    names: hands.map((_hand, seat) => String(names?.[seat] ?? "")),
    rules: /** @type {Engine.Rules} */ (rules),
    leader,
    known: seats,
    turnUp,
    hands: hands.map((hand, seat) => (seats.includes(seat) ? hand : [])),
    notes: null,
  };
}

/**
 * The item for a record that the engine has read. The file may have been edited, so only values that the page can use
 * are taken from its `extra`.
 * @param {Recorded} record @param {any} extra @param {Engine.Version} version @returns {Deal}
 */
export function restoredDeal(record, { date, dated, me, game, entry }, { levels }) {
  const last = record.deals?.at(-1) ?? record;
  const seats = last.hands?.length ?? record.players ?? 2;
  const item = newDeal({ source: "brought", record, changed: 0, dated: "arrival" });
  if (Number.isInteger(me) && me >= 0 && me < seats) item.me = me;
  if (Date.parse(date)) {
    item.date = new Date(date).toISOString();
    item.dated = ["moment", "day", "arrival"].includes(dated) ? dated : game || entry ? "moment" : "arrival";
  }
  if (game?.settings && Array.isArray(game.turns) && last.moves && record.rules) {
    const { name, level, pace } = game.settings;
    const { rules, parties = 1, manches = 1 } = record;
    const strength = (levels.find((known) => known.level === level) ?? levels[0]).level;
    const own = { name: String(name ?? ""), level: strength, pace: Number(pace) || 0 };
    const turns = [...last.moves.keys()].filter((turn) => game.turns.includes(turn));
    const settings = { ...own, rules, parties, manches, players: seats };
    return { ...item, source: "played", me: 0, game: { settings, turns } };
  }
  const isEntered = Array.isArray(entry?.known) && record.hands;
  return isEntered ? { ...item, source: "entered", entry: entryOf(record, entry) } : item;
}
