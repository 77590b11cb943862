// One exercise: the table and the question, then after one try the answer and why.

/** @import {Exercise} from "../../store/missed.js" */
/** @import {Chooser} from "../../ui/chooser.js" */
/** @import {Explanation} from "./explanation.js" */
/** @import {Sitting} from "./sitting.js" */

import { goTo, openAnalysis } from "../../shell/navigation.js";
import { language, phrase, t } from "../../text/language.js";
import { answered } from "../../ui/answers.js";
import { moveToken, turnToken } from "../../ui/cards.js";
import { box, button, focusBar, html, note, PRIMARY, panel, scroller, toolbar, warning } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { drawerButton, drawStage, progressBar, status } from "../../ui/layouts.js";
import { reasonsList } from "../../ui/reasons.js";
import { rulesButton } from "../../ui/rules.js";
import { tableElement } from "../../ui/table.js";
import { playedCards } from "../../ui/tricks.js";
import { LENGTH } from "./sitting.js";
import { themeName } from "./themes.js";

/**
 * @typedef {object} Shown
 * @property {Exercise} exercise
 * @property {Engine.Table} table
 * @property {string[]} houseRules
 * @property {Explanation | null} explanation
 * @property {{table: Engine.Table, length: number} | null} along The table after so many moves of the line.
 *
 * @typedef {{giveUp: () => void, next: () => void, end: () => void, follow: (length: number) => void}} Actions
 */

const HOUR = 3_600_000;

/** @param {Exercise} exercise @param {string | null} move */
function verdict({ answers, turn }, move) {
  if (!move) return status(null, phrase("The answer: {turn}.", { turn: turnToken(turn) }));
  const values = { move: move === turn[0] ? turnToken(turn) : moveToken(move), turn: turnToken(turn) };
  if (move === turn[0]) return status("right", phrase("Yes: {move} is the best move.", values));
  if (answers.includes(move)) return status("right", phrase("Yes: {move} is right too.", values));
  return status("wrong", phrase("No, not {move}. The answer: {turn}.", values));
}

/** @param {number} due */
function comeback(due) {
  const hours = (due - Date.now()) / HOUR;
  if (hours < 1) return t("This exercise will come back soon.");
  const format = new Intl.RelativeTimeFormat(language());
  const when = hours < 20 ? format.format(Math.round(hours), "hour") : format.format(Math.round(hours / 24), "day");
  return t("This exercise will come back {when}.", { when });
}

/** @param {Exercise} exercise @param {number | null} due */
function solutionPanel({ position, theme, answers, turn, proved, played, principle }, due) {
  const wholes = answers.map((move) => turnToken(move === turn[0] ? turn : [move]));
  return panel(
    themeName(theme),
    answers.length > 1 && box("row answers", t("Right answers:"), wholes),
    played && html("p", {}, phrase("Played in the deal: {move}.", { move: moveToken(played) })),
    note(
      proved
        ? t("Proved: no other move keeps the result.")
        : t("An estimate: every other move loses clearly more, over the layouts of the unseen cards."),
      due && ` ${comeback(due)}`,
    ),
    toolbar(
      principle && button("to-principle", t("See the principle"), () => goTo("guide", { principle })),
      button("to-analysis", t("Analyse this position"), () => openAnalysis(position)),
    ),
  );
}

/** @param {Sitting["results"]} results */
export function resultDots(results) {
  const dots = Array.from({ length: LENGTH }, (_dot, index) => {
    const { isRight, isRepeat } = results.at(index) ?? {};
    const kind = isRight === undefined ? null : isRight ? "right" : "wrong";
    return html("i", { class: [kind, isRepeat && "repeat"] }, kind && (isRight ? "✓" : "✕"));
  });
  const label = t("{number} of {count} done", { number: results.length, count: LENGTH });
  return html("div", { class: "dots", role: "img", "aria-label": label }, dots);
}

/** @param {Shown} shown @param {Actions} actions */
function why({ explanation, along }, { follow }) {
  if (!explanation) return progressBar(t("Analysing…"));
  const steps = explanation.line.map((move, index) =>
    button(`line-${index}`, moveToken(move), () => follow(index + 1), {
      class: "step",
      "aria-current": along?.length === index + 1,
    }),
  );
  return [reasonsList(explanation.reasons), steps.length > 0 && box("row line", note(t("Best line")), steps)];
}

/** @param {Shown} shown @param {Sitting["answer"]} answer @param {Chooser} chooser */
function felt({ exercise, table, along }, answer, chooser) {
  const { position, legal, offers } = table;
  const [seat, count] = [table.player ?? 0, position.hands.length];
  const others = { 3: [t("West"), t("East")], 4: [t("West"), t("North"), t("East")] }[count] ?? [t("Opponent")];
  const names = position.hands.map((_hand, other) => [t("You"), ...others][(other - seat + count) % count]);
  const view = { position, names, bottom: seat, turn: seat, toDraw: table.to_draw };
  if (!answer) return tableElement({ ...view, ...chooser.offer(legal ?? [], position.trump, offers) });
  if (along)
    return tableElement({
      ...view,
      position: along.table.position,
      turn: along.table.player,
      previous: along.table.tricks.at(-1),
    });
  const isRight = exercise.answers.includes(answer.move ?? "");
  return tableElement({ ...view, ...answered(position, seat, { move: answer.move, isRight, turn: exercise.turn }) });
}

/**
 * @param {HTMLElement} root @param {Sitting} sitting @param {Shown} shown @param {Chooser} chooser
 * @param {Actions} actions
 */
export function drawExercise(root, { answer, isBack, results }, shown, chooser, actions) {
  const { exercise, table } = shown;
  const { position } = table;
  const question = position.trick.length ? t("Your reply: find the best move.") : t("Your lead: find the best move.");
  const standing = note(
    t("Difficulty {level} of 5.", { level: exercise.level }),
    isBack && ` ${t("You missed this one before.")}`,
  );
  const houseRules = () => shown.houseRules.map((text) => warning(text));
  const onward = results.length < LENGTH ? t("Next exercise") : t("See the summary");
  drawStage(root, {
    kind: "training",
    bar: [
      iconButton("leave", "close", t("End the sitting"), actions.end),
      resultDots(results),
      rulesButton(position.rules, position.hands.length),
    ],
    felt: felt(shown, answer, chooser),
    dock: [
      answer ? verdict(exercise, answer.move) : status(null, question),
      scroller(
        "why",
        `why ${results.length}`,
        answer ? why(shown, actions) : [houseRules(), playedCards(position.played)],
      ),
      focusBar(
        answer
          ? button("next-exercise", onward, actions.next, PRIMARY)
          : button("reveal", t("Show the answer"), actions.giveUp),
        drawerButton("training", t("Details")),
      ),
    ],
    drawer: scroller(
      "panels",
      `panels ${results.length}`,
      answer && solutionPanel(exercise, answer.due),
      panel(null, standing, answer && [houseRules(), playedCards(position.played)]),
    ),
  });
}
