// Studying a position: its moves ranked, and the line being tried from it.

import { ask, timeLimit } from "../../engine/api.js";
import { seatAfter, seatNames, UNKNOWN } from "../../game/names.js";
import { drawStep, withSteps } from "../../game/steps.js";
import { t } from "../../text/language.js";
import { moveToken } from "../../ui/cards.js";
import { Chooser } from "../../ui/chooser.js";
import { box, button, html, note, PRIMARY, panel, row, scroller, toolbar } from "../../ui/dom.js";
import { drawerButton, progressBar } from "../../ui/layouts.js";
import { palette } from "../../ui/palette.js";
import { lastDrawTable, reasonsOf } from "../../ui/reasons.js";
import { tableElement } from "../../ui/table.js";
import { Guess } from "./guess.js";
import { ranking } from "./ranking.js";

const FIRST_LOOK_MS = 1000;
const LONG_LOOK_MS = 10_000;

export class Study {
  /** @type {Engine.Table | null} */
  table = null;
  /** @type {Engine.Analysis | null} */
  analysis = null;
  /** @type {{hands: string[][]}} */
  start = { hands: [] };
  /** @type {string[]} */
  steps = [];
  /** @type {Recorded} */
  record = {};
  /** False while a step is on its way, since a tap would then be aimed at the table before it. */
  isFresh = false;

  /**
   * `go` takes changes to the `steps` or to what is `supposed`, and optionally the time to think.
   * @param {(changes: object, ms?: number) => void} go @param {() => void} draw
   */
  constructor(go, draw) {
    this.go = go;
    this.draw = draw;
    this.chooser = new Chooser((move) => this.#add([move]), draw);
    this.guess = new Guess((/** @type {string[]} */ supposed) => {
      this.analysis = null;
      go({ supposed });
      draw();
    });
  }

  /** @param {{hands: string[][]}} start @param {string[]} steps @param {AbortSignal} signal */
  async load(start, steps, signal) {
    this.isFresh = false;
    const record = withSteps(start, steps);
    const table = await ask("apply", { position: record, possible: true }, signal);
    if (!this.table || JSON.stringify(record) !== JSON.stringify(this.record)) this.guess.forget();
    Object.assign(this, { start, steps, record, table, analysis: null, isFresh: true });
    this.chooser.card = null;
  }

  /** @param {string[]} supposed @param {AbortSignal} signal */
  async rank(supposed, signal, ms = FIRST_LOOK_MS) {
    const { guess, record, table } = this;
    if (!table?.legal?.length || this.#drawerOf(table) !== undefined) return;
    await guess.load(record, table, supposed, signal);
    const request = { position: record, assume: guess.assume, explain: true, limit: await timeLimit(ms, signal) };
    if (guess.fits) this.analysis = await ask("analyse", request, signal);
    this.draw();
  }

  /** Of a stage. `remark` is said with the ranking. @param {Engine.Table} table @param {Child} remark */
  parts(table, remark) {
    const { analysis, steps } = this;
    const names = seatNames(null, table.position.hands.length);
    const moves = table.over || this.#drawerOf(table) !== undefined ? null : (table.legal ?? table.possible);
    const { pick, lifted, question, actions } = this.chooser.offer(
      moves ?? [],
      table.position.trump,
      table.offers,
      !table.legal,
    );
    const felt = tableElement({
      position: table.position,
      names,
      toDraw: table.to_draw,
      bottom: Math.max(
        this.start.hands.findIndex((hand) => !hand.includes(UNKNOWN)),
        0,
      ),
      turn: table.player,
      previous: table.tricks.at(-1),
      ...(moves && table.legal && { pick, lifted }),
    });
    const why = analysis ? [reasonsOf(analysis), lastDrawTable(analysis.last_draw)].filter(Boolean) : [];
    const played = this.record.moves ?? [];
    const disabled = !steps.length;
    const next = this.#next(table, names, [palette(pick), row(actions)], remark);
    return {
      felt,
      dock: [
        scroller("next", `next ${steps}`, question || next),
        toolbar(
          button("back", t("Back"), () => this.#goTo(steps.slice(0, -1)), { disabled, "data-repeats": true }),
          button("best", t("Best move"), () => this.#add(analysis?.turn ?? []), { ...PRIMARY, disabled: !analysis }),
          drawerButton("studying", t("Why?")),
        ),
      ],
      drawer: scroller(
        "panels",
        `panels ${steps}`,
        this.guess.element(names, analysis),
        why.length > 0 && panel(t("Why"), why),
        !disabled &&
          panel(
            null,
            row(note(t("Played:")), played.map(moveToken)),
            toolbar(button("rewind", t("To the start"), () => this.#goTo([]))),
          ),
      ),
    };
  }

  /** A seat whose hand was known until it drew an unknown card. @param {Engine.Table} table */
  #drawerOf({ position: { hands, leader }, unseen, over }) {
    const order = hands.map((_hand, steps) => seatAfter(leader, hands.length, steps));
    return over || !unseen.length
      ? undefined
      : order.find((seat) => !this.start.hands[seat].includes(UNKNOWN) && hands[seat].includes(UNKNOWN));
  }

  /** @param {string[]} steps */
  #add(steps) {
    if (this.isFresh) this.#goTo([...this.steps, ...steps]);
  }

  /** @param {string[]} steps */
  #goTo(steps) {
    this.go({ steps, supposed: [] });
  }

  /**
   * @param {Engine.Table} table @param {string[]} names @param {Child} deck For a hand that is hidden.
   * @param {Child} remark
   */
  #next(table, names, deck, remark) {
    const { analysis, guess } = this;
    const heading = (/** @type {string} */ text) => html("h2", {}, text);
    if (table.player === null)
      return heading(table.winner === null ? t("A draw.") : t("{name} wins.", { name: names[table.winner] }));
    const seat = this.#drawerOf(table);
    if (seat !== undefined) {
      const choose = (/** @type {string} */ card) => this.#add([drawStep(seat, table.tricks.length - 1, card)]);
      return [
        heading(t("Which card does {name} draw?", { name: names[seat] })),
        palette({ cards: table.unseen, choose }),
      ];
    }
    const name = names[table.player];
    if (!table.legal) return [heading(t("What does {name} play?", { name })), deck];
    const longer = button("longer", t("Think longer"), () => this.go({}, LONG_LOOK_MS));
    return [
      html("h2", { class: "unseen" }, t("Moves of {name}", { name })),
      remark,
      guess.remark(),
      !analysis && guess.fits && progressBar(t("Analysing…")),
      analysis && [
        ranking(analysis, (/** @type {string[]} */ turn) => this.#add(turn)),
        analysis.method !== "exact" && box("row", longer),
      ],
    ];
  }
}
