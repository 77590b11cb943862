// Studying a position: its moves ranked, and the line being tried from it.

import { Guess } from "../coach/guess.js";
import { lastDrawTable, reasonsOf } from "../coach/reasons.js";
import { moveToken } from "../shared/cards.js";
import { Chooser } from "../shared/chooser.js";
import { button, html, note, panel, row } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { UNKNOWN, seatAfter, seatNames } from "../shared/names.js";
import { tableElement } from "../shared/table.js";
import { ask, timeLimit } from "./api.js";
import { palette } from "./palette.js";
import { ranking } from "./ranking.js";
import { drawStep, withSteps } from "./steps.js";

const FIRST_LOOK_MS = 1000;
const LONG_LOOK_MS = 10_000;
const OUTDATED = { class: "outdated", inert: true };

export class Study {
  table = null;
  analysis = null;
  /** The last analysis of this position. It keeps its room while the next is made, so that the grid holds still. */
  outdated = null;
  fresh = false;

  /** `go` takes changes to the `steps` or to what is `supposed`, and optionally the time to think. */
  constructor({ go, draw }) {
    Object.assign(this, { go, draw });
    this.chooser = new Chooser((move) => this.#add([move]), draw);
    this.guess = new Guess((supposed) => {
      Object.assign(this, { outdated: this.analysis ?? this.outdated, analysis: null });
      go({ supposed });
      draw();
    });
  }

  async load(start, steps, signal) {
    this.fresh = false;
    const record = withSteps(start, steps);
    const table = await ask("apply", { position: record, possible: true }, signal);
    const isSame = this.table && JSON.stringify(record) === JSON.stringify(this.record);
    if (!isSame) this.guess.forget();
    const outdated = isSame ? (this.analysis ?? this.outdated) : null;
    Object.assign(this, { start, steps, record, table, outdated, analysis: null, fresh: true });
    this.chooser.card = null;
  }

  async rank(supposed, signal, ms = FIRST_LOOK_MS) {
    if (!this.table.legal?.length || this.#drawer !== undefined) return;
    const { guess, record } = this;
    await guess.load(record, this.table, supposed, signal);
    const request = { position: record, assume: guess.assume, explain: true, limit: await timeLimit(ms, signal) };
    if (guess.fits) this.analysis = await ask("analyse", request, signal);
    this.draw();
  }

  /** `remark` is said above the ranking. */
  element(footer, remark) {
    const { table, chooser } = this;
    const names = seatNames(null, table.position.hands.length);
    const firstKnown = this.start.hands.findIndex((hand) => !hand.includes(UNKNOWN));
    const felt = tableElement({
      position: table.position,
      names,
      toDraw: table.to_draw,
      bottom: Math.max(firstKnown, 0),
      turn: table.player,
      pick: table.legal && this.#drawer === undefined && chooser.pick(table.legal),
      marked: chooser.card,
      previous: table.tricks.at(-1),
    });
    const left = html("div", { class: "stack" }, felt, this.#controls(), this.guess.element(names, this.analysis));
    return html(
      "div",
      { class: "columns studying" },
      left,
      html("div", { class: "stack" }, this.#next(names, remark), this.#why(), panel(null, this.#played(), footer)),
    );
  }

  /** A seat whose hand was known until it drew an unknown card. */
  get #drawer() {
    const { position, unseen, over } = this.table;
    const order = position.hands.map((_hand, steps) => seatAfter(position.leader, position.hands.length, steps));
    const spoilt = (seat) => !this.start.hands[seat].includes(UNKNOWN) && position.hands[seat].includes(UNKNOWN);
    return over || !unseen.length ? undefined : order.find(spoilt);
  }

  #add(steps) {
    if (this.fresh) this.#goTo([...this.steps, ...steps]);
  }

  #goTo(steps) {
    this.go({ steps, supposed: [] });
  }

  #next(names, remark) {
    const { table, analysis, chooser } = this;
    if (table.over) {
      const result = table.winner === null ? t("A draw.") : t("{name} wins.", { name: names[table.winner] });
      return panel(t("End of the deal"), html("p", {}, result));
    }
    const seat = this.#drawer;
    if (seat !== undefined) {
      const choose = (card) => this.#add([drawStep(seat, table.tricks.length - 1, card)]);
      return panel(t("Which card does {name} draw?", { name: names[seat] }), palette({ cards: table.unseen, choose }));
    }
    const name = names[table.player];
    if (!table.legal) {
      const { possible } = table;
      return panel(
        t("What does {name} play?", { name }),
        palette(chooser.pick(possible)),
        chooser.buttons(possible, table.offers),
      );
    }
    return panel(
      t("Moves of {name}", { name }),
      remark,
      chooser.card && chooser.buttons(table.legal, table.offers),
      this.guess.remark(),
      !analysis && this.guess.fits && html("progress", { "aria-label": t("Analysing…") }),
      analysis ? this.#ranking(analysis) : this.outdated && html("div", OUTDATED, this.#ranking(this.outdated)),
    );
  }

  #ranking(analysis) {
    const longer = button("longer", t("Think longer"), () => this.go({}, LONG_LOOK_MS));
    return [ranking(analysis, (moves) => this.#add(moves)), analysis.method !== "exact" && row(longer)];
  }

  #why() {
    const { analysis } = this;
    const parts = analysis ? [reasonsOf(analysis), lastDrawTable(analysis.last_draw)].filter(Boolean) : [];
    return parts.length > 0 && panel(t("Why"), parts);
  }

  #controls() {
    const { steps, analysis } = this;
    const best = () => this.#add(analysis.turn);
    const disabled = !steps.length;
    return panel(
      null,
      html(
        "div",
        { class: "toolbar" },
        button("rewind", t("To the start"), () => this.#goTo([]), { disabled }),
        button("back", t("Back"), () => this.#goTo(steps.slice(0, -1)), { disabled, "data-repeats": true }),
        button("best", t("Best move"), best, { class: "button primary", disabled: !analysis }),
      ),
    );
  }

  #played() {
    const { moves } = this.record;
    return moves.length > 0 && row(note(t("Played:")), moves.map(moveToken));
  }
}
