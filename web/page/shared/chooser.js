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

/** For the moves that are not a card: the exchange and the chouine. */
export function cardlessLabel(move) {
  return move === "exchange" ? t("Exchange the seven") : t("Claim the chouine");
}

/** `offers` are the engine's, and give what each announcement scores. */
export function announcementLabel(move, offers) {
  const { announcement } = splitMove(move);
  if (!announcement) return t("Card alone");
  const { points, fixes_trumps: fixesTrumps } = offers.find((offer) => offer.move === move) ?? {};
  return [capitalised(announcement), points && ` ${points}`, fixesTrumps && html("small", {}, t("fixes trumps"))];
}

export class Chooser {
  /** The card whose announcement is being asked. */
  card = null;

  /** An `impartial` one makes no choice look better than another. */
  constructor(onMove, onChange, { impartial = false } = {}) {
    Object.assign(this, { onMove, onChange, impartial });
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
  buttons(moves, offers = []) {
    const choice = (move, label) => {
      const standsOut = !this.impartial && move !== this.card;
      return button(move, label, () => this.#play(move), { class: ["button", standsOut && "primary"] });
    };
    if (!this.card) return movesWith(null, moves).map((move) => choice(move, cardlessLabel(move)));
    return html(
      "div",
      { class: "stage asking", onkeydown: (event) => event.key === "Escape" && this.#ask(null) },
      html("span", {}, phrase("Play {card} with:", { card: cardToken(this.card) })),
      movesWith(this.card, moves).map((move) => choice(move, announcementLabel(move, offers))),
      button("cancel", t("Cancel"), () => this.#ask(null), { class: "button cancel" }),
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
