// One exercise: the table and the question, then after one try the right answers and why.

import { playedPanel } from "../review/quiz.js";
import { moveToken, turnToken } from "../shared/cards.js";
import { button, html, note, panel, row, toolbar } from "../shared/dom.js";
import { language, phrase, t } from "../shared/language.js";
import { splitMove } from "../shared/names.js";
import { tableElement } from "../shared/table.js";
import { rulesButton } from "../page/rules.js";
import { openAnalysis } from "../page/setup.js";
import { reasonsList } from "./reasons.js";
import { themeName } from "./themes.js";

const HOUR = 3_600_000;

/** An `answer` has the `move` tried, null if the reader gave up, and when the exercise is `due` again. */
function verdict({ answers, turn }, { move }) {
  const values = { move: move && moveToken(move), turn: turnToken(turn) };
  if (!move) return phrase("The answer: {turn}.", values);
  if (move === turn[0]) return phrase("Yes: {move} is the best move.", { move: values.turn });
  if (answers.includes(move)) return phrase("Yes: {move} is right too.", values);
  return phrase("No, not {move}. The answer: {turn}.", values);
}

function comeback(due) {
  const hours = (due - Date.now()) / HOUR;
  if (hours < 1) return t("This exercise will come back soon.");
  const [count, unit] = hours < 20 ? [hours, "hour"] : [hours / 24, "day"];
  const when = new Intl.RelativeTimeFormat(language()).format(Math.round(count), unit);
  return t("This exercise will come back {when}.", { when });
}

function solution(exercise, { due }) {
  const { position, theme, answers, turn, proved, played, reasons } = exercise;
  const whole = (move) => turnToken(move === turn[0] ? turn : [move]);
  return panel(
    themeName(theme),
    answers.length > 1 && html("div", { class: "row answers" }, t("Right answers:"), answers.map(whole)),
    played && html("p", {}, phrase("Played in the deal: {move}.", { move: moveToken(played) })),
    reasonsList(reasons),
    note(
      proved
        ? t("Proved: no other move keeps the result.")
        : t("An estimate: every other move loses clearly more, over the layouts of the unseen cards."),
      due && ` ${comeback(due)}`,
    ),
    row(button("to-analysis", t("Analyse this position"), () => openAnalysis(position))),
  );
}

/** `table` is the reply to `apply` for the exercise. `actions` are `giveUp`, `next` and `leave`. */
export function exerciseElement(sitting, table, chooser, actions) {
  const { exercise, answer, isBack, right, tried } = sitting;
  const { position, player, legal, offers } = table;
  const felt = tableElement({
    position,
    names: position.hands.map((_hand, seat) => (seat === player ? t("You") : t("Opponent"))),
    bottom: player,
    turn: player,
    pick: !answer && chooser.pick(legal),
    marked: answer ? splitMove(exercise.turn.at(-1)).card : chooser.card,
  });
  const question = position.trick.length ? t("Your reply: find the best move.") : t("Your lead: find the best move.");
  const stage = html(
    "div",
    { class: "stage" },
    html("p", { class: "status" }, answer ? verdict(exercise, answer) : question),
    !answer && chooser.buttons(legal, offers),
  );
  const prompt = html(
    "section",
    { class: "panel asked" },
    chooser.card ? chooser.buttons(legal, offers) : stage,
    html(
      "div",
      { class: "toolbar", "data-focus": true },
      answer
        ? button("next-exercise", t("Next exercise"), actions.next, { class: "button primary" })
        : button("reveal", t("Show the answer"), actions.giveUp),
      button("leave", t("Other exercises"), actions.leave),
    ),
  );
  const standing = panel(
    null,
    note(
      t("Difficulty {level} of 5.", exercise),
      isBack && ` ${t("You missed this one before.")}`,
      tried > 0 && ` ${t("Found at the first try: {score} of {count}.", { score: right, count: tried })}`,
    ),
    toolbar(rulesButton(position.rules)),
  );
  const sides = [
    [felt, prompt],
    [answer && solution(exercise, answer), playedPanel(position.played), standing],
  ];
  return html(
    "div",
    { class: "columns quiz training" },
    sides.map((side) => html("div", { class: "stack" }, side)),
  );
}
