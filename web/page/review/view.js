// A review, of one deal or of several, as both the report and the page show it.

import { beliefsPanel, positionSeen } from "../coach/seen.js";
import { button, html, note, panel, redraw, row, speak } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { moveName } from "../shared/names.js";
import { faultsOf, gradeName } from "./grades.js";
import { graphPanel } from "./graph.js";
import { movesPanel } from "./moves.js";
import { Quiz, canBeTried, newQuiz } from "./quiz.js";
import { replayControls, swipeableTable } from "./replay.js";
import { seriesPanel } from "./series.js";
import { legendPanel, playersPanel } from "./summary.js";
import { verdictPanel } from "./verdict.js";

/** While a deal is `covered`, nothing on show gives away its quiz. */
const START = { deal: 0, step: 0, severity: null, player: null, fair: false, quiz: null, covered: true };

export class ReviewView {
  /**
   * `state` is where the reader was, `onChange` is told where they go, and `actions` are more buttons.
   * Where there is an engine, `analyse` takes a position to study.
   */
  constructor(root, review, { state = {}, onChange = () => {}, actions = () => [], analyse = null } = {}) {
    Object.assign(this, { root, review, onChange, actions, analyse, state: { ...START, ...state } });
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

  goTo = (wanted) => {
    const { moves, names, result } = this.deal;
    const step = Math.min(Math.max(wanted, 0), moves.length);
    this.update({ step, covered: false });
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
    if (!this.deal)
      return redraw(
        this.root,
        html(
          "div",
          { class: "stack review" },
          panel(t("Review"), note(t("There is no deal to review."))),
          this.#series(),
        ),
      );
    if (this.state.quiz) return redraw(this.root, this.quiz.element(this.deal, this.state.quiz));
    const scrolled = this.root.querySelector(".moves")?.scrollTop ?? 0;
    redraw(this.root, this.#page());
    this.#keepCurrentMoveInSight(scrolled);
  }

  #page() {
    const { deal, goTo, jumpTo, update, review } = this;
    const faults = faultsOf(deal.moves, this.state);
    const questions = faults.filter((index) => canBeTried(deal, index));
    const state = { ...this.state, covered: this.state.covered && questions.length > 0 };
    const left = [
      swipeableTable(deal, state, goTo),
      replayControls(deal, state, faults, goTo, update, this.#analyseButton(state)),
      !state.covered && beliefsPanel(deal, state.step),
      graphPanel(deal, state, faults, jumpTo),
    ];
    const right = state.covered
      ? [this.#cover()]
      : [verdictPanel(deal, state.step), movesPanel(deal, state, update, jumpTo)];
    return html(
      "div",
      { class: "stack review" },
      this.#heading(questions),
      html(
        "div",
        { class: "columns replay" },
        [left, right].map((side) => html("div", { class: "stack" }, side)),
      ),
      playersPanel(deal.players, !state.covered && deal.turning_point),
      this.#series(),
      legendPanel(review.thresholds, deal.names.length > 2),
    );
  }

  #analyseButton({ step, covered }) {
    const position = !covered && positionSeen(this.deal, step);
    const analyse = () => this.analyse(position);
    return this.analyse && button("to-analysis", t("Analyse this position"), analyse, { disabled: !position });
  }

  #series() {
    return this.review.kind === "series" && seriesPanel(this.review, this.#openDeal);
  }

  #openDeal = (deal) => {
    const { player } = this.state; // the deals of an evening may not all have that seat
    this.update({ deal, step: 0, covered: true, player: player < this.deals[deal].names.length ? player : null });
    scrollTo(0, 0);
  };

  #cover() {
    return panel(
      t("The moves and their answers"),
      html("p", {}, t("They are hidden for now, so that you can look for the better moves yourself.")),
      row(button("uncover", t("Show the review"), () => this.goTo(0))),
    );
  }

  /** One for each player with faults. */
  #quizButtons(faults) {
    const { moves, names } = this.deal;
    const stepsOf = (seat) => faults.filter((index) => moves[index].player === seat);
    const quizzes = names.map((name, seat) => ({ name, steps: stepsOf(seat) }));
    const wanted = quizzes.filter(({ steps }) => steps.length);
    const quiz = ({ name, steps }, order) => {
      const values = { name, count: steps.length };
      const label = wanted.length > 1 ? t("Try again as {name} ({count})", values) : t("Try again ({count})", values);
      const attributes = { class: "button primary", disabled: !steps.length };
      return button(order ? `quiz-${order}` : "quiz", label, () => this.update({ quiz: newQuiz(steps) }), attributes);
    };
    return (wanted.length ? wanted : [{ steps: [] }]).map(quiz);
  }

  #heading(faults) {
    const { deal, review } = this;
    const turn = deal.turning_point;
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
        distinct([...review.warnings, ...deal.warnings]).map((text) =>
          html("p", { class: "warning" }, capitalised(text)),
        ),
      ),
      row(
        this.#quizButtons(faults),
        Number.isInteger(turn?.move) && button("turning-point", t("Turning point"), () => this.goTo(turn.move)),
        this.actions(),
      ),
    );
  }

  #dealMenu() {
    const option = ({ label }, index) => html("option", { value: index }, label);
    const onchange = (event) => this.#openDeal(Number(event.target.value));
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
