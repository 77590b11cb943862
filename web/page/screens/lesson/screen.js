// A short guided deal, for someone who has never played a trick game. The engine referees it like any other.

/** @import {TableView} from "../../ui/table.js" */

import { about, ask } from "../../engine/api.js";
import { splitMove } from "../../game/names.js";
import { menuButton } from "../../shell/menu.js";
import { goTo } from "../../shell/navigation.js";
import { run } from "../../shell/tasks.js";
import { keep, keepHere, recall, recallHere } from "../../store/preferences.js";
import { t } from "../../text/language.js";
import { callWords } from "../../ui/calls.js";
import { Chooser } from "../../ui/chooser.js";
import { button, focusBar, html, PRIMARY, speak } from "../../ui/dom.js";
import { defaultRules } from "../../ui/forms.js";
import { barTitle, drawStage } from "../../ui/layouts.js";
import { resultSheet } from "../../ui/results.js";
import { rulesButton } from "../../ui/rules.js";
import { marksOf, tableElement, withCardLaid } from "../../ui/table.js";
import { START, steps } from "./script.js";

const LEARNER = 0;
const BEGINNING = { index: 0, isPlayed: false };

export class LessonScreen {
  draw = () => {};
  chooser = new Chooser(
    () => this.#go({ ...this.place, isPlayed: true }),
    () => this.draw(),
  );

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.place = BEGINNING;
  }

  /** @type {Task} */
  open = async (signal) => {
    const rules = defaultRules(await about(signal));
    this.place = recallHere("lesson", BEGINNING);
    this.chooser.card = null;
    const script = steps();
    const step = script.at(this.place.index);
    const done = script.slice(0, this.place.index).flatMap(({ before, move, after }) => [before, move, after]);
    const moves = [...done, step?.before, ...(this.place.isPlayed ? [step?.move, step?.after] : [])].filter(Boolean);
    const apply = (/** @type {unknown[]} */ made) =>
      ask("apply", { position: { ...START, rules, moves: made }, view: LEARNER }, signal);
    const table = await apply(moves);
    const scene = this.place.isPlayed ? this.#endedTrick(await apply(moves.slice(0, -1)), table) : {};
    const text =
      (this.place.isPlayed ? step?.outcome : step?.text) ??
      t("The higher total wins. You know enough to play! The guide tells how to play well.");
    this.draw = () => this.#draw(table, scene, step?.move, text, rules);
    this.draw();
    speak(text);
  };

  /** @param {Engine.Table} before @param {Engine.Table} after @returns {Partial<TableView>} */
  #endedTrick({ view, player, to_draw: toDraw, tricks }, after) {
    const ended = after.tricks[tricks.length];
    const laid = withCardLaid(view ?? after.position, player ?? LEARNER, ended.cards[1]);
    return { position: { ...laid, points: after.points }, ended, toDraw, previous: tricks.at(-1), turn: null };
  }

  /** A move that ends no trick leads straight on. @param {typeof BEGINNING} place */
  #go({ index, isPlayed }) {
    const goesOn = isPlayed && !steps()[index].outcome;
    keepHere("lesson", goesOn ? { index: index + 1, isPlayed: false } : { index, isPlayed });
    run(this.open);
  }

  /**
   * @param {Engine.Table} table @param {Partial<TableView>} scene @param {string | undefined} wanted
   * @param {string} text @param {Engine.Rules} rules
   */
  #draw(table, scene, wanted, text, rules) {
    const { index, isPlayed } = this.place;
    const [position, names, count] = [table.view ?? table.position, [t("You"), t("Computer")], steps().length];
    const move = isPlayed ? undefined : wanted;
    // With the bare card among them, the announcement is asked as in a game. Only the one being taught is taken.
    const offer = move && this.chooser.offer([...new Set([move, splitMove(move).card ?? move])], null, table.offers);
    if (offer && move === "exchange")
      Object.assign(offer.pick, { cards: [`7${position.trump}`], choose: this.chooser.onMove });
    const felt = tableElement({
      position,
      names,
      bottom: LEARNER,
      toDraw: table.to_draw,
      turn: move ? LEARNER : null,
      previous: table.tricks.at(-1),
      actions: null,
      ...offer,
      ...scene,
      marks: move ? marksOf([move], position, LEARNER, "better") : {},
      calls: [move === "exchange" && callWords({ move: "au sept" })],
      sheet: index === count && resultSheet(table, names, LEARNER),
    });
    for (const bare of felt.querySelectorAll(`.asking [data-key="${this.chooser.card}"]`)) bare.remove();
    const back = () => this.#go({ index: isPlayed ? index : index - 1, isPlayed: false });
    const next = () => this.#go({ index: index + 1, isPlayed: false });
    const going = [
      button("onward", t("Continue"), next, { ...PRIMARY, disabled: Boolean(move) }),
      button("back", t("Back"), back, { disabled: !index }),
    ];
    drawStage(this.root, {
      kind: "lesson",
      game: true,
      bar: [menuButton(), barTitle(t("A first deal"), ` · ${Math.min(index + 1, count)}/${count}`), rulesButton(rules)],
      felt,
      dock: [html("p", { class: "teaching" }, text), focusBar(index < count ? going : this.#ways())],
    });
  }

  #ways() {
    const leave = (/** @type {string} */ screen) => () => {
      keepHere("lesson", BEGINNING);
      if (!recall("settings")) keep("settings", { level: 1 });
      keepHere("lobby", true);
      goTo(screen);
    };
    return [
      button("to-the-guide", t("Read the guide"), leave("guide"), PRIMARY),
      button("to-a-game", t("Play"), leave("play")),
    ];
  }
}
