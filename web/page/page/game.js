// A deal or a match against the computer: the requests that move it on, and what of it is on show.

import { speak } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { UNKNOWN, moveName, seatAfter, splitMove } from "../shared/names.js";
import { ask, timeLimit } from "./api.js";
import { addDeal, allDeals, changeDeal, dealsOf, fingerprint, namesOf, recordOf, removeDeal } from "./deals.js";
import { pause } from "./tasks.js";

export const HUMAN = 0;
const THINKING_MS = 500;
const HINT_MS = 1000;
const TRICK_BEATS = 1.5;
const OTHER_TAB_MS = 3000;

/** The table while a finished trick still lies on it: the reply has left its hand, and nobody has drawn. */
function beforeTheDraw(before, card, after) {
  const hands = before.view.hands.map((hand) => [...hand]);
  const hand = hands[before.player];
  hand.splice(hand.indexOf(hand.includes(card) ? card : UNKNOWN), 1);
  return { ...before.view, hands, points: after.points, announced: after.view.announced, trump: after.view.trump };
}

/** `dealer` is null where the players draw for it. */
async function newDeal({ rules, players = 2 }, dealer, signal) {
  const leader = seatAfter(dealer ?? Math.floor(Math.random() * players), players);
  return { ...(await ask("deal", { rules, leader, players }, signal)).position, moves: [] };
}

/** A new item of My deals. Its `game` holds `settings`, and `turns`: where the human's moves are in the last deal. */
export async function startGame(settings, signal) {
  const { rules, parties, manches } = settings;
  const deal = await newDeal(settings, null, signal);
  const record = parties > 1 ? { rules, parties, manches, deals: [deal] } : deal;
  return addDeal({ source: "played", me: HUMAN, record, game: { settings, turns: [] } });
}

export class Game {
  /** The reply to `apply` that is on show, and how many moves of the record it includes. */
  table = null;
  shown = 0;
  /** Passing things for the table to show: see `tableElement`. */
  scene = {};
  /** What each seat has called since the human last moved: one of `apply`'s calls, or just a `move`. */
  said = {};
  /** The reply to `match`, in a match. */
  score = null;

  /** A game that `follows` was last moved in another tab, which is given time to make the computer's move. */
  constructor(item, onChange, follows) {
    Object.assign(this, { item, onChange, follows });
  }

  get settings() {
    return this.item.game.settings;
  }

  get record() {
    return dealsOf(this.item).at(-1);
  }

  get isMatch() {
    return "deals" in this.item.record;
  }

  get settled() {
    return this.shown === this.record.moves.length && !this.scene.ended;
  }

  get humanToMove() {
    return this.settled && this.table.player === HUMAN;
  }

  get canTakeBack() {
    return this.item.game.turns.length > 0;
  }

  play(move) {
    const { moves } = this.record;
    this.#save(this.#withMoves([...moves, move]), [...this.item.game.turns, moves.length]);
    Object.assign(this, { said: {}, follows: false });
  }

  /** Nothing is cut until the engine has given the table to show. A finished deal stays in My deals. */
  async takeBack(signal) {
    const { item, record, settings } = this;
    const { turns } = item.game;
    const { over } = await this.#apply(record, signal);
    await this.#jump(this.#withMoves(record.moves.slice(0, turns.at(-1))), turns.slice(0, -1), signal);
    if (over) addDeal({ ...item, copyOf: item.id, record, game: { settings: { ...settings, parties: 1 }, turns } });
  }

  async nextDeal(signal) {
    const { record } = this.item;
    const deal = await newDeal(this.settings, this.score.next_dealer, signal);
    await this.#jump({ ...record, deals: [...record.deals, deal] }, [], signal);
  }

  async hint(signal) {
    const limit = await timeLimit(HINT_MS, signal);
    const beliefs = await ask("beliefs", { position: this.record }, signal);
    return { ...(await ask("analyse", { position: this.record, fair: true, explain: true, limit }, signal)), beliefs };
  }

  /** Show the moves not yet shown, and let the computer play until it is the human's turn. */
  async advance(signal) {
    this.scene = {};
    if (!this.table) this.#show(await this.#look(this.item, signal));
    for (;;) {
      while (this.shown < this.record.moves.length) await this.#showNextMove(signal);
      if (this.table.over || this.table.player === HUMAN) break;
      this.onChange();
      await this.#think(signal);
    }
    this.onChange();
  }

  #withMoves(moves) {
    const { record } = this.item;
    if (!this.isMatch) return { ...record, moves };
    return { ...record, deals: [...record.deals.slice(0, -1), { ...record.deals.at(-1), moves }] };
  }

  #save(record, turns = this.item.game.turns) {
    this.item = changeDeal(this.item, { record, game: { ...this.item.game, turns } });
  }

  #apply(position, signal) {
    return ask("apply", { position, view: HUMAN }, signal);
  }

  #count(item, signal) {
    return this.isMatch ? ask("match", { match: recordOf(item) }, signal) : null;
  }

  async #look(item, signal) {
    const deal = dealsOf(item).at(-1);
    const [table, score] = await Promise.all([this.#apply(deal, signal), this.#count(item, signal)]);
    return { table, score, shown: deal.moves.length };
  }

  #show(look) {
    Object.assign(this, { ...look, scene: {}, said: {} });
    this.#hearTheSeven();
  }

  async #jump(record, turns, signal) {
    const look = await this.#look({ ...this.item, record }, signal);
    this.#save(record, turns);
    this.follows = false;
    this.#show(look);
  }

  /** A deal that was taken back and then ended in just the same way is kept once. */
  #dropCopies() {
    const isCopy = ({ copyOf, record }) => copyOf === this.item.id && fingerprint(record) === fingerprint(this.record);
    allDeals().filter(isCopy).forEach(removeDeal);
  }

  #hearTheSeven() {
    if (this.table.au_sept) this.said[this.table.player] = { move: "au sept" };
  }

  async #showNextMove(signal) {
    const { table: before, record } = this;
    const move = record.moves[this.shown];
    const after = await this.#apply({ ...record, moves: record.moves.slice(0, this.shown + 1) }, signal);
    if (after.over) this.score = await this.#count(this.item, signal);
    if (after.over) this.#dropCopies();
    const { card, announcement } = splitMove(move);
    const ended = after.tricks[before.tricks.length];
    const lying = ended && { ended, position: beforeTheDraw(before, card, after), toDraw: before.to_draw };
    const scene = { arriving: card, ...lying };
    Object.assign(this, { table: after, shown: this.shown + 1, scene });
    if (announcement || !card) this.said[before.player] = announcement ? after.calls.at(-1) : { move };
    const names = namesOf(this.item);
    const won = ended ? ` ${t("Won by {name}", { name: names[ended.winner] })}.` : "";
    speak(`${names[before.player]}, ${moveName(move)}.${won}`);
    this.onChange();
    scene.arriving = null; // or the card would fly in again at each redraw
    if (ended || !card) await pause(TRICK_BEATS * this.settings.pace, signal);
    this.scene = {};
    this.#hearTheSeven();
  }

  async #think(signal) {
    if (this.follows) await pause(OTHER_TAB_MS, signal);
    this.follows = false;
    const { level, pace } = this.settings;
    const limit = await timeLimit(THINKING_MS, signal);
    const turn = ask("play", { position: this.record, level, limit }, signal);
    const [{ moves }] = await Promise.all([turn, pause(pace, signal)]);
    this.#save(this.#withMoves([...this.record.moves, ...moves]));
  }
}
