// Turns taps into one of the moves on offer. A card asks first if it could do more than be played.

import { ANNOUNCEMENTS, splitMove } from "../game/names.js";
import { capitalised, phrase, t } from "../text/language.js";
import { cardToken } from "./cards.js";
import { button, html, within } from "./dom.js";
import { iconButton } from "./icons.js";

/** @typedef {{cards: string[], announcing: string[], choose: (card: string) => void}} Pick */

/** @type {(moves: string[]) => string[]} */
export function cardsOf(moves) {
  return moves.map((move) => splitMove(move).card).filter(Boolean);
}

/** The largest announcement first, and the bare card last. @param {string | null} card @param {string[]} moves */
export function movesWith(card, moves) {
  const size = (/** @type {string} */ move) => ANNOUNCEMENTS.indexOf(splitMove(move).announcement);
  return moves.filter((move) => splitMove(move).card === card).sort((one, other) => size(other) - size(one));
}

/** For the moves that are not a card: the exchange and the chouine. @param {string} move */
function cardlessLabel(move) {
  return move === "exchange" ? t("Exchange the seven") : t("Claim the chouine");
}

/**
 * `offers` are the engine's, and give what each announcement scores.
 * @param {string} move @param {Engine.Call[]} offers
 */
export function announcementLabel(move, offers) {
  const { announcement } = splitMove(move);
  if (!announcement) return t("Card alone");
  const { points, fixes_trumps: fixesTrumps } = offers.find((offer) => offer.move === move) ?? {};
  return [capitalised(announcement), points && ` ${points}`, fixesTrumps && html("small", {}, t("fixes trumps"))];
}

export class Chooser {
  /** The card that is being asked about. @type {string | null} */
  card = null;

  /**
   * An `impartial` one makes no choice look better than another.
   * @param {(move: string) => void} onMove @param {() => void} onChange
   */
  constructor(onMove, onChange, { impartial = false } = {}) {
    this.onMove = onMove;
    this.onChange = onChange;
    this.impartial = impartial;
  }

  /**
   * What a table needs to offer these moves. A chouine takes the whole hand, so any card then offers it.
   * Of a hidden hand, which could nearly always hold one, a card offers only its own announcements.
   * @param {string[]} moves @param {string | null} trump @param {Engine.Call[]} offers
   */
  offer(moves, trump, offers = [], isHidden = false) {
    const cardless = movesWith(null, moves);
    const waysOf = (/** @type {string} */ card) => [
      ...cardless.filter((move) => !isHidden && (move === "chouine" || card === `7${trump}`)),
      ...movesWith(card, moves),
    ];
    const choose = (/** @type {string} */ card) => {
      if (waysOf(card).length === 1) return this.#play(waysOf(card)[0]);
      this.#ask(card);
      within(document, ".asking button")[0]?.focus();
    };
    const announcing = cardsOf(moves.filter((move) => splitMove(move).announcement || cardless.includes("chouine")));
    return {
      pick: { cards: cardsOf(moves), announcing, choose },
      lifted: this.card,
      actions: this.card ? [] : cardless.map((move) => this.#choice(move, offers)),
      question: this.card && this.#question(this.card, waysOf(this.card), offers),
    };
  }

  /** @param {string} card @param {string[]} ways @param {Engine.Call[]} offers */
  #question(card, ways, offers) {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && this.#ask(null);
    return html(
      "div",
      { class: "asking", role: "group", "aria-labelledby": "asked-card", onkeydown },
      html("span", { id: "asked-card", class: "unseen" }, phrase("Play {card} with:", { card: cardToken(card) })),
      ways.map((move) => this.#choice(move, offers)),
      iconButton("cancel", "close", t("Cancel"), () => this.#ask(null), { class: "button square cancel" }),
    );
  }

  /** @param {string} move @param {Engine.Call[]} offers */
  #choice(move, offers) {
    const brief = move === "exchange" ? t("Exchange") : "Chouine";
    const label = splitMove(move).card ? announcementLabel(move, offers) : this.card ? brief : cardlessLabel(move);
    const standsOut = !this.impartial && move !== this.card;
    return button(move, label, () => this.#play(move), { class: ["button", standsOut && "primary"] });
  }

  /** @param {string | null} card */
  #ask(card) {
    this.card = card;
    this.onChange();
  }

  /** @param {string} move */
  #play(move) {
    this.card = null;
    this.onMove(move);
  }
}
