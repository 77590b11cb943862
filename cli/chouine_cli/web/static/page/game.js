// A deal or a match against the computer: the record, and the requests that move it on.

import { speak } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { UNKNOWN, moveName, splitMove } from "../shared/names.js";
import { ask, timeLimit } from "./api.js";
import { keep, recall } from "./storage.js";
import { pause } from "./tasks.js";

export const HUMAN = 0;
export const COMPUTER = 1;
const THINKING_MS = 500;
const HINT_MS = 1000;
const TRICK_BEATS = 1.5;

/** The table while a finished trick still lies on it: the reply has left its hand, and nobody has drawn. */
function beforeTheDraw(before, card, after) {
  const hands = before.view.hands.map((hand) => [...hand]);
  const hand = hands[before.player];
  hand.splice(hand.indexOf(hand.includes(card) ? card : UNKNOWN), 1);
  return { ...before.view, hands, points: after.points, announced: after.view.announced };
}

export class Game {
  /** The reply to `apply` that is on show, and how many moves of the record it includes. */
  table = null;
  shown = 0;
  /** Passing things for the table to show: see `tableElement`. */
  scene = {};
  /** The reply to `match`, in a match. */
  score = null;

  /** `saved` holds `settings`, `names`, `deals`, and `turns`: where the human's moves are in the last deal. */
  constructor(saved, onChange) {
    this.saved = saved;
    this.onChange = onChange;
    keep("game", saved);
  }

  static start(settings, onChange) {
    const names = [settings.name || t("Player"), t("Computer")];
    return new Game({ settings, names, deals: [], turns: [], wantsDeal: true }, onChange);
  }

  static resume(onChange) {
    const saved = recall("game");
    return saved && new Game(saved, onChange);
  }

  get record() {
    return this.saved.deals.at(-1);
  }

  get isMatch() {
    return this.saved.settings.parties > 1;
  }

  /** Everything played so far: a record, or a match. */
  get whole() {
    const { names, settings, deals } = this.saved;
    const { rules, parties, manches } = settings;
    return this.isMatch ? { names, rules, parties, manches, deals } : this.record;
  }

  get settled() {
    return !this.saved.wantsDeal && this.shown === this.record.moves.length && !this.scene.ended;
  }

  get humanToMove() {
    return this.settled && this.table.player === HUMAN;
  }

  play(move) {
    this.saved.turns.push(this.record.moves.length);
    this.record.moves.push(move);
    this.#save();
  }

  takeBack() {
    this.record.moves.length = this.saved.turns.pop();
    this.shown = Infinity;
    this.#save();
  }

  nextDeal() {
    this.saved.wantsDeal = true;
    this.#save();
  }

  async hint(signal) {
    const limit = await timeLimit(HINT_MS, signal);
    return ask("analyse", { position: this.record, fair: true, limit }, signal);
  }

  /** Deal if need be, show the moves not yet shown, and let the computer play until it is the human's turn. */
  advance = async (signal) => {
    if (this.saved.wantsDeal) await this.#deal(signal);
    if (!this.table || this.shown > this.record.moves.length || this.scene.ended) await this.#jump(signal);
    for (;;) {
      while (this.shown < this.record.moves.length) await this.#showNextMove(signal);
      if (this.table.player !== COMPUTER) break;
      await this.#think(signal);
    }
    this.onChange();
  };

  async #deal(signal) {
    const { settings, names, deals } = this.saved;
    if (this.isMatch) await this.#count(signal);
    const dealer = this.score?.next_dealer ?? Math.round(Math.random()); // null where the players draw for it
    const { position } = await ask("deal", { rules: settings.rules, leader: 1 - dealer }, signal);
    deals.push({ ...position, names, moves: [] });
    Object.assign(this.saved, { turns: [], wantsDeal: false });
    this.shown = Infinity;
    this.#save();
  }

  async #count(signal) {
    this.score = await ask("match", { match: this.whole }, signal);
  }

  #apply(count, signal) {
    const position = { ...this.record, moves: this.record.moves.slice(0, count) };
    return ask("apply", { position, view: HUMAN }, signal);
  }

  async #jump(signal) {
    if (this.isMatch) await this.#count(signal);
    const shown = this.record.moves.length;
    Object.assign(this, { table: await this.#apply(shown, signal), shown, scene: {} });
    this.onChange();
  }

  async #showNextMove(signal) {
    const before = this.table;
    const move = this.record.moves[this.shown];
    const after = await this.#apply(this.shown + 1, signal);
    if (this.isMatch && after.over) await this.#count(signal);
    const { card, announcement } = splitMove(move);
    const ended = after.tricks[before.tricks.length];
    const said = card ? announcement : move;
    const call = (before.player === COMPUTER && said) || (card && this.scene.call);
    const scene = { arriving: card, call, ...(ended && { ended, position: beforeTheDraw(before, card, after) }) };
    Object.assign(this, { table: after, shown: this.shown + 1, scene });
    const { names, settings } = this.saved;
    const won = ended ? ` ${t("Won by {name}", { name: names[ended.winner] })}.` : "";
    speak(`${names[before.player]}, ${moveName(move)}.${won}`);
    this.onChange();
    scene.arriving = null; // or the card would fly in again at each redraw
    if (ended || !card) await pause(TRICK_BEATS * settings.pace, signal);
    if (!ended) return;
    this.scene = {};
    this.onChange();
  }

  async #think(signal) {
    const { level, pace } = this.saved.settings;
    const limit = await timeLimit(THINKING_MS, signal);
    const turn = ask("play", { position: this.record, level, limit }, signal);
    const [{ moves }] = await Promise.all([turn, pause(pace, signal)]);
    this.record.moves.push(...moves);
    this.#save();
  }

  #save() {
    keep("game", this.saved);
  }
}
