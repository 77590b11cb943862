// Setting up a position by tapping cards.

import { announcementToken, cardElement } from "../shared/cards.js";
import { button, html, note, panel, row, speak } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { ANNOUNCEMENTS, SUITS, UNKNOWN, cardName, seatNames, suitName, suitOf } from "../shared/names.js";
import { fields, menu, numberField, rulesFields } from "./forms.js";
import { PLACES, ROOM, looseCards, put } from "./layout.js";
import { palette } from "./palette.js";

const SUITED_ANNOUNCEMENTS = ANNOUNCEMENTS.filter((kind) => kind !== "quinte");
const DEALT = ["hand0", "hand1", "turn_up"]; // in the order in which they are filled
const MAY_BE_UNKNOWN = ["hand0", "hand1", "talon"];

function placeName(place) {
  const [first, second] = seatNames().map((name) => t("Hand of {name}", { name }));
  const others = {
    turn_up: t("Turn-up"),
    trick: t("Card led"),
    talon: t("Top of the talon"),
    played: t("Already played"),
  };
  return { hand0: first, hand1: second, ...others }[place];
}

export class Editor {
  place = PLACES[0];

  /** `note` records a change to the layout, and `change` makes one that can be undone, and redraws. */
  constructor({ note, change, draw }) {
    Object.assign(this, { note, change, draw });
  }

  element(layout, version, footer) {
    this.layout = layout;
    const felt = html(
      "section",
      { class: "table places" },
      PLACES.map((place) => this.#place(place)),
    );
    const right = html("div", { class: "stack" }, this.#deck(footer), this.#details(version));
    return html("div", { class: "columns even" }, felt, right);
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
    const selected = place === this.place;
    const onclick = (event) => event.target.closest("button") || this.#select(place);
    const classes = ["place", ROOM[place] === 1 && "single", selected && "selected"];
    return html(
      "div",
      { class: classes, role: "group", "aria-label": placeName(place), onclick },
      button(place, placeName(place), () => this.#select(place), { class: "label", "aria-pressed": selected }),
      html("div", { class: "cards" }, place === "played" ? cards.map(remove).reverse() : cards.map(remove)),
    );
  }

  #isFull(place) {
    return this.layout[place].length >= ROOM[place];
  }

  #put(card) {
    const { layout, place } = this;
    const cards = put(layout, place, card);
    speak(`${placeName(place)}, ${cardName(card)}`);
    const isOpen = (other, held = layout[other]) => held.length < ROOM[other] || held.includes(UNKNOWN);
    const isDone = card === UNKNOWN ? cards.length === ROOM[place] : !isOpen(place, cards);
    const later = DEALT.includes(place) ? DEALT.slice(DEALT.indexOf(place) + 1) : [];
    if (isDone) this.place = later.find((other) => isOpen(other)) ?? place;
    this.change({ [place]: cards });
  }

  #deck(footer) {
    const { layout, place } = this;
    const hasRoom = !this.#isFull(place) || layout[place].includes(UNKNOWN);
    const disabled = this.#isFull(place) || !MAY_BE_UNKNOWN.includes(place);
    const places = PLACES.map((choice) => [choice, placeName(choice)]);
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
    const suited = SUITED_ANNOUNCEMENTS.flatMap((kind) =>
      SUITS.map((suit) => [
        `${kind}:${suit}`,
        t("{kind} in {suit}", { kind: capitalised(kind), suit: suitName(suit) }),
      ]),
    );
    const choices = [["", t("Add…")], ...suited, ["quinte", "Quinte"]].filter(([choice]) => !made.includes(choice));
    const remove = (announcement) =>
      button(`${key}-${announcement}`, [announcementToken(announcement), " ×"], () =>
        this.change({ [key]: made.filter((other) => other !== announcement) }),
      );
    const add = (announcement) => this.change({ [key]: [...made, announcement] });
    return html(
      "div",
      { class: "announced" },
      menu(key, t("Announced by {name}", { name }), choices, "", add),
      row(made.map(remove)),
    );
  }

  #details(version) {
    const { layout } = this;
    const names = seatNames();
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
        choice("rest", t("Cards not placed ({count})", { count: looseCards(layout).length }), rest),
        choice("trump", t("Trumps"), [["", t("None")], ...suits], layout.turn_up[0] && suitOf(layout.turn_up[0])),
        names.map(points),
        names.map((name, seat) => this.#announcements(name, seat)),
        choice(
          "leader",
          t("Leads this trick"),
          names.map((name, seat) => [String(seat), name]),
        ),
        rulesFields(version, layout.rules, (rules) => this.change({ rules })),
      ),
    );
  }
}
