// A review, of one deal or of several, as both the report and the page show it.

import { button, html, note, panel, redraw, row, speak } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { moveName } from "../shared/names.js";
import { faultsOf, gradeName } from "./grades.js";
import { graphPanel } from "./graph.js";
import { movesPanel } from "./moves.js";
import { Quiz, newQuiz } from "./quiz.js";
import { replayControls, swipeableTable } from "./replay.js";
import { legendPanel, playersPanel } from "./summary.js";
import { verdictPanel } from "./verdict.js";

const START = { deal: 0, step: 0, severity: null, player: null, fair: false, quiz: null };

export class ReviewView {
  /** `state` is where the reader was, `onChange` is told where they go, and `actions` are more buttons. */
  constructor(root, review, { state = {}, onChange = () => {}, actions = () => [] } = {}) {
    Object.assign(this, { root, review, onChange, actions, state: { ...START, ...state } });
    this.deals = review.kind === "series" ? review.deals : [review];
    this.quiz = new Quiz((quiz) => this.update({ quiz }));
  }

  get deal() {
    return this.deals[this.state.deal];
  }

  update = (changes) => {
    const quizToggled = "quiz" in changes && !changes.quiz !== !this.state.quiz;
    Object.assign(this.state, changes);
    this.onChange(this.state);
    this.draw();
    if (quizToggled) scrollTo(0, 0);
  };

  goTo = (step) => {
    const { moves, names, result } = this.deal;
    if (step < 0 || step > moves.length) return;
    this.update({ step });
    const entry = moves[step];
    speak(entry ? `${names[entry.player]}, ${moveName(entry.move)}, ${gradeName(entry.grade)}` : result);
  };

  /** From the graph or the list, which on a small screen lie far below the table. */
  jumpTo = (step) => {
    this.goTo(step);
    const table = this.root.querySelector(".table");
    if (table.getBoundingClientRect().bottom < 0) table.scrollIntoView();
  };

  /** A handler for the document's `keydown`. */
  onKey = (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!this.deal || this.state.quiz || modified || event.target.closest("input, select, textarea")) return;
    const { step } = this.state;
    const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: this.deal.moves.length }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.goTo(target);
  };

  draw() {
    if (!this.deal) return redraw(this.root, panel(t("Review"), note(t("There is no deal to review."))));
    if (this.state.quiz) return redraw(this.root, this.quiz.element(this.deal, this.state.quiz));
    const scrolled = this.root.querySelector(".moves")?.scrollTop ?? 0;
    redraw(this.root, this.#page());
    this.#keepCurrentMoveInSight(scrolled);
  }

  #page() {
    const { deal, state, goTo, jumpTo, update, review } = this;
    const faults = faultsOf(deal.moves, state);
    const left = [
      swipeableTable(deal, state, goTo),
      replayControls(deal, state, faults, goTo, update),
      graphPanel(deal, state.step, faults, jumpTo),
    ];
    const right = [verdictPanel(deal, state.step), movesPanel(deal, state, update, jumpTo)];
    return html(
      "div",
      { class: "stack review" },
      this.#heading(faults),
      html(
        "div",
        { class: "columns replay" },
        [left, right].map((side) => html("div", { class: "stack" }, side)),
      ),
      playersPanel(t("Skill and luck"), deal.players),
      review !== deal && playersPanel(t("Over all the deals"), review.players),
      legendPanel(review.thresholds),
    );
  }

  #heading(faults) {
    const { deal, review } = this;
    const turn = deal.turning_point;
    const quiz = () => this.update({ quiz: newQuiz(faults) });
    const distinct = (texts) => [...new Set(texts)].filter(Boolean);
    return html(
      "section",
      { class: "panel heading" },
      html(
        "div",
        {},
        review !== deal && [review.matches.map(({ text }) => html("p", {}, text)), this.#dealMenu()],
        html("h2", {}, deal.result),
        distinct([review.comment, deal.comment]).map((text) => html("blockquote", {}, text)),
        turn && html("p", {}, turn.text),
        distinct([...review.warnings, ...deal.warnings]).map((text) => note(capitalised(text))),
      ),
      row(
        button("quiz", t("Try again ({count})", { count: faults.length }), quiz, {
          class: "button primary",
          disabled: !faults.length,
        }),
        Number.isInteger(turn?.move) && button("turning-point", t("Turning point"), () => this.goTo(turn.move)),
        this.actions(),
      ),
    );
  }

  #dealMenu() {
    const option = ({ label }, index) => html("option", { value: index }, label);
    const onchange = (event) => this.update({ deal: Number(event.target.value), step: 0 });
    const attributes = { class: "button", "data-key": "deal", "aria-label": t("Deal to review"), onchange };
    return html("select", { ...attributes, value: this.state.deal }, this.deals.map(option));
  }

  // scrollIntoView would move the whole page too.
  #keepCurrentMoveInSight(scrolled) {
    const list = this.root.querySelector(".moves");
    if (!list) return;
    const line = list.querySelector('[aria-current="true"]');
    const least = line ? line.offsetTop + line.offsetHeight - list.clientHeight : 0;
    list.scrollTop = Math.min(Math.max(scrolled, least), line?.offsetTop ?? scrolled);
  }
}
