// An item of My deals while it is being entered: its changes, each of which can be undone and redone.

import { changeDeal } from "./deals.js";
import { answerAt, cutAt, examine, withAnswer } from "./entry.js";
import { keepHere, recallHere } from "./storage.js";

const MOST_UNDOS = 80;
const NO_HISTORY = { past: [], future: [], last: null };

export const seatOfReader = ({ known }) => (known.length === 1 ? known[0] : null);

export class Transcript {
  /** What `examine` made of the entry, and the entry with its notes in full. */
  found = null;
  entry = null;

  constructor(item) {
    this.item = item;
    const history = recallHere("history");
    /** `last` is the slot of the card just entered, with the `offers` that there were. */
    this.history = history?.id === item.id && history.revision === item.revision ? history : NO_HISTORY;
  }

  async load(signal) {
    this.found = await examine(this.item.entry, signal, this.item.record);
    this.entry = { ...this.item.entry, notes: this.found.notes };
  }

  get canUndo() {
    return this.#previous !== null;
  }

  get canRedo() {
    return this.history.future.length > 0;
  }

  /** The table and the choices as they were when a slot was first asked. */
  reopen(slot, signal) {
    return examine(withAnswer(this.entry, slot, null), signal);
  }

  change(entry, last, signal) {
    return this.#save(entry, { past: [...this.history.past, this.entry].slice(-MOST_UNDOS), future: [], last }, signal);
  }

  undo(signal) {
    const { past, future } = this.history;
    return this.#save(this.#previous, { past: past.slice(0, -1), future: [...future, this.entry], last: null }, signal);
  }

  redo(signal) {
    const { past, future } = this.history;
    return this.#save(future.at(-1), { past: [...past, this.entry], future: future.slice(0, -1), last: null }, signal);
  }

  /** Where the history is spent or was made elsewhere, Undo takes off the last card. */
  get #previous() {
    const { entry, found } = this;
    if (this.history.past.length) return this.history.past.at(-1);
    const turns = ({ leader }, trick) =>
      entry.names.map((_name, order) => ({ part: "move", trick, seat: (leader + order) % entry.names.length }));
    const slot = [...found.dealt, ...found.tricks.flatMap(turns)].findLast((each) => answerAt(entry, each));
    if (!slot) return null;
    return slot.part === "move" ? cutAt(entry, slot, found.tricks[slot.trick]) : withAnswer(entry, slot, null);
  }

  /** Nothing is saved until the engine has given what to show. */
  async #save(draft, history, signal) {
    const found = await examine(draft, signal);
    const entry = { ...draft, notes: found.notes };
    const item = changeDeal(this.item, { entry, record: found.record, me: seatOfReader(entry) });
    Object.assign(this, { item, entry, found, history });
    keepHere("history", { ...history, id: item.id, revision: item.revision });
  }
}
