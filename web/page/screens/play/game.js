// A deal or a match against the computer: the requests that move it on, and what of it is on show.
// It asks only for `deal`, `apply`, `play` and `match`, and shows none of the engine's sentences.

/** @import {Deal, Settings} from "../../store/deal.js" */
/** @import {TableView} from "../../ui/table.js" */

import { ask, timeLimit } from "../../engine/api.js";
import { moveName, seatAfter, splitMove } from "../../game/names.js";
import { askToPersist } from "../../shell/persistence.js";
import { pause } from "../../shell/tasks.js";
import { dealsOf, namesOf, newDeal, recordOf } from "../../store/deal.js";
import { changeDeal, changedSince, eraseDeals, keepDeal, noteOutcome } from "../../store/deals.js";
import { printOf } from "../../store/fingerprints.js";
import { outcomeOfDeal, outcomeOfMatch } from "../../store/outcomes.js";
import { speak } from "../../ui/dom.js";
import { trickText, withYou } from "../../ui/results.js";
import { withCardLaid } from "../../ui/table.js";

/** @typedef {Engine.Table & {view: Engine.Position}} Table */

export const HUMAN = 0;
const THINKING_MS = 500;
const TRICK_BEATS = 1.5;
const OTHER_TAB_MS = 3000;

/**
 * `dealer` is null where the players draw for it.
 * @param {Settings} settings @param {number | null} dealer @param {AbortSignal} signal
 */
async function shuffled({ rules, players = 2 }, dealer, signal) {
  const leader = seatAfter(dealer ?? Math.floor(Math.random() * players), players);
  return { ...(await ask("deal", { rules, leader, players }, signal)).position, moves: [] };
}

/** @param {Settings} settings @param {AbortSignal} signal */
export async function startGame(settings, signal) {
  const { rules, parties, manches } = settings;
  const deal = await shuffled(settings, null, signal);
  const record = parties > 1 ? { rules, parties, manches, deals: [deal] } : deal;
  return keepDeal(newDeal({ source: "played", me: HUMAN, record, game: { settings, turns: [] } }));
}

export class Game {
  /** The reply to `apply` that is on show. @type {Table | null} */
  table = null;
  /** How many moves of the record it includes. */
  shown = 0;
  /** Passing things for the table to show. @type {Partial<TableView>} */
  scene = {};
  /**
   * What each seat has called since the reader last moved.
   * @type {Record<number, Partial<Engine.Call> & {move: string}>}
   */
  said = {};
  /** @type {Engine.Standing | null} */
  score = null;

  /**
   * A game that `follows` was last moved in another tab, which is given time to make the computer's move.
   * @param {Deal} item @param {() => void} onChange @param {boolean} follows
   */
  constructor(item, onChange, follows) {
    this.item = item;
    this.onChange = onChange;
    this.follows = follows;
  }

  get #game() {
    return /** @type {NonNullable<Deal["game"]>} */ (this.item.game);
  }

  get settings() {
    return this.#game.settings;
  }

  get names() {
    return withYou(namesOf(this.item), HUMAN);
  }

  /** The deal in play. */
  get record() {
    return { moves: [], ...dealsOf(this.item).at(-1) };
  }

  /** The finished deals of this match, the oldest first. */
  get earlier() {
    return dealsOf(this.item).slice(0, -1);
  }

  get isMatch() {
    return Boolean(this.item.record?.deals);
  }

  get isSettled() {
    return this.shown === this.record.moves.length && !this.scene.ended;
  }

  get humanToMove() {
    return this.isSettled && this.table?.player === HUMAN;
  }

  get canTakeBack() {
    return this.#game.turns.length > 0;
  }

  /** Whether the reader has played a card of it. */
  get isBegun() {
    return this.canTakeBack || this.earlier.length > 0;
  }

  /** @param {string} move */
  async play(move) {
    const { moves } = this.record;
    await this.#save(this.#withMoves([...moves, move]), [...this.#game.turns, moves.length]);
    this.said = {};
    this.follows = false;
  }

  /**
   * Nothing is cut until the engine has given the table to show. A finished deal stays in My deals.
   * @param {AbortSignal} signal
   */
  async takeBack(signal) {
    const { item, record, settings } = this;
    const { turns } = this.#game;
    const end = await this.#apply(record, signal);
    await this.#jump(this.#withMoves(record.moves.slice(0, turns.at(-1))), turns.slice(0, -1), signal);
    if (!end.over) return;
    const game = { settings: { ...settings, parties: 1 }, turns };
    await keepDeal(
      newDeal({ source: "played", me: HUMAN, copyOf: item.id, record, game, outcome: outcomeOfDeal(end) }),
    );
  }

  /** @param {AbortSignal} signal */
  async nextDeal(signal) {
    const { record } = this.item;
    const deal = await shuffled(this.settings, this.score?.next_dealer ?? null, signal);
    await this.#jump({ ...record, deals: [...(record?.deals ?? []), deal] }, [], signal);
  }

  /**
   * Show the moves not yet shown, and let the computer play until it is the reader's turn.
   * @param {AbortSignal} signal
   */
  async advance(signal) {
    this.scene = {};
    let table = this.table ?? this.#show(await this.#look(this.item, signal));
    for (;;) {
      while (this.shown < this.record.moves.length) table = await this.#showNextMove(table, signal);
      if (table.over || table.player === HUMAN) break;
      this.onChange();
      await this.#think(signal);
    }
    if (table.over && !this.item.outcome) await this.#wrapUp(table);
    this.onChange();
  }

  /** @param {string[]} moves @returns {Recorded} */
  #withMoves(moves) {
    const { record } = this.item;
    if (!record?.deals) return { ...record, moves };
    return { ...record, deals: record.deals.with(-1, { ...record.deals.at(-1), moves }) };
  }

  /** @param {Recorded} record */
  async #save(record, turns = this.#game.turns) {
    this.item = await changeDeal(this.item, { record, game: { ...this.#game, turns } });
  }

  /** @param {Recorded} position @param {AbortSignal} signal */
  async #apply(position, signal) {
    return /** @type {Table} */ (await ask("apply", { position, view: HUMAN }, signal));
  }

  /** @param {Deal} item @param {AbortSignal} signal */
  #count(item, signal) {
    return this.isMatch ? ask("match", { match: recordOf(item) }, signal) : null;
  }

  /** @param {Deal} item @param {AbortSignal} signal */
  async #look(item, signal) {
    const deal = { moves: [], ...dealsOf(item).at(-1) };
    const [table, score] = await Promise.all([this.#apply(deal, signal), this.#count(item, signal)]);
    return { table, score, shown: deal.moves.length };
  }

  /** @param {{table: Table, score: Engine.Standing | null, shown: number}} look */
  #show(look) {
    Object.assign(this, { ...look, scene: {}, said: {} });
    this.#hearTheSeven(look.table);
    return look.table;
  }

  /** @param {Recorded} record @param {number[]} turns @param {AbortSignal} signal */
  async #jump(record, turns, signal) {
    const look = await this.#look({ ...this.item, record }, signal);
    await this.#save(record, turns);
    this.follows = false;
    this.#show(look);
  }

  /** A deal that was taken back and then ended in just the same way is kept once. @param {Table} end */
  async #wrapUp(end) {
    const { id, date } = this.item;
    this.item = await noteOutcome(this.item, this.score ? outcomeOfMatch(this.score) : outcomeOfDeal(end));
    const recent = await changedSince(Date.parse(date) - 1);
    const copies = recent.filter(({ copyOf, parts }) => copyOf === id && parts[0].print === printOf(this.record));
    if (copies.length) await eraseDeals(copies);
    askToPersist();
  }

  /** @param {Table} table */
  #hearTheSeven({ au_sept: isCalled, player }) {
    if (isCalled && player !== null) this.said[player] = { move: "au sept" };
  }

  /** @param {Table} before @param {AbortSignal} signal */
  async #showNextMove(before, signal) {
    const { record, names } = this;
    const [move, mover] = [record.moves[this.shown], before.player ?? HUMAN];
    const after = await this.#apply({ ...record, moves: record.moves.slice(0, this.shown + 1) }, signal);
    if (after.over) this.score = await this.#count(this.item, signal);
    const { card, announcement } = splitMove(move);
    const ended = after.tricks.at(before.tricks.length);
    const { points, announced, trump } = after.view;
    const position = ended && { ...withCardLaid(before.view, mover, card), points, announced, trump };
    const scene = { arriving: card, ...(ended && { ended, position, toDraw: before.to_draw }) };
    Object.assign(this, { table: after, shown: this.shown + 1, scene });
    if (announcement || !card) this.said[mover] = (announcement && after.calls.at(-1)) || { move };
    speak(`${names[mover]}, ${moveName(move)}. ${ended ? trickText(ended.winner, names, HUMAN) : ""}`);
    this.onChange();
    scene.arriving = null; // or the card would fly in again at each redraw
    if (ended || !card) await pause(TRICK_BEATS * this.settings.pace, signal);
    this.scene = {};
    this.#hearTheSeven(after);
    return after;
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    if (this.follows) await pause(OTHER_TAB_MS, signal);
    this.follows = false;
    const { level, pace } = this.settings;
    const limit = await timeLimit(THINKING_MS, signal);
    const earlier = this.names.length === 2 ? this.earlier : [];
    const turn = ask("play", { position: this.record, level, limit, ...(earlier.length > 0 && { earlier }) }, signal);
    const [{ moves }] = await Promise.all([turn, pause(pace, signal)]);
    await this.#save(this.#withMoves([...this.record.moves, ...moves]));
  }
}
