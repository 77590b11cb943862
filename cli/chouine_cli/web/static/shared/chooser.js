// Turns taps into one of the moves on offer. A card that can carry an announcement asks which.

import { cardToken } from "./cards.js";
import { button, html } from "./dom.js";
import { capitalised, phrase, t } from "./language.js";
import { ANNOUNCEMENTS, splitMove } from "./names.js";

export function cardsOf(moves) {
  return moves.map((move) => splitMove(move).card).filter(Boolean);
}

/** The largest announcement first, and the bare card last. */
export function movesWith(card, moves) {
  const size = (move) => ANNOUNCEMENTS.indexOf(splitMove(move).announcement);
  return moves.filter((move) => splitMove(move).card === card).sort((one, other) => size(other) - size(one));
}

/** Buttons for the moves that are not a card: the exchange and the chouine. */
export function cardlessButtons(moves, onMove, attributes = { class: "button primary" }) {
  const label = (move) => (move === "exchange" ? t("Exchange the seven") : t("Claim the chouine"));
  return movesWith(null, moves).map((move) => button(move, label(move), () => onMove(move), attributes));
}

export class Chooser {
  /** The card whose announcement is being asked. */
  card = null;

  constructor(onMove, onChange) {
    this.onMove = onMove;
    this.onChange = onChange;
  }

  /** What a hand or a palette needs to offer these moves. */
  pick(moves) {
    const choose = (card) => {
      const ways = movesWith(card, moves);
      if (ways.length === 1) return this.#play(ways[0]);
      this.#ask(card);
      document.querySelector(".asking button")?.focus();
    };
    return { cards: cardsOf(moves), choose };
  }

  /** The question about the chosen card, or else the moves that need no card. */
  buttons(moves) {
    if (!this.card) return cardlessButtons(moves, (move) => this.#play(move));
    const way = (move) => {
      const { announcement } = splitMove(move);
      const label = announcement ? capitalised(announcement) : t("No announcement");
      return button(move, label, () => this.#play(move), { class: ["button", announcement && "primary"] });
    };
    return html(
      "div",
      { class: "row asking", onkeydown: (event) => event.key === "Escape" && this.#ask(null) },
      html("span", {}, phrase("Play {card} with:", { card: cardToken(this.card) })),
      movesWith(this.card, moves).map(way),
      button("cancel", t("Cancel"), () => this.#ask(null)),
    );
  }

  #ask(card) {
    this.card = card;
    this.onChange();
  }

  #play(move) {
    this.card = null;
    this.onMove(move);
  }
}
