// "Try again": each fault as its player saw it, with the answer held back until it is found or asked for.

import { splitMove } from "../game/names.js";
import { phrase, t } from "../text/language.js";
import { answered } from "../ui/answers.js";
import { moveToken, turnToken } from "../ui/cards.js";
import { Chooser, cardsOf } from "../ui/chooser.js";
import { button, focusBar, html, PRIMARY, panel, scroller, speak } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { barTitle, drawerButton, drawSheet, drawStage, setDrawer, status } from "../ui/layouts.js";
import { reasonsList } from "../ui/reasons.js";
import { marksOf, tableElement } from "../ui/table.js";
import { playedCards, tricksPanel } from "../ui/tricks.js";
import { chanceText } from "../ui/values.js";
import { turnOf } from "./grades.js";
import { beliefsPanel, seenBy, tableAt, tricksBefore } from "./seen.js";
import { optionsPart } from "./verdict.js";

/**
 * @typedef {object} QuizState
 * @property {number[]} steps The moves to ask about: one player's, since another's would show that hand.
 * @property {number} index
 * @property {number} score
 * @property {string | null} answer
 * @property {number} tries
 * @property {boolean} revealed
 */

const UNANSWERED = { answer: null, tries: 0, revealed: false };

/** Not where the record lacks some of the cards to choose from. @param {Engine.Review} deal @param {number} index */
export function canBeTried({ moves, positions }, index) {
  const { player, options } = moves[index];
  const cards = cardsOf(options.map(({ move }) => move));
  return cards.length > 0 && cards.every((card) => positions[index].hands[player].includes(card));
}

/** @param {number[]} steps @returns {QuizState} */
export function newQuiz(steps) {
  return { steps, index: 0, score: 0, ...UNANSWERED };
}

/** @param {Engine.MoveReview} entry @param {QuizState} quiz */
function feedback(entry, { answer, revealed }) {
  const option = entry.options.find(({ move }) => move === answer);
  const best = turnToken(turnOf(entry, entry.best ?? entry.move));
  if (!option && revealed) return status(null, phrase("The answer: {turn}.", { turn: best }));
  if (!option) return status(null, phrase("{move} was played. Find a better move.", { move: moveToken(entry.move) }));
  const values = {
    move: turnToken(turnOf(entry, option.move)),
    loss: chanceText(option.loss, entry.method === "exact"),
  };
  if (answer === entry.best) return status("right", phrase("Yes: {move} is the best move.", values));
  if (option.good) return status("right", phrase("Yes: {move} is as good as the best move.", values));
  if (answer === entry.move) return status("wrong", phrase("{move} is what was played. Try another.", values));
  return status("wrong", phrase("{move} gives up {loss} of winning chances. Try another.", values));
}

export class Quiz {
  /** @type {(move: string) => void} */
  #answer = () => {};

  /**
   * `update` takes the quiz's new state, or null to leave it.
   * @param {HTMLElement} root @param {(quiz: QuizState | null) => void} update @param {() => void} redraw
   */
  constructor(root, update, redraw) {
    this.root = root;
    this.update = update;
    this.chooser = new Chooser((move) => this.#answer(move), redraw, { impartial: true });
  }

  /** @param {Engine.Review} deal @param {string[]} names @param {QuizState} quiz */
  draw(deal, names, quiz) {
    const step = quiz.steps.at(quiz.index);
    if (step === undefined) return this.#drawScore(quiz);
    const entry = deal.moves[step];
    this.#answer = (answer) => {
      const isRight = entry.options.some(({ move, good }) => good && move === answer);
      const score = quiz.score + Number(isRight && !quiz.tries);
      this.#go({ ...quiz, answer, tries: quiz.tries + 1, revealed: isRight, score });
      speak(this.root.querySelector(".status")?.textContent);
    };
    const next = () => this.#go({ ...quiz, ...UNANSWERED, index: quiz.index + 1 });
    const reveal = () => this.#go({ ...quiz, answer: null, revealed: true });
    const tricks = tricksBefore(deal, step);
    const panels = [
      quiz.revealed && [panel(null, optionsPart(entry, names.length)), beliefsPanel(deal, step)],
      tricksPanel(names, tricks),
    ];
    drawStage(this.root, {
      kind: "quiz",
      bar: [
        iconButton("leave-quiz", "back", t("Back to the review"), () => this.#go(null)),
        barTitle(t("Try again: {number} of {count}", { number: quiz.index + 1, count: quiz.steps.length })),
      ],
      felt: this.#table(deal, names, step, quiz),
      dock: [
        feedback(entry, quiz),
        scroller(
          "why",
          `quiz ${step}`,
          quiz.revealed ? reasonsList(entry.reasons) : playedCards(deal.positions[step].played),
        ),
        focusBar(
          quiz.revealed
            ? button("next-question", t("Continue"), next, PRIMARY)
            : button("reveal", t("Show the answer"), reveal),
          drawerButton("quiz", quiz.revealed ? t("Details") : t("Tricks")),
        ),
      ],
      drawer: scroller("panels", `quiz panels ${step} ${quiz.revealed}`, panels),
    });
  }

  /** @param {Engine.Review} deal @param {string[]} names @param {number} step @param {QuizState} quiz */
  #table(deal, names, step, { answer, revealed }) {
    const entry = deal.moves[step];
    const { player, options } = entry;
    const position = seenBy(deal.positions[step], player);
    const offer = this.chooser.offer(
      options.map(({ move }) => move),
      position.trump,
    );
    const marks = answer && splitMove(answer).card ? marksOf([answer], position, player, "wrong") : {};
    const turn = turnOf(entry, entry.best ?? entry.move);
    const state = revealed
      ? answered(position, player, { move: answer, isRight: answer !== null, turn })
      : { ...offer, marks };
    return tableElement({ ...tableAt(deal, step), position, names, bottom: player, actions: null, ...state });
  }

  /** @param {QuizState} quiz */
  #drawScore({ score, steps }) {
    const text = t("Found at the first try: {score} of {count}.", { score, count: steps.length });
    const foot = focusBar(button("leave-quiz", t("Back to the review"), () => this.#go(null), PRIMARY));
    drawSheet(this.root, { kind: "waiting", body: panel(t("Try again"), html("p", {}, text)), foot });
  }

  /** @param {QuizState | null} quiz */
  #go(quiz) {
    this.chooser.card = null;
    setDrawer("quiz", false);
    this.update(quiz);
  }
}
