// What the engine finds in one player's graded deals, however many they are.

/** @import {Grades} from "../../store/grades.js" */
/** @import {Part} from "../../store/players.js" */

import { about, ask, severalAtOnce } from "../../engine/api.js";
import { GRADES } from "../../review/grades.js";
import { caching, reading } from "../../store/database.js";
import { dealsOf } from "../../store/deal.js";
import { findDeal } from "../../store/deals.js";
import { hash } from "../../store/fingerprints.js";
import { language } from "../../text/language.js";

/**
 * @typedef {Part & {seat: number}} Played
 * @typedef {Played & {grades: Grades}} Graded
 * @typedef {{whole: Engine.PlayerSummary | undefined, curve: {deals: Graded[], strength: Engine.Strength}[],
 *   warnings: string[]}} Level
 * @typedef {{deals: Graded[], progress: Engine.Progress}} Run
 * @typedef {{code: string, name: string, faults: number, cost: number}} Total `cost` is in wins a deal.
 */

const [MOST_POINTS, FEWEST_IN_A_POINT] = [10, 5];
/** With half as much again for the last, it fits in a request. */
const RUN_LENGTH = 200;
const MOST_KEPT = 400;
/** The engine reads no more for a portrait. */
const PORTRAYED = 30;

/** @param {{moves: Engine.MoveReview[]}} review */
const hasGrades = ({ moves }) => moves.some(({ grade }) => grade);

/**
 * Evidence adds up over deals, so any number of them make one short summary.
 * @param {string} name @param {Graded[]} deals
 */
function summaryOf(name, deals) {
  /** @type {Map<string, Engine.Evidence>} */
  const sums = new Map();
  for (const { grades, seat } of deals) {
    for (const each of JSON.parse(grades.seats[seat].evidence)) {
      const kind = `${each.seats} ${each.stage} ${each.noted}`;
      const { given = 0, stake = 0 } = sums.get(kind) ?? {};
      sums.set(kind, { ...each, given: given + each.given, stake: stake + each.stake });
    }
  }
  const noughts = (/** @type {unknown[]} */ keys) => Object.fromEntries(keys.map((key) => [key, 0]));
  const unread = noughts(["decisions", "ungraded", "start", "luck", "own_errors", "opponent_errors", "result"]);
  return { name, deals: deals.length, ...unread, grades: noughts(GRADES), evidence: [...sums.values()] };
}

/**
 * Over all the deals, and over each stretch of them.
 * @param {Graded[]} deals @param {string} name @param {AbortSignal} signal @returns {Promise<Level>}
 */
export async function levelOf(deals, name, signal) {
  const count = Math.min(MOST_POINTS, Math.floor(deals.length / FEWEST_IN_A_POINT));
  const start = (/** @type {number} */ point) => Math.floor((point * deals.length) / count);
  const stretches = Array.from({ length: count }, (_stretch, point) => deals.slice(start(point), start(point + 1)));
  const [whole, parts] = await Promise.all([
    ask("series", { players: [summaryOf(name, deals)] }, signal),
    ask("series", { players: stretches.map((some, point) => summaryOf(String(point), some)) }, signal),
  ]);
  const curve = parts.players.flatMap(({ name: point, strength }) =>
    strength ? [{ deals: stretches[Number(point)], strength }] : [],
  );
  return { whole: whole.players[0], curve, warnings: whole.warnings };
}

/**
 * Null if none of their moves is graded. Only a trend needs the evidence.
 * @param {Graded[]} deals @param {boolean} withTrend @param {AbortSignal} signal @returns {Promise<Run | null>}
 */
async function runOf(deals, withTrend, signal) {
  const { version } = await about(signal);
  const key = hash([
    version,
    language(),
    withTrend,
    deals.map(({ grades, seat }) => [grades.print, grades.judgement, seat]),
  ]);
  const kept = await reading("findings", (findings) => findings.get(key));
  if (kept) return { deals, progress: kept.progress };
  const reviews = deals.map(({ grades: { over, judgement, seats }, seat }) => ({
    over,
    judgement,
    names: seats.map((_seat, other) => (other === seat ? "me" : "")),
    moves: JSON.parse(seats[seat].moves),
    players: withTrend
      ? seats.map(({ evidence }, other) => (other === seat ? { evidence: JSON.parse(evidence) } : {}))
      : [],
  }));
  if (!reviews.some(hasGrades)) return null;
  const progress = await ask("progress", { reviews, name: "me" }, signal);
  await caching("findings", { key, progress }, MOST_KEPT);
  return { deals, progress };
}

/**
 * A request holds only so many deals, so they go in runs, from the oldest. A run then keeps its deals as more are
 * played, and its answer is kept.
 * @param {Graded[]} deals @param {AbortSignal} signal @param {(done: number) => void} onStep
 */
export async function runsOf(deals, signal, onStep) {
  const count = Math.max(Math.round(deals.length / RUN_LENGTH), 1);
  /** @type {(Run | null)[]} */
  const runs = [];
  let done = 0;
  await severalAtOnce([...Array(count).keys()], async (index) => {
    const isLast = index === count - 1;
    const some = deals.slice(index * RUN_LENGTH, isLast ? undefined : (index + 1) * RUN_LENGTH);
    runs[index] = await runOf(some, isLast, signal);
    done += some.length;
    onStep(done);
  });
  return runs.filter((run) => run !== null);
}

/**
 * What sets apart the one opponent of these deals, from the latest of them.
 * @param {Graded[]} deals @param {string} name @param {AbortSignal} signal @returns {Promise<string[]>}
 */
export async function portraitOf(deals, name, signal) {
  const reviews = [];
  for (const { listing, index, seat, grades } of deals.filter(({ names }) => names.length === 2).slice(-PORTRAYED)) {
    const item = await findDeal(listing.id);
    const names = [0, 1].map((each) => (each === seat ? "" : name));
    const record = item && { moves: [], ...dealsOf(item)[index], names };
    reviews.push({ names, record, over: grades.over, moves: JSON.parse(grades.seats[1 - seat].moves) });
  }
  if (!reviews.some(hasGrades)) return [];
  return (await ask("progress", { reviews, name }, signal)).portrait;
}

/** Over several runs, each counting for as many deals as it has. @param {Run[]} runs @returns {Total[]} */
export function themesOf(runs) {
  const all = runs.reduce((sum, { progress }) => sum + progress.deals, 0);
  /** @type {Map<string, Total>} */
  const totals = new Map();
  for (const { progress } of runs) {
    for (const { code, name, loss, faults } of progress.themes) {
      const total = totals.get(code) ?? { code, name, faults: 0, cost: 0 };
      totals.set(code, {
        ...total,
        faults: total.faults + faults,
        cost: total.cost + ((loss.mean ?? 0) * progress.deals) / all,
      });
    }
  }
  return [...totals.values()].sort((one, other) => other.cost - one.cost);
}
