// "Try again": each fault as its player saw it, with the answer held back until it is found or asked for.

import { beliefsPanel } from "../coach/seen.js";
import { cardToken, moveToken, turnToken } from "../shared/cards.js";
import { Chooser, cardsOf } from "../shared/chooser.js";
import { button, html, note, panel, row, speak } from "../shared/dom.js";
import { phrase, t } from "../shared/language.js";
import { sorted, splitMove } from "../shared/names.js";
import { tricksPanel } from "../shared/tricks.js";
import { chanceText } from "../shared/values.js";
import { turnOf } from "./grades.js";
import { replayTable, tricksBefore } from "./replay.js";
import { explanation } from "./verdict.js";

const UNANSWERED = { answer: null, tries: 0, revealed: false };

/** Not where the record lacks some of the cards to choose from. */
export function canBeTried({ moves, positions }, index) {
  const { player, options } = moves[index];
  const cards = cardsOf(options.map(({ move }) => move));
  return cards.length > 0 && cards.every((card) => positions[index].hands[player].includes(card));
}

/** `steps` are the indexes of the moves to ask about: one player's, since another's would show that hand. */
export function newQuiz(steps) {
  return { steps, index: 0, score: 0, ...UNANSWERED };
}

function feedback(entry, { answer, revealed }) {
  const option = entry.options.find(({ move }) => move === answer);
  if (!option) return !revealed && t("Find a better move than the one played.");
  const values = { move: turnToken(turnOf(entry, answer)), loss: chanceText(option.loss, entry.method === "exact", 1) };
  if (answer === entry.best) return phrase("Yes: {move} is the best move.", values);
  if (option.good) return phrase("Yes: {move} is as good as the best move.", values);
  if (answer === entry.move) return phrase("{move} is what was played. Try another.", values);
  return phrase("{move} gives up {loss} of winning chances. Try another.", values);
}

export function playedPanel(played) {
  const cards = html("div", { class: "row played-cards" }, sorted(played).map(cardToken));
  return panel(t("Cards already played"), played.length ? cards : note(t("No trick has been played yet.")));
}

export class Quiz {
  /** `update` takes the quiz's new state, or null to leave it. */
  constructor(update) {
    this.update = update;
    this.chooser = new Chooser(
      (move) => this.#answer(move),
      () => update(this.quiz),
      { impartial: true },
    );
  }

  element(deal, quiz) {
    this.quiz = quiz;
    this.entry = deal.moves[quiz.steps[quiz.index]];
    const leave = button("leave-quiz", t("Back to the review"), () => this.#go(null));
    if (!this.entry) {
      const score = t("Found at the first try: {score} of {count}.", { score: quiz.score, count: quiz.steps.length });
      return panel(t("Try again"), html("p", {}, score), html("div", { class: "row", "data-focus": true }, leave));
    }
    const moves = this.entry.options.map(({ move }) => move);
    const table = replayTable(deal, quiz.steps[quiz.index], {
      viewer: this.entry.player,
      bottom: this.entry.player,
      pick: !quiz.revealed && this.chooser.pick(moves),
      marked: quiz.revealed ? splitMove(turnOf(this.entry, this.entry.best).at(-1)).card : this.chooser.card,
    });
    const step = quiz.steps[quiz.index];
    const tricks = tricksBefore(deal, step);
    const beliefs = quiz.revealed && beliefsPanel(deal, step);
    const sides = [
      [table, this.#question(deal, moves, leave)],
      [beliefs, playedPanel(deal.positions[step].played), tricks.length > 0 && tricksPanel(deal.names, tricks)],
    ];
    return html(
      "div",
      { class: "columns quiz" },
      sides.map((side) => html("div", { class: "stack" }, side)),
    );
  }

  #question(deal, moves, leave) {
    const { quiz, entry } = this;
    const next = () => this.#go({ ...quiz, ...UNANSWERED, index: quiz.index + 1 });
    const reveal = () => this.#go({ ...quiz, answer: null, revealed: true });
    const played = { name: deal.names[entry.player], move: moveToken(entry.move), number: entry.trick };
    return panel(
      t("Try again: {number} of {count}", { number: quiz.index + 1, count: quiz.steps.length }),
      this.chooser.card
        ? this.chooser.buttons(moves)
        : html(
            "div",
            { class: "brief" },
            html("p", {}, phrase("At trick {number}, {name} played {move}.", played)),
            html("p", { class: "feedback" }, feedback(entry, quiz)),
          ),
      html(
        "div",
        { class: "toolbar", "data-focus": true },
        quiz.revealed
          ? button("next-question", t("Continue"), next, { class: "button primary" })
          : button("reveal", t("Show the answer"), reveal),
        leave,
      ),
      quiz.revealed ? explanation(entry, deal) : !this.chooser.card && row(this.chooser.buttons(moves)),
    );
  }

  #answer(answer) {
    const { good } = this.entry.options.find(({ move }) => move === answer);
    const { tries, score } = this.quiz;
    this.#go({ ...this.quiz, answer, tries: tries + 1, revealed: good, score: score + Number(good && !tries) });
    speak(document.querySelector(".feedback").textContent);
  }

  #go(quiz) {
    this.chooser.card = null;
    this.update(quiz);
  }
}
