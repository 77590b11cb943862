// Setting up a position by tapping cards.

import { cardName, SUITLESS, SUITS, seatNames, suitName, suitOf, UNKNOWN } from "../../game/names.js";
import { capitalised, t } from "../../text/language.js";
import { announcementToken, cardElement } from "../../ui/cards.js";
import { box, button, html, panel, row, speak } from "../../ui/dom.js";
import { fields, menu, numberField, playersMenu, rulesFields } from "../../ui/forms.js";
import { palette } from "../../ui/palette.js";
import { handPlaces, looseCards, placesOf, put, roomIn } from "./layout.js";

/**
 * A position being set up, as layout.js makes it: the cards of each place, and words for the rest.
 * @typedef {Record<string, any>} Layout
 *
 * @typedef {object} Edits
 * @property {(changes: Layout) => void} note Records a change.
 * @property {(changes: Layout) => void} change Makes one that can be undone, and redraws.
 * @property {(place: string) => void} select
 * @property {(players: number) => void} reseat
 */

export const FIRST_PLACE = "hand0";
const MOST_IN_HALF_A_ROW = 3;

/** Draws one state of a layout, in which `place` gets the next card. */
export class Editor {
  /** @param {Layout} layout @param {string} place @param {Engine.Seating} seating @param {Edits} edits */
  constructor(layout, place, seating, edits) {
    this.layout = layout;
    this.place = placesOf(layout).includes(place) ? place : FIRST_PLACE;
    this.seating = seating;
    this.edits = edits;
    /** @type {string[]} */
    this.names = seatNames(null, seating.players);
  }

  /** @param {string} place */
  #nameOf(place) {
    const others = {
      turn_up: t("Turn-up"),
      trick: t("On the table"),
      talon: t("Top of the talon"),
      played: t("Already played"),
    };
    return new Map(Object.entries(others)).get(place) ?? this.names[handPlaces(this.layout).indexOf(place)];
  }

  /** @param {string} place @returns {number} */
  #room(place) {
    return roomIn(place, this.seating);
  }

  places() {
    const kind = ["baize places", this.seating.players > 2 && "party"];
    return html(
      "section",
      { class: kind },
      placesOf(this.layout).map((/** @type {string} */ place) => this.#place(place)),
    );
  }

  /** @param {string} place */
  #place(place) {
    /** @type {string[]} */
    const cards = this.layout[place];
    const { select, change } = this.edits;
    const elements = cards.map((card, index) =>
      cardElement(card, {
        "data-key": `${place}-${index}`,
        "aria-label": t("Remove: {card}", { card: cardName(card) }),
        onclick: () => {
          select(place);
          change({ [place]: cards.toSpliced(index, 1) });
        },
      }),
    );
    const selected = place === this.place;
    const onclick = (/** @type {Event} */ { target }) =>
      (target instanceof Element && target.closest("button")) || select(place);
    const classes = ["place", this.#room(place) <= MOST_IN_HALF_A_ROW && "single", selected && "selected"];
    return html(
      "div",
      { class: classes, role: "group", "aria-label": this.#nameOf(place), onclick },
      button(place, this.#nameOf(place), () => select(place), { class: "label", "aria-pressed": selected }),
      box("cards", place === "played" ? elements.reverse() : elements),
    );
  }

  /**
   * The selection goes on through the hands and the turn-up, in the order in which they are dealt.
   * @param {string} card
   */
  #put(card) {
    const { layout, place } = this;
    const cards = put(layout, place, card);
    speak(`${this.#nameOf(place)}, ${cardName(card)}`);
    const isOpen = (/** @type {string} */ other, held = layout[other]) =>
      held.length < this.#room(other) || held.includes(UNKNOWN);
    const isDone = card === UNKNOWN ? cards.length === this.#room(place) : !isOpen(place, cards);
    const dealt = [...handPlaces(layout), "turn_up"];
    const later = dealt.includes(place) ? dealt.slice(dealt.indexOf(place) + 1) : [];
    if (isDone) this.edits.select(later.find((other) => isOpen(other)) ?? place);
    this.edits.change({ [place]: cards });
  }

  get #isFull() {
    return this.layout[this.place].length >= this.#room(this.place);
  }

  deck() {
    const hasRoom = !this.#isFull || this.layout[this.place].includes(UNKNOWN);
    return palette({
      cards: hasRoom ? looseCards(this.layout) : [],
      choose: (/** @type {string} */ card) => this.#put(card),
    });
  }

  unknownButton() {
    const disabled = this.#isFull || ![...handPlaces(this.layout), "talon"].includes(this.place);
    return button("unknown", t("Unknown card"), () => this.#put(UNKNOWN), { disabled, "data-repeats": true });
  }

  /** @param {string} name @param {number} seat */
  #announcements(name, seat) {
    const key = `announced${seat}`;
    /** @type {string[]} */
    const made = this.layout[key];
    const possible = this.seating.announcements.flatMap((kind) =>
      SUITLESS.includes(kind)
        ? [[kind, capitalised(kind)]]
        : SUITS.map((suit) => [
            `${kind}:${suit}`,
            t("{kind} in {suit}", { kind: capitalised(kind), suit: suitName(suit) }),
          ]),
    );
    const choices = [["", t("Add…")], ...possible].filter(([choice]) => !made.includes(choice));
    const removers = made.map((each) =>
      button(`${key}-${each}`, [announcementToken(each), " ×"], () =>
        this.edits.change({ [key]: made.filter((other) => other !== each) }),
      ),
    );
    const add = (/** @type {string} */ each) => this.edits.change({ [key]: [...made, each] });
    return box("announced", menu(key, t("Calls of {name}", { name }), choices, "", add), row(removers));
  }

  /** @param {Engine.Version} version */
  details(version) {
    const { layout, names } = this;
    const { note, change, reseat } = this.edits;
    const setter =
      (/** @type {string} */ key, set = change) =>
      (/** @type {unknown} */ value) =>
        set({ [key]: value });
    const suits = SUITS.map((suit) => [suit, capitalised(suitName(suit))]);
    const turned = layout.turn_up[0] && suitOf(layout.turn_up[0]);
    const rest = Object.entries({ unknown: t("Still to come"), played: t("Already played") });
    const bySeat = names.map((name, seat) => [
      numberField(
        `points${seat}`,
        t("Points of {name}", { name }),
        layout[`points${seat}`],
        setter(`points${seat}`, note),
      ),
      this.#announcements(name, seat),
    ]);
    return panel(
      null,
      fields(
        menu(
          "trump",
          t("Trumps"),
          [["", t("None")], ...suits],
          turned ?? layout.trump,
          setter("trump"),
          Boolean(turned),
        ),
        menu("leader", t("Leads this trick"), Object.entries(names), layout.leader, setter("leader")),
        menu(
          "rest",
          t("Cards not placed ({count})", { count: looseCards(layout).length }),
          rest,
          layout.rest,
          setter("rest"),
        ),
        playersMenu(version, names.length, reseat),
        bySeat,
        rulesFields(version, layout.rules, setter("rules")),
      ),
    );
  }
}
