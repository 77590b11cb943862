// What My deals keeps of a deal or a match that was played, entered or brought to the page.

import { seatNames } from "../game/names.js";
import { t } from "../text/language.js";
import { printOf, startOf } from "./fingerprints.js";

/**
 * @typedef {object} Settings What was agreed for a game against the computer.
 * @property {string} name
 * @property {number} level
 * @property {Engine.Rules} rules
 * @property {number} parties
 * @property {number} manches
 * @property {number} pace
 * @property {number} [players]
 *
 * @typedef {object} Entry A deal played with real cards, as far as it has been entered.
 * @property {string[]} names
 * @property {Engine.Rules} rules
 * @property {number} leader
 * @property {number[]} known The seats whose cards were noted.
 * @property {string | null} turnUp
 * @property {string[][]} hands
 * @property {Engine.NotedTurn[][] | null} notes For the op `transcribe`; null where they are to be read from the
 *   record.
 * @property {number[]} [leaders] Who led each trick when its notes were last in play.
 *
 * @typedef {object} Outcome
 * @property {boolean} over
 * @property {number | null} winner
 * @property {boolean} chouine
 * @property {number[][]} scores The points of a deal, or the score of each manche.
 * @property {{over: boolean, winner: number | null}[]} deals
 *
 * @typedef {object} Deal
 * @property {2} version Of this shape. migration.js brings older ones up to it.
 * @property {string} id
 * @property {number} revision An item is changed only from its latest revision, so tabs cannot overwrite each other.
 * @property {string} date
 * @property {"moment" | "day" | "arrival"} dated What `date` tells: when it was played, on which day,
 *   or only when it came here.
 * @property {number} changed When it last changed in a way that no file holds, or 0.
 * @property {"played" | "entered" | "brought"} source
 * @property {Recorded | null} record Null until an entered deal has its cards.
 * @property {number | null} me The reader's seat, if known.
 * @property {Outcome | null} outcome Null until the engine has been asked about this revision.
 * @property {boolean} binned
 * @property {{settings: Settings, turns: number[]}} [game] `turns` are where the reader's moves are in the last deal.
 * @property {Entry} [entry]
 * @property {string} [copyOf] The game that this finished deal was taken back from.
 *
 * @typedef {Omit<Deal, "record" | "game" | "entry"> & Listed} Listing
 * @typedef {object} Listed
 * @property {string[]} names As they were typed: a blank one follows the page's language.
 * @property {number | null} level The computer's.
 * @property {boolean} isMatch
 * @property {string} title The first line of its comment.
 * @property {{start: string, print: string, moves: number}[]} parts One for each deal.
 */

/** @param {Partial<Deal> & Pick<Deal, "source" | "record">} fields @returns {Deal} */
export function newDeal(fields) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const now = { date: new Date().toISOString(), changed: Date.now() };
  return { id, revision: 0, ...now, dated: "moment", me: null, outcome: null, binned: false, ...fields, version: 2 };
}

/** @param {Deal} item @returns {string[]} */
function typedNames({ game, entry, record }) {
  if (game)
    return Array.from({ length: game.settings.players ?? 2 }, (_name, seat) => (seat ? "" : game.settings.name));
  return entry?.names ?? record?.names ?? Array(record?.hands?.length ?? record?.players ?? 2).fill("");
}

/** @param {Deal} item @returns {Listing} */
export function listingOf(item) {
  const { record, game, entry: _entry, ...common } = item;
  const deals = record ? dealsOf(item) : [];
  const parts = deals.map((deal) => ({ start: startOf(deal), print: printOf(deal), moves: deal.moves?.length ?? 0 }));
  const level = game?.settings.level ?? null;
  const title = record?.comment?.split("\n")[0] ?? "";
  return { ...common, names: typedNames(item), title, level, isMatch: Boolean(record?.deals), parts };
}

/** The computer's seats are named by where they lie. @param {Deal | Listing} item @returns {string[]} */
export function namesOf(item) {
  const names = "names" in item ? item.names : typedNames(item);
  if (item.source !== "played") return seatNames(names);
  const others = { 3: [t("West"), t("East")], 4: [t("West"), t("North"), t("East")] }[names.length];
  return [names[0] || t("Player"), ...(others ?? [t("Computer")])];
}

/** The deal or the match, fit to send to the engine. @param {Deal} item @returns {Recorded} */
export function recordOf(item) {
  const deals = item.record?.deals?.map((deal) => ({ ...deal, names: undefined }));
  return { ...item.record, names: namesOf(item), ...(deals && { deals }) };
}

/**
 * Each deal, complete in itself. One of which only the result was noted has no `moves`.
 * @type {(item: Deal) => Recorded[]}
 */
export function dealsOf(item) {
  const record = recordOf(item);
  const { names, rules, deals = [record] } = record;
  return deals.map(({ winner: _stated, ...deal }) => ({ rules, ...deal, names }));
}

/** The indexes of the deals that can be reviewed. One still in play would be given away. @param {Listing} listing */
export function reviewableIn({ parts, source, outcome }) {
  return [...parts.keys()].filter((index) => parts[index].moves && (source !== "played" || outcome?.deals[index].over));
}
