// A deal played with real cards, as it is being entered: what has been noted, and the next question.
//
// An entry holds `names`, `rules`, `leader`, `known` (the seats whose cards were noted), `turnUp`, `hands` and `notes`,
// which are those of the op `transcribe`, or null where they are to be read from a record.
// A slot is a place for one answer: its `part` is `turn_up`, `hand` (with `seat`, `index`), or `move` or `draw`
// (with `seat`, `trick`).

import { DECK, UNKNOWN, suitOf, turnsFrom } from "../shared/names.js";
import { ask } from "./api.js";

export function newEntry({ names, rules, leader, known }) {
  return { names, rules, leader, known, turnUp: null, hands: names.map(() => []), notes: [] };
}

export function entryOf({ rules, leader, hands, turn_up: turnUp }, { names, known }) {
  const seats = [...hands.keys()].filter((seat) => known.includes(seat));
  const noted = hands.map((hand, seat) => (seats.includes(seat) ? hand : []));
  return {
    names: hands.map((_hand, seat) => String(names?.[seat] ?? "")),
    rules,
    leader,
    known: seats,
    turnUp,
    hands: noted,
    notes: null,
  };
}

export function answerAt(entry, { part, seat, index, trick }) {
  if (part === "turn_up") return entry.turnUp;
  return (part === "hand" ? entry.hands[seat][index] : entry.notes[trick]?.[seat][part]) ?? null;
}

/** The entry with one answer changed. `exchange` is a part too. */
export function withAnswer(entry, { part, seat, index, trick }, answer) {
  const changed = structuredClone(entry);
  if (part === "turn_up") changed.turnUp = answer;
  else if (part === "hand") changed.hands[seat][index] = answer;
  else (changed.notes[trick] ??= entry.names.map(() => ({})))[seat][part] = answer;
  if (part === "hand" && answer === entry.turnUp) changed.turnUp = null; // left over from rules that had one
  return changed;
}

/** Without what was played from this slot on. `reached` is the trick's entry in the reply to `transcribe`. */
export function cutAt(entry, slot, reached) {
  const notes = structuredClone(entry.notes.slice(0, slot.trick + 1));
  const order = (seat) => turnsFrom(slot.part === "move" ? reached.leader : reached.winner, seat, entry.names.length);
  for (const [seat, turn] of notes[slot.trick].entries()) {
    const isLater = order(seat) >= order(slot.seat);
    if (slot.part === "move" || isLater) turn.draw = null;
    if (slot.part === "move" && isLater) Object.assign(turn, { exchange: false, move: null });
  }
  return { ...entry, notes };
}

const examples = {};

/** A deal under these rules tells whether there is a turn-up, and how many cards a hand holds. */
async function exampleTable({ rules, names }, signal) {
  const request = { rules, players: names.length, seed: 0 };
  const lay = async () => ask("apply", { position: (await ask("deal", request, signal)).position }, signal);
  return (examples[JSON.stringify(request)] ??= await lay());
}

function dealtSlots({ known }, example) {
  const hands = known.flatMap((seat) => example.hands[seat].map((_card, index) => ({ part: "hand", seat, index })));
  return example.turn_up ? [{ part: "turn_up" }, ...hands] : hands;
}

function startOf({ rules, leader, known, turnUp, hands }, example) {
  const held = (hand, seat) => hand.map((_card, index) => (known.includes(seat) && hands[seat][index]) || UNKNOWN);
  return { rules, leader, turn_up: example.turn_up && turnUp, hands: example.hands.map(held), played: [] };
}

/**
 * What `transcribe` gives, with `dealt`, the slots of the deal itself. Until those are filled `record` is null.
 * `question` is a slot with its `choices`, or null at the end. `written` is the record for an entry without notes.
 */
export async function examine(entry, signal, written = null) {
  const { position: example, to_draw: toDraw } = await exampleTable(entry, signal);
  const dealt = dealtSlots(entry, example);
  const start = startOf(entry, example);
  const open = dealt.find((slot) => !answerAt(entry, slot));
  if (!open) {
    const { notes, known: drawers } = entry;
    return { dealt, ...(await ask("transcribe", { position: notes ? start : written, notes, drawers }, signal)) };
  }
  const cards = DECK.filter((card) => !dealt.some((slot) => answerAt(entry, slot) === card));
  const position = { ...example, ...start, trump: start.turn_up && suitOf(start.turn_up) };
  const question = { ...open, choices: cards };
  const unplayed = { record: null, tricks: [], misfits: [], offers: [] };
  return { ...unplayed, dealt, position, to_draw: toDraw, notes: entry.notes, question };
}
