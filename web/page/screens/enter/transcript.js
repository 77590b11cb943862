// An item of My deals while it is being entered: its changes, each of which can be undone and redone.

/** @import {Deal, Entry} from "../../store/deal.js" */
/** @import {Found, Slot} from "./entry.js" */

import { changeDeal } from "../../store/deals.js";
import { keepHere, recallHere } from "../../store/preferences.js";
import { answerAt, cutAt, examine, firstUpset, withAnswer, withLeader } from "./entry.js";

/**
 * @typedef {{slot: Slot, offers: Engine.Call[]}} Last The card just entered, whose announcement can still be given.
 * @typedef {{past: Entry[], future: Entry[], last: Last | null}} History
 */

const MOST_UNDOS = 80;
const NO_HISTORY = { past: [], future: [], last: null };

/** @param {Pick<Entry, "known">} entry */
export const seatOfReader = ({ known }) => (known.length === 1 ? known[0] : null);

/**
 * With its notes in full, and who leads each trick that they reach.
 * @param {Entry} entry @param {Found} found @returns {Entry}
 */
function settled(entry, { notes, tricks }) {
  const leaders = [...tricks.map(({ leader }) => leader), ...(entry.leaders ?? []).slice(tricks.length)];
  return { ...entry, notes, leaders };
}

export class Transcript {
  /** The trick whose leader the last change replaced, if later cards were already in. @type {number | null} */
  upset = null;

  /** @param {Deal} item @param {Entry} entry @param {Found} found */
  constructor(item, entry, found) {
    const history = recallHere("history");
    this.item = item;
    this.entry = settled(entry, found);
    this.found = found;
    /** @type {History} */
    this.history = history?.id === item.id && history.revision === item.revision ? history : NO_HISTORY;
  }

  /** @param {Deal} item @param {Entry} entry @param {AbortSignal} signal */
  static async open(item, entry, signal) {
    return new Transcript(item, entry, await examine(entry, signal, item.record));
  }

  get canUndo() {
    return this.#previous !== null;
  }

  get canRedo() {
    return this.history.future.length > 0;
  }

  /**
   * The table and the choices as they were when a slot was first asked.
   * @param {Slot} slot @param {AbortSignal} signal
   */
  reopen(slot, signal) {
    return examine(withAnswer(this.entry, slot, null), signal);
  }

  /** @param {Entry} entry @param {Last | null} last @param {AbortSignal} signal */
  change(entry, last, signal) {
    return this.#save(entry, { past: [...this.history.past, this.entry].slice(-MOST_UNDOS), future: [], last }, signal);
  }

  /** @param {AbortSignal} signal */
  undo(signal) {
    const { past, future } = this.history;
    return this.#save(
      this.#previous ?? this.entry,
      { past: past.slice(0, -1), future: [...future, this.entry], last: null },
      signal,
    );
  }

  /** @param {AbortSignal} signal */
  redo(signal) {
    const { past, future } = this.history;
    return this.#save(
      future.at(-1) ?? this.entry,
      { past: [...past, this.entry], future: future.slice(0, -1), last: null },
      signal,
    );
  }

  /** Where the history is spent or was made elsewhere, Undo takes off the last card. */
  get #previous() {
    const { entry, found } = this;
    if (this.history.past.length) return this.history.past.at(-1);
    /** @type {Slot[]} */
    const turns = found.tricks.flatMap(({ leader }, trick) =>
      entry.names.map((_name, order) => ({ part: "move", trick, seat: (leader + order) % entry.names.length })),
    );
    const slot = [...found.dealt, ...turns].findLast((each) => answerAt(entry, each));
    if (!slot) return null;
    return slot.part === "move" ? cutAt(entry, slot, found) : withAnswer(entry, slot, null);
  }

  /**
   * Nothing is saved until the engine has given what to show. Notes go by seat. So where a trick gets another leader
   * and no hand is known, its cards are dealt round again in the order tapped; a known hand must keep its own.
   * @param {Entry} changed @param {History} history @param {AbortSignal} signal
   */
  async #save(changed, history, signal) {
    let [draft, found] = [changed, await examine(changed, signal)];
    const upset = firstUpset(draft, found);
    for (let trick = upset; trick >= 0 && !draft.known.length; trick = firstUpset(draft, found)) {
      draft = withLeader(draft, trick, found.tricks[trick].leader);
      found = await examine(draft, signal);
    }
    const entry = settled(draft, found);
    const item = await changeDeal(this.item, { entry, record: found.record, me: seatOfReader(entry) });
    Object.assign(this, { item, entry, found, history, upset: upset < 0 ? null : upset });
    keepHere("history", { ...history, id: item.id, revision: item.revision });
  }
}
