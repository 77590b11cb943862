// The screen for training: choose what to work on, do a sitting of exercises, and see how it went.

/** @import {Player} from "../../store/players.js" */
/** @import {Shown} from "./exercise.js" */
/** @import {Choice, Sitting} from "./sitting.js" */

import { about, ask, translated } from "../../engine/api.js";
import { unlessRefused } from "../../engine/errors.js";
import { takeParcel } from "../../shell/navigation.js";
import { errand, run } from "../../shell/tasks.js";
import { allMissed, forgetMissed, identityOf, isDue, noteAnswer } from "../../store/missed.js";
import { allParts, chosenPlayer, playerChoices, playersIn } from "../../store/players.js";
import { keep } from "../../store/preferences.js";
import { capitalised, language, t } from "../../text/language.js";
import { Chooser } from "../../ui/chooser.js";
import { button, focusBar, html, note, PRIMARY, panel, speak, warning } from "../../ui/dom.js";
import { fields, menu } from "../../ui/forms.js";
import { drawSheet, progressBar, setDrawer } from "../../ui/layouts.js";
import { drawExercise } from "./exercise.js";
import { explain } from "./explanation.js";
import { followPlayer, freshSitting, LENGTH, LEVELS, playersLevel, savedSitting, saveSitting } from "./sitting.js";
import { summaryPanel } from "./summary.js";
import { nextExercise } from "./supply.js";
import { themeNames } from "./themes.js";

export class TrainScreen {
  sitting = savedSitting();
  /** @type {Shown | null} */
  shown = null;
  /** @type {AbortController | null} */
  explaining = null;
  /** Whether the last search found nothing. */
  ranOut = false;
  chooser = new Chooser(
    (move) => this.#answer(move),
    () => this.#drawExercise(),
    { impartial: true },
  );

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @type {Task} */
  open = async (signal) => {
    const { drill } = takeParcel();
    if (drill) saveSitting(freshSitting({ source: "new", theme: drill, level: null, preset: null }, true));
    this.sitting = savedSitting();
    this.explaining?.abort();
    this.shown = this.chooser.card = null;
    while (this.sitting.begun && !(await this.#lay(signal))) {
      const next = await nextExercise(this.sitting, () => this.#drawSearch(), signal);
      signal.throwIfAborted();
      this.ranOut = !next.exercise;
      this.#save({ ...next, answer: null, begun: !this.ranOut });
    }
    if (!this.sitting.begun) return this.sitting.results.length ? this.#drawSummary() : this.#drawChoice(signal);
    this.#drawExercise();
    this.#explain();
  };

  /**
   * False, and the exercise is dropped, if the engine refuses it: it may have come from an edited file.
   * @param {AbortSignal} signal
   */
  async #lay(signal) {
    const { exercise } = this.sitting;
    if (!exercise) return false;
    const table = await ask("apply", { position: exercise.position }, signal).catch(unlessRefused);
    if (!table?.legal?.includes(exercise.turn[0])) {
      await forgetMissed(exercise);
      return false;
    }
    const texts = exercise.house_rules ?? []; // the release kept none
    const houseRules =
      exercise.language === language() ? texts : await translated(texts, exercise.messages ?? {}, signal);
    this.shown = { exercise, table, houseRules, explanation: null, along: null };
    return true;
  }

  /** @param {Partial<Sitting>} changes */
  #save(changes) {
    this.sitting = saveSitting({ ...this.sitting, ...changes });
  }

  /** @param {Partial<Sitting>} changes */
  #go(changes) {
    this.#save(changes);
    this.ranOut = false;
    setDrawer("training", false);
    run(this.open);
  }

  #end = () => this.#go({ begun: false, exercise: null, answer: null });

  /** The colour comes at once, and the reasons when the engine has them. @param {string | null} move */
  #answer(move) {
    const { exercise, answer, seen, results, isBack } = this.sitting;
    if (answer || !exercise) return;
    const isRight = exercise.answers.includes(move ?? "");
    const result = { theme: exercise.theme, isRight, isRepeat: isBack };
    if (!isBack) followPlayer(exercise.level, isRight);
    this.chooser.card = null;
    this.#save({ answer: { move, due: null }, seen: [...seen, identityOf(exercise)], results: [...results, result] });
    setDrawer("training", false);
    this.#drawExercise();
    speak(this.root.querySelector(".status")?.textContent);
    errand(async () => {
      const due = await noteAnswer(exercise, isRight);
      if (this.sitting.exercise !== exercise) return;
      this.#save({ answer: { move, due } });
      this.#explain();
    });
  }

  #explain() {
    const [{ shown }, { answer }] = [this, this.sitting];
    if (!shown || !answer) return;
    this.explaining = errand(async (signal) => {
      shown.explanation = await explain(shown.exercise, answer.move, signal);
      this.#drawExercise();
    });
  }

  #drawExercise() {
    const { shown, sitting } = this;
    if (!shown) return;
    const follow = (/** @type {number} */ length) =>
      run(async (signal) => {
        const position = { ...shown.exercise.position, moves: shown.explanation?.line.slice(0, length) };
        shown.along = { table: await ask("apply", { position }, signal), length };
        this.#drawExercise();
      });
    const next = () => (sitting.results.length < LENGTH ? this.#go({ exercise: null, answer: null }) : this.#end());
    drawExercise(this.root, sitting, shown, this.chooser, {
      giveUp: () => this.#answer(null),
      next,
      end: this.#end,
      follow,
    });
  }

  #drawSearch() {
    const title =
      this.sitting.choice.source === "own" ? t("Looking through your deals…") : t("Looking for an exercise…");
    const body = panel(title, progressBar(title), note(t("A rare theme or difficulty takes longer.")));
    drawSheet(this.root, { kind: "waiting", body, foot: focusBar(button("stop", t("Stop"), this.#end)) });
  }

  #ranOutWarning() {
    const texts = {
      new: t("No such exercise was found in time. Try again, or choose another difficulty."),
      own: t("No further clear mistake of this kind was found in My deals."),
      missed: t("No missed exercise of this kind is left to try."),
    };
    return this.ranOut && warning(texts[this.sitting.choice.source]);
  }

  #drawSummary() {
    const { choice, searched } = this.sitting;
    const drill = (/** @type {string} */ theme) => this.#go(freshSitting({ ...choice, source: "new", theme }, true));
    const foot = focusBar(
      button(
        "train",
        t("Another sitting"),
        () => this.#go({ ...freshSitting(choice, true), searched, queue: this.sitting.queue }),
        PRIMARY,
      ),
      button("choose", t("Other exercises"), () => this.#go(freshSitting(choice, false))),
    );
    drawSheet(this.root, { kind: "waiting", body: [summaryPanel(this.sitting, drill), this.#ranOutWarning()], foot });
  }

  /** @param {Player[]} players */
  #playerMenu(players) {
    const choose = (/** @type {string} */ name) => {
      keep("whose", name);
      this.#go({});
    };
    return menu("whose", t("Player"), playerChoices(players), chosenPlayer(players).name, choose);
  }

  /** @param {AbortSignal} signal */
  async #drawChoice(signal) {
    const { theme } = this.sitting.choice;
    const choice = { ...this.sitting.choice, theme: theme && theme in themeNames() ? theme : null };
    const [{ presets }, missed] = await Promise.all([about(signal), allMissed()]);
    const players = choice.source === "own" ? playersIn(await allParts(signal)) : [];
    signal.throwIfAborted();
    /** @type {(key: keyof typeof choice, label: string, choices: unknown[][], disabled?: boolean) => Child} */
    const choose = (key, label, choices, disabled) =>
      menu(
        `train-${key}`,
        label,
        choices,
        choice[key],
        (/** @type {unknown} */ value) => this.#go({ choice: { ...choice, [key]: value } }),
        disabled,
      );
    const sources = Object.entries({
      new: t("New positions"),
      own: t("Mistakes from My deals"),
      missed: t("Those that I missed"),
    });
    const usual = choice.source === "new" ? t("Mine: {level}", { level: playersLevel() }) : t("Any");
    const levels = LEVELS.map((level) => [
      level,
      { 1: t("1, the easiest"), 5: t("5, the hardest") }[level] ?? `${level}`,
    ]);
    const rules = Object.keys(presets).map((name) => [name, capitalised(name)]);
    const counts = { count: missed.length, due: missed.filter(isDue).length };
    const body = panel(
      t("Train"),
      html("p", {}, t("Ten positions, one try each. Those that you miss come back later.")),
      this.#ranOutWarning(),
      fields(
        choose("source", t("Exercises"), sources),
        choose("theme", t("Theme"), [[null, t("Any theme")], ...Object.entries(themeNames())]),
        choose("level", t("Difficulty"), [[null, usual], ...levels]),
        players.length ? this.#playerMenu(players) : choose("preset", t("Rules"), rules, choice.source !== "new"),
      ),
      missed.length > 0 && note(t("Missed, and still to be learnt: {count}. Due now: {due}.", counts)),
    );
    const foot = focusBar(
      button("train", t("Start training"), () => this.#go(freshSitting(choice, true)), PRIMARY),
      html("a", { class: "button", href: "#guide" }, t("Read the guide")),
    );
    drawSheet(this.root, { kind: "choosing", body, foot });
  }
}
