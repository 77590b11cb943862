// Setting up a position by tapping cards.

import { announcementToken, cardElement } from "../shared/cards.js";
import { button, html, note, panel, row, speak } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { SUITLESS, SUITS, UNKNOWN, cardName, seatNames, suitName, suitOf } from "../shared/names.js";
import { fields, menu, numberField, playersMenu, rulesFields, seatingOf } from "./forms.js";
import { handPlaces, looseCards, placesOf, put, roomIn } from "./layout.js";
import { palette } from "./palette.js";

export const FIRST_PLACE = "hand0";
const MOST_IN_HALF_A_ROW = 3;

export class Editor {
  place = FIRST_PLACE;

  /** `note` records a change to the layout, and `change` makes one that can be undone, and redraws. */
  constructor({ note, change, draw, reseat }) {
    Object.assign(this, { note, change, draw, reseat });
  }

  element(layout, version, footer) {
    const seating = seatingOf(version, Number(layout.players));
    Object.assign(this, { layout, seating, names: seatNames(null, seating.players) });
    if (!placesOf(layout).includes(this.place)) this.place = FIRST_PLACE;
    const felt = html(
      "section",
      { class: ["table places", this.#isParty && "party"] },
      placesOf(layout).map((place) => this.#place(place)),
    );
    const right = html("div", { class: "stack" }, this.#deck(footer), this.#details(version));
    return html("div", { class: "columns even" }, felt, right);
  }

  get #isParty() {
    return this.seating.players > 2;
  }

  #nameOf(place) {
    const others = {
      turn_up: t("Turn-up"),
      trick: this.#isParty ? t("On the table") : t("Card led"),
      talon: t("Top of the talon"),
      played: t("Already played"),
    };
    return others[place] ?? t("Hand of {name}", { name: this.names[handPlaces(this.layout).indexOf(place)] });
  }

  #room(place) {
    return roomIn(place, this.seating);
  }

  #select(place) {
    this.place = place;
    this.draw();
  }

  #place(place) {
    const cards = this.layout[place];
    const remove = (card, index) =>
      cardElement(card, {
        "data-key": `${place}-${index}`,
        "aria-label": t("Remove: {card}", { card: cardName(card) }),
        onclick: () => {
          this.place = place;
          this.change({ [place]: cards.filter((_card, other) => other !== index) });
        },
      });
    const owner = this.names[handPlaces(this.layout).indexOf(place)];
    const label = (this.#isParty && owner) || this.#nameOf(place); // half a row is short
    const selected = place === this.place;
    const onclick = (event) => event.target.closest("button") || this.#select(place);
    const classes = ["place", this.#room(place) <= MOST_IN_HALF_A_ROW && "single", selected && "selected"];
    return html(
      "div",
      { class: classes, role: "group", "aria-label": this.#nameOf(place), onclick },
      button(place, label, () => this.#select(place), { class: "label", "aria-pressed": selected }),
      html("div", { class: "cards" }, place === "played" ? cards.map(remove).reverse() : cards.map(remove)),
    );
  }

  #isFull(place) {
    return this.layout[place].length >= this.#room(place);
  }

  #put(card) {
    const { layout, place } = this;
    const cards = put(layout, place, card);
    speak(`${this.#nameOf(place)}, ${cardName(card)}`);
    const isOpen = (other, held = layout[other]) => held.length < this.#room(other) || held.includes(UNKNOWN);
    const isDone = card === UNKNOWN ? cards.length === this.#room(place) : !isOpen(place, cards);
    const dealt = [...handPlaces(layout), "turn_up"]; // in the order in which they are filled
    const later = dealt.includes(place) ? dealt.slice(dealt.indexOf(place) + 1) : [];
    if (isDone) this.place = later.find((other) => isOpen(other)) ?? place;
    this.change({ [place]: cards });
  }

  #deck(footer) {
    const { layout, place } = this;
    const hasRoom = !this.#isFull(place) || layout[place].includes(UNKNOWN);
    const disabled = this.#isFull(place) || ![...handPlaces(layout), "talon"].includes(place);
    const places = placesOf(layout).map((choice) => [choice, this.#nameOf(choice)]);
    return panel(
      null,
      html(
        "div",
        { class: "row ends" },
        menu("place", t("Put cards in"), places, place, (choice) => this.#select(choice)),
        button("unknown", t("Unknown card"), () => this.#put(UNKNOWN), { disabled, "data-repeats": true }),
      ),
      palette({ cards: hasRoom ? looseCards(layout) : [], choose: (card) => this.#put(card) }),
      footer,
      note(
        hasRoom ? t("Tap a place on the table, then its cards here.") : t("This place is full."),
        " ",
        t("Tap a card on the table to take it away."),
      ),
    );
  }

  #announcements(name, seat) {
    const key = `announced${seat}`;
    const made = this.layout[key];
    const inSuit = (kind, suit) => t("{kind} in {suit}", { kind: capitalised(kind), suit: suitName(suit) });
    const possible = this.seating.announcements.flatMap((kind) =>
      SUITLESS.includes(kind)
        ? [[kind, capitalised(kind)]]
        : SUITS.map((suit) => [`${kind}:${suit}`, inSuit(kind, suit)]),
    );
    const choices = [["", t("Add…")], ...possible].filter(([choice]) => !made.includes(choice));
    const remove = (announcement) =>
      button(`${key}-${announcement}`, [announcementToken(announcement), " ×"], () =>
        this.change({ [key]: made.filter((other) => other !== announcement) }),
      );
    const add = (announcement) => this.change({ [key]: [...made, announcement] });
    return html(
      "div",
      { class: "announced" },
      menu(key, t("Calls of {name}", { name }), choices, "", add),
      row(made.map(remove)),
    );
  }

  #details(version) {
    const { layout, names } = this;
    const choice = (key, label, choices, fixed) =>
      menu(key, label, choices, fixed ?? layout[key], (value) => this.change({ [key]: value }), Boolean(fixed));
    const points = (name, seat) =>
      numberField(`points${seat}`, t("Points of {name}", { name }), layout[`points${seat}`], (value) =>
        this.note({ [`points${seat}`]: value }),
      );
    const suits = SUITS.map((suit) => [suit, capitalised(suitName(suit))]);
    const rest = [
      ["unknown", t("Still to come")],
      ["played", t("Already played")],
    ];
    return panel(
      null,
      fields(
        playersMenu(version, names.length, this.reseat),
        choice("rest", t("Cards not placed ({count})", { count: looseCards(layout).length }), rest),
        choice("trump", t("Trumps"), [["", t("None")], ...suits], layout.turn_up[0] && suitOf(layout.turn_up[0])),
        choice(
          "leader",
          t("Leads this trick"),
          names.map((name, seat) => [String(seat), name]),
        ),
        names.map((name, seat) => [points(name, seat), this.#announcements(name, seat)]),
        rulesFields(version, layout.rules, (rules) => this.change({ rules })),
      ),
    );
  }
}
