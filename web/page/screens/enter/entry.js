// A deal played with real cards, as it is being entered: what has been noted, and the next question.

/** @import {Entry} from "../../store/deal.js" */

import { ask } from "../../engine/api.js";
import { DECK, seatAfter, suitOf, turnsFrom, UNKNOWN } from "../../game/names.js";

/**
 * A place for one answer. A `hand` has `seat` and `index`; an `exchange`, a `move` or a `draw` has `seat` and `trick`.
 * @typedef {{part: "turn_up" | "hand" | "exchange" | "move" | "draw", seat?: number, index?: number,
 *   trick?: number}} Slot
 *
 * What `transcribe` gives, with `dealt`, the slots of the deal itself. Until those are filled `record` is null.
 * @typedef {Omit<Engine.Transcript, "question" | "record"> & {question: (Slot & {choices: string[]}) | null,
 *   record: Recorded | null, dealt: Slot[]}} Found
 */

/** @param {Pick<Entry, "names" | "rules" | "leader" | "known">} details @returns {Entry} */
export function newEntry({ names, rules, leader, known }) {
  return { names, rules, leader, known, turnUp: null, hands: names.map(() => []), notes: [] };
}

/** @param {Entry} entry @param {Slot} slot @returns {any} */
export function answerAt(entry, { part, seat = 0, index = 0, trick = 0 }) {
  if (part === "turn_up") return entry.turnUp;
  return (part === "hand" ? entry.hands[seat][index] : entry.notes?.[trick]?.[seat][part]) ?? null;
}

/** The entry with one answer changed. @param {Entry} entry @param {Slot} slot @param {any} answer */
export function withAnswer(entry, { part, seat = 0, index = 0, trick = 0 }, answer) {
  const changed = { ...structuredClone(entry), notes: structuredClone(entry.notes ?? []) };
  if (part === "turn_up") changed.turnUp = answer;
  else if (part === "hand") changed.hands[seat][index] = answer;
  else {
    changed.notes[trick] ??= entry.names.map(() => ({ exchange: false, move: null, draw: null }));
    Object.assign(changed.notes[trick][seat], { [part]: answer });
  }
  if (part === "hand" && answer === entry.turnUp) changed.turnUp = null; // left over from rules that had one
  return changed;
}

/**
 * Without what was played from this slot on.
 * @param {Entry} entry @param {Slot} slot @param {Found} found @returns {Entry}
 */
export function cutAt(entry, { part, seat = 0, trick = 0 }, { tricks }) {
  const notes = structuredClone(entry.notes?.slice(0, trick + 1) ?? []);
  const first = part === "move" ? tricks[trick].leader : tricks[trick].winner;
  const order = (/** @type {number} */ other) => turnsFrom(first, other, entry.names.length);
  for (const [other, turn] of notes[trick].entries()) {
    const isLater = order(other) >= order(seat);
    if (part === "move" || isLater) turn.draw = null;
    if (part === "move" && isLater) Object.assign(turn, { exchange: false, move: null });
  }
  return { ...entry, notes, leaders: entry.leaders?.slice(0, trick + 1) };
}

/** @type {Map<string, Engine.Table>} */
const examples = new Map();

/**
 * A deal under these rules tells whether there is a turn-up, and how many cards a hand holds.
 * @param {Entry} entry @param {AbortSignal} signal
 */
async function exampleTable({ rules, names }, signal) {
  const request = { rules, players: names.length, seed: 0 };
  const known = examples.get(JSON.stringify(request));
  const table = known ?? (await ask("apply", { position: (await ask("deal", request, signal)).position }, signal));
  examples.set(JSON.stringify(request), table);
  return table;
}

/**
 * `written` is the record for an entry without notes.
 * @param {Entry} entry @param {AbortSignal} signal @param {Recorded | null} written @returns {Promise<Found>}
 */
export async function examine(entry, signal, written = null) {
  const { position: example, to_draw: toDraw } = await exampleTable(entry, signal);
  const { rules, leader, known, turnUp, hands, notes } = entry;
  /** @type {Slot[]} */
  const inHand = known.flatMap((seat) => example.hands[seat].map((_card, index) => ({ part: "hand", seat, index })));
  /** @type {Slot[]} */
  const dealt = example.turn_up ? [{ part: "turn_up" }, ...inHand] : inHand;
  const held = example.hands.map((hand, seat) =>
    hand.map((_card, index) => (known.includes(seat) && hands[seat][index]) || UNKNOWN),
  );
  const start = { rules, leader, turn_up: example.turn_up && turnUp, hands: held, played: [] };
  const open = dealt.find((slot) => !answerAt(entry, slot));
  if (!open) {
    const transcript = await ask("transcribe", { position: notes ? start : written, notes, drawers: known }, signal);
    return { ...transcript, dealt, record: /** @type {Recorded} */ (transcript.record) };
  }
  const choices = DECK.filter((card) => !dealt.some((slot) => answerAt(entry, slot) === card));
  const position = { ...example, ...start, trump: start.turn_up && suitOf(start.turn_up) };
  const unplayed = { record: null, tricks: [], misfits: [], offers: [] };
  return { ...unplayed, dealt, position, to_draw: toDraw, notes: notes ?? [], question: { ...open, choices } };
}

/**
 * The first trick that has cards, and is no longer led by the seat that led it when they were tapped; or −1.
 * @param {Entry} entry @param {Found} found
 */
export function firstUpset({ leaders = [], notes }, { tricks }) {
  return tricks.findIndex(
    ({ leader }, trick) => (leaders[trick] ?? leader) !== leader && notes?.[trick]?.some(({ move }) => move),
  );
}

/**
 * The entry with a trick's cards in the order in which they were tapped, from its new leader.
 * @param {Entry} entry @param {number} trick @param {number} leader @returns {Entry}
 */
export function withLeader(entry, trick, leader) {
  const { notes, leaders = [], names } = entry;
  const turns = names.map(
    (_name, seat) => notes?.[trick][seatAfter(leaders[trick], names.length, turnsFrom(leader, seat, names.length))],
  );
  return {
    ...entry,
    notes: notes?.with(trick, /** @type {Engine.NotedTurn[]} */ (turns)) ?? null,
    leaders: leaders.with(trick, leader),
  };
}
