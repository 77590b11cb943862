// The screen for training: choose what to work on, then one exercise after another.

import { Chooser } from "../shared/chooser.js";
import { button, html, note, panel, redraw, speak, toolbar } from "../shared/dom.js";
import { capitalised, language, t } from "../shared/language.js";
import { about, ask } from "../page/api.js";
import { allDeals, namesOf } from "../page/deals.js";
import { unlessRefused } from "../page/errors.js";
import { fields, menu } from "../page/forms.js";
import { keepHere, recallHere } from "../page/storage.js";
import { run } from "../page/tasks.js";
import { exerciseElement } from "./exercise.js";
import { allMissed, forgetMissed, identityOf, isDue, noteAnswer } from "./missed.js";
import { playerMenu, playersIn } from "./sources.js";
import { nextExercise } from "./supply.js";
import { themeNames } from "./themes.js";

const LEVELS = [1, 2, 3, 4, 5];
const MOST_SEEN = 200;
const USUAL = { source: "new", theme: null, level: null, preset: null };
/** A sitting that is `begun` and has no `exercise` is looking for one. See supply.js for the rest. */
const FRESH = { begun: false, exercise: null, answer: null, queue: [], seen: [], searched: [], right: 0, tried: 0 };

const savedSitting = () => ({ ...FRESH, choice: USUAL, ...recallHere("training", {}) });

export function trainOn(theme) {
  keepHere("training", {
    ...FRESH,
    begun: true,
    choice: { ...savedSitting().choice, source: "new", theme, level: null },
  });
  location.hash = "train";
}

export class TrainScreen {
  /** Whether the last search found nothing. */
  ranOut = false;
  chooser = new Chooser(
    (move) => this.#answer(move),
    () => this.#draw(),
    { impartial: true },
  );

  constructor(root) {
    this.root = root;
  }

  open = async (signal) => {
    this.version = await about(signal);
    this.sitting = savedSitting();
    this.chooser.card = null;
    while (this.sitting.begun && !(this.sitting.exercise && (await this.#lay(signal)))) {
      const next = await nextExercise(this.sitting, () => redraw(this.root, this.#searching()), signal);
      this.ranOut = !next.exercise;
      this.#save({ ...next, answer: null, begun: !this.ranOut });
    }
    this.#draw();
  };

  /** False, and the exercise is dropped, if the engine refuses it: it may have come from an edited file. */
  async #lay(signal) {
    const { exercise } = this.sitting;
    this.table = await ask("apply", { position: exercise.position }, signal).catch(unlessRefused);
    if (!this.table?.legal?.includes(exercise.turn[0])) return forgetMissed(exercise) ?? false;
    const request = { texts: exercise.reasons, messages: exercise.messages ?? {} };
    const reasons =
      exercise.language === language() ? exercise.reasons : (await ask("translate", request, signal)).texts;
    this.worded = { ...exercise, reasons };
    return true;
  }

  #save(changes) {
    this.sitting = { ...this.sitting, ...changes };
    keepHere("training", this.sitting);
  }

  #go(changes) {
    this.#save(changes);
    this.ranOut = false;
    run(async (signal) => {
      await this.open(signal);
      if ("exercise" in changes) scrollTo(0, 0);
    });
  }

  #leave = () => this.#go({ ...FRESH });

  #answer(move) {
    const { exercise, answer, seen, right, tried } = this.sitting;
    if (answer || !exercise) return;
    const isRight = exercise.answers.includes(move);
    this.chooser.card = null;
    this.#save({
      answer: { move, due: noteAnswer(exercise, isRight) },
      seen: [...seen, identityOf(exercise)].slice(-MOST_SEEN),
      right: right + Number(isRight),
      tried: tried + 1,
    });
    this.#draw();
    speak(this.root.querySelector(".status").textContent);
  }

  #draw() {
    if (!this.sitting.begun) return redraw(this.root, this.#choosing());
    const actions = { giveUp: () => this.#answer(null), next: () => this.#go({ exercise: null }), leave: this.#leave };
    redraw(this.root, exerciseElement({ ...this.sitting, exercise: this.worded }, this.table, this.chooser, actions));
  }

  #searching() {
    const title =
      this.sitting.choice.source === "own" ? t("Looking through your deals…") : t("Looking for an exercise…");
    const content = [
      html("progress", { "aria-label": title }),
      note(t("A rare theme or difficulty takes longer.")),
      html("div", { class: "toolbar", "data-focus": true }, button("stop", t("Stop"), this.#leave)),
    ];
    return html("div", { class: "narrow" }, panel(title, content));
  }

  #choosing() {
    const { choice, right, tried } = this.sitting;
    const choose = (key, label, choices, disabled) =>
      menu(
        `train-${key}`,
        label,
        choices,
        choice[key],
        (value) => this.#go({ choice: { ...choice, [key]: value } }),
        disabled,
      );
    const sources = [
      ["new", t("New positions")],
      ["own", t("Mistakes from My deals")],
      ["missed", t("Those that I missed")],
    ];
    const levels = LEVELS.map((level) => [
      level,
      { 1: t("1, the easiest"), 5: t("5, the hardest") }[level] ?? `${level}`,
    ]);
    const presets = Object.keys(this.version.presets).map((name) => [name, capitalised(name)]);
    const players = playersIn(allDeals().filter(({ record }) => record));
    const missed = allMissed();
    const counts = { count: missed.length, due: missed.filter(isDue).length };
    const content = [
      html("p", {}, t("Positions with one clear idea. You have one try, and those that you miss come back later.")),
      fields(
        choose("source", t("Exercises"), sources),
        choose("theme", t("Theme"), [[null, t("Any theme")], ...Object.entries(themeNames())]),
        choose("level", t("Difficulty"), [[null, t("Any")], ...levels]),
        choice.source === "own" && players.length
          ? playerMenu(players, () => this.#go({}))
          : choose("preset", t("Rules"), presets, choice.source !== "new"),
      ),
      toolbar(
        button("train", t("Start training"), () => this.#go({ ...FRESH, begun: true }), { class: "button primary" }),
      ),
      this.ranOut && html("p", { class: "warning", role: "status" }, this.#ranOutText()),
      tried > 0 && note(t("Found at the first try: {score} of {count}.", { score: right, count: tried })),
      missed.length > 0 && note(t("Missed, and still to be learnt: {count}. Due now: {due}.", counts)),
    ];
    return html("div", { class: "narrow" }, panel(t("Train"), content));
  }

  #ranOutText() {
    const hasParty = allDeals().some((item) => item.record && namesOf(item).length > 2);
    const forTwo = t("Only deals for two give exercises.");
    return {
      new: t("No such exercise was found in time. Try again, or choose another difficulty."),
      own: `${t("No further clear mistake of this kind was found in My deals.")} ${hasParty ? forTwo : ""}`,
      missed: t("No missed exercise of this kind is left to try."),
    }[this.sitting.choice.source];
  }
}
