// A review, of one deal or of several, as both the report and the page show it.

/** @import {Grade} from "./grades.js" */
/** @import {QuizState} from "./quiz.js" */

import { moveName, UNKNOWN } from "../game/names.js";
import { capitalised, folded, phrase, t } from "../text/language.js";
import {
  box,
  button,
  focusBar,
  html,
  note,
  PRIMARY,
  panel,
  scroller,
  speak,
  toolbar,
  warning,
  within,
} from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { barTitle, drawerButton, drawSheet, drawStage, picker } from "../ui/layouts.js";
import { fortune, resultText, withYou } from "../ui/results.js";
import { marksOf, tableElement } from "../ui/table.js";
import { betterTurn, FAULTS, faultsOf, gradeName, shownGrade } from "./grades.js";
import { graphElement } from "./graph.js";
import { movesTable } from "./moves.js";
import { canBeTried, newQuiz, Quiz } from "./quiz.js";
import { beliefsPanel, positionSeen, seenBy, tableAt } from "./seen.js";
import { matchOf, seriesPanel } from "./series.js";
import { accountOf, legendPanel, playersPanel } from "./summary.js";
import { detailsOf, reasonsFor, verdictLine } from "./verdict.js";

/**
 * A review may name, as `x_side`, the player whom it concerns.
 * @typedef {(Engine.Review | Engine.SeriesReview) & {x_side?: string}} Reviewed
 *
 * @typedef {object} ReviewState
 * @property {number} deal
 * @property {number | null} step Null before the first move is looked at. Nothing then gives the quiz away.
 * @property {string | null} side The name of the player at the bottom.
 * @property {Grade} severity
 * @property {boolean} fair Whether to hide what the mover could not see.
 * @property {"move" | "moves" | "summary"} tab
 * @property {QuizState | null} quiz
 *
 * @typedef {object} Options
 * @property {Partial<ReviewState>} [state] Where the reader was.
 * @property {(state: ReviewState) => void} [onChange]
 * @property {string | null} [reader] The name of the player to call "you".
 * @property {(inner: Child) => Child} [bar] Adds the page's own buttons.
 * @property {(position: Engine.Position) => void} [analyse] Where there is an engine.
 * @property {(principle: string) => void} [learn] Where there is a guide.
 */

/** @type {ReviewState} */
const START = { deal: 0, step: null, side: null, severity: null, fair: false, tab: "move", quiz: null };
const SWIPE_PIXELS = 40;

/** The only one whose hand was noted, or else whoever has most to learn from it. @param {Engine.Review} deal */
function seatConcerned({ positions, players }) {
  const noted = [...players.keys()].filter((seat) => !positions[0].hands[seat].includes(UNKNOWN));
  return (noted.length ? noted : [...players.keys()]).sort(
    (one, other) => players[one].own_errors - players[other].own_errors,
  )[0];
}

export class ReviewView {
  /** @param {HTMLElement} root @param {Reviewed} review @param {Options} options */
  constructor(root, review, options = {}) {
    this.root = root;
    this.review = review;
    this.options = options;
    this.state = { ...START, ...options.state };
    this.deals = review.kind === "series" ? review.deals : [review];
    this.quiz = new Quiz(root, (quiz) => this.update({ quiz }), this.draw);
  }

  get deal() {
    return this.deals[this.state.deal];
  }

  /** The seat at the bottom. */
  get seat() {
    const seats = [this.state.side, this.review.x_side].map((name) => this.deal.names.indexOf(name ?? ""));
    return seats.find((seat) => seat >= 0) ?? seatConcerned(this.deal);
  }

  get #me() {
    const seat = this.deal.names.indexOf(this.options.reader ?? "");
    return seat < 0 ? null : seat;
  }

  get #names() {
    return withYou(this.deal.names, this.#me);
  }

  /** @param {Partial<ReviewState>} changes */
  update(changes) {
    Object.assign(this.state, changes);
    this.options.onChange?.(this.state);
    this.draw();
  }

  /** Before the first move comes the result. @param {number} wanted */
  goTo = (wanted) => {
    const { moves, result } = this.deal;
    const step = wanted < 0 ? null : Math.min(wanted, moves.length);
    this.update({ step });
    const entry = moves[step ?? -1];
    speak(entry ? `${this.#names[entry.player]}, ${moveName(entry.move)}, ${gradeName(shownGrade(entry))}` : result);
  };

  /** For the document's `keydown`. @param {KeyboardEvent} event */
  onKey = (event) => {
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isTyped = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (!this.deal || this.state.quiz || isModified || isTyped) return;
    const step = this.state.step ?? -1;
    const target = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: this.deal.moves.length }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.goTo(target);
  };

  draw = () => {
    const { deal, root, state, options } = this;
    if (!deal)
      return drawSheet(root, {
        kind: "waiting",
        body: [panel(null, note(t("There is no deal to review."))), this.#series()],
      });
    if (state.quiz) return this.quiz.draw(deal, this.#names, state.quiz);
    const bar = (options.bar ?? ((inner) => inner))([this.#dealPicker(), this.#sidePicker()]);
    drawStage(root, { kind: "review", bar, felt: this.#table(), dock: this.#dock(), drawer: this.#drawer() });
    this.#keepMoveInSight();
  };

  /** scrollIntoView would move the graph out of sight, where the two scroll together. */
  #keepMoveInSight() {
    const [list, move] = within(this.root, '.moves, .moves [aria-current="true"]');
    if (!move) return;
    const [frame, { top, bottom }] = [list.getBoundingClientRect(), move.getBoundingClientRect()];
    list.scrollTop += Math.min(top - frame.top, 0) + Math.max(bottom - frame.bottom, 0);
  }

  #dealPicker() {
    if (this.review.kind !== "series") return barTitle(t("Review"));
    /** @type {[number, string][]} */
    const choices = this.deals.map(({ label }, index) => [index, label]);
    return picker("deal", t("Deal to review"), choices, this.state.deal, (deal) => this.update({ deal, step: null }));
  }

  #sidePicker() {
    const { names } = this.deal;
    /** @type {[string, string][]} */
    const choices = names.map((name, seat) => [name, this.#names[seat]]);
    return picker("side", t("From the side of"), choices, names[this.seat], (side) => this.update({ side }));
  }

  #table() {
    const { deal, seat } = this;
    const { step, fair } = this.state;
    const view = { ...tableAt(deal, step ?? 0), names: this.#names, bottom: seat };
    const entry = deal.moves[step ?? -1];
    if (step === null || (fair && entry)) view.position = seenBy(view.position, entry?.player ?? seat);
    const better = entry && betterTurn(entry);
    const marks = entry && {
      ...marksOf([entry.move], view.position, entry.player, FAULTS.includes(entry.grade) ? "wrong" : "played"),
      ...marksOf(better ?? [], view.position, entry.player, "better"),
    };
    const table = tableElement({ ...view, marks });
    let start = Number.NaN;
    table.classList.add("swipeable");
    table.onpointerdown = ({ clientX }) => {
      start = clientX;
    };
    table.onpointerup = ({ clientX }) => {
      if (Math.abs(clientX - start) > SWIPE_PIXELS) this.goTo((step ?? -1) - Math.sign(clientX - start));
    };
    return table;
  }

  #result() {
    const { deal } = this;
    const byChouine = deal.moves.at(-1)?.move === "chouine";
    const text = deal.over && this.#me !== null ? resultText(deal, byChouine, deal.names, this.#me) : deal.result;
    return html("h2", { class: ["result", fortune(deal.winner, this.#me)] }, text);
  }

  /** What is said of the deal as a whole. */
  #overview() {
    const { deal, review } = this;
    const distinct = (/** @type {string[]} */ texts) => [...new Set(texts)].filter(Boolean);
    const strength = review.players.find(({ name }) => folded(name) === folded(deal.names[this.seat]))?.strength;
    const match = review.kind === "series" && matchOf(review, this.state.deal);
    return [
      distinct([...review.warnings, ...deal.warnings]).map((text) => warning(capitalised(text))),
      html(
        "p",
        {},
        phrase("{name}: {account}", {
          name: html("bdi", {}, this.#names[this.seat]),
          account: accountOf(deal, this.seat),
        }),
      ),
      match && note(match.text),
      strength && html("p", { class: "strength" }, strength.text),
      distinct([review.comment, deal.comment]).map((text) => html("blockquote", {}, text)),
    ];
  }

  #dock() {
    const { deal, seat, goTo } = this;
    const step = this.state.step ?? -1;
    const entry = deal.moves[step];
    const own = faultsOf(deal, this.state.severity, seat);
    const faults = own.length ? own : faultsOf(deal, this.state.severity);
    const questions = own.filter((index) => canBeTried(deal, index));
    const nextFault = () => goTo(faults.find((index) => index > step) ?? faults[0]);
    const repeats = { "data-repeats": true };
    return [
      box(
        "stepper",
        iconButton("back", "back", t("Previous move"), () => goTo(step - 1), { ...repeats, disabled: step < 0 }),
        box("verdict", entry ? verdictLine(entry, this.#names[entry.player]) : this.#result()),
        iconButton("next", "next", t("Next move"), () => goTo(step + 1), {
          ...repeats,
          disabled: step === deal.moves.length,
        }),
      ),
      scroller("why", `why ${this.state.deal} ${step}`, entry ? reasonsFor(entry) : this.#overview()),
      focusBar(
        button("fault", t("Next fault"), nextFault, { ...PRIMARY, ...repeats, disabled: !faults.length }),
        button(
          "quiz",
          t("Try again ({count})", { count: questions.length }),
          () => this.update({ quiz: newQuiz(questions) }),
          {
            disabled: !questions.length,
          },
        ),
        drawerButton("review", t("Details")),
      ),
    ];
  }

  #drawer() {
    const { deal, review, state } = this;
    const tab = state.tab === "move" && !deal.moves[state.step ?? -1] ? "summary" : state.tab;
    /** @type {[ReviewState["tab"], string][]} */
    const titles = [
      ["move", t("This move")],
      ["moves", t("All the moves")],
      ["summary", t("Summary")],
    ];
    const hasMove = Boolean(deal.moves[state.step ?? -1]);
    // A wide window always shows the moves, and beside them one of the other two.
    const beside = hasMove && tab !== "summary" ? "move" : "summary";
    const tabs = titles.map(([name, title]) =>
      button(`tab-${name}`, title, () => this.update({ tab: name }), {
        class: ["button", `for-${name}`, name === beside && "beside"],
        "aria-pressed": name === tab,
        disabled: name === "move" && !hasMove,
      }),
    );
    const pane =
      beside === "move"
        ? this.#movePane(state.step ?? 0)
        : [playersPanel(deal, this.#names), this.#series(), legendPanel(review.thresholds, deal.names.length > 2)];
    const place = beside === "move" ? `move ${state.step}` : "summary";
    return box(
      ["panes", tab === "moves" && "on-moves"],
      box("tabs toolbar", tabs),
      this.#movesPane(),
      scroller("panels", place, pane),
    );
  }

  /** @param {number} step */
  #movePane(step) {
    const { deal, state, options } = this;
    const position = positionSeen(deal, step);
    const analyse = () => position && options.analyse?.(position);
    const { principle } = deal.moves[step];
    const ways = toolbar(
      button("fair", t("Player's view"), () => this.update({ fair: !state.fair }), { "aria-pressed": state.fair }),
      options.analyse && button("to-analysis", t("Analyse this position"), analyse, { disabled: !position }),
    );
    const lesson =
      principle &&
      options.learn &&
      toolbar(button("to-principle", t("See the principle"), () => options.learn?.(principle)));
    return [panel(null, detailsOf(deal, step, lesson), ways), beliefsPanel(deal, step)];
  }

  #movesPane() {
    const { deal, state, goTo } = this;
    /** @type {[Grade, string][]} */
    const severities = [
      [null, t("Every trick")],
      ["inaccuracy", t("All faults")],
      ["mistake", t("Mistakes and worse")],
      ["blunder", t("Blunders")],
    ];
    const turning = deal.turning_point?.move;
    return html(
      "section",
      { class: "panel course", "data-scroll": "course", "aria-label": t("All the moves") },
      graphElement(deal, this.seat, state.step, goTo),
      toolbar(
        picker("severity", t("Severity"), severities, state.severity, (severity) => this.update({ severity })),
        turning != null && button("turning-point", t("Turning point"), () => goTo(turning)),
      ),
      scroller("moves", `moves ${state.deal}`, movesTable(deal, this.#names, state, goTo)),
    );
  }

  #series() {
    return this.review.kind === "series" && seriesPanel(this.review, (deal) => this.update({ deal, step: null }));
  }
}
