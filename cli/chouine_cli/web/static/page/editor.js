// Setting up a position by tapping cards.

import { announcementToken, cardElement } from "../shared/cards.js";
import { button, html, note, panel, row, speak } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { ANNOUNCEMENTS, SUITS, UNKNOWN, cardName, seatNames, suitName } from "../shared/names.js";
import { fields, menu, numberField, rulesFields } from "./forms.js";
import { PLACES, ROOM, looseCards, put } from "./layout.js";
import { palette } from "./palette.js";

const SUITED_ANNOUNCEMENTS = ANNOUNCEMENTS.filter((kind) => kind !== "quinte");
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

  /** `note` records a change to the layout, and `change` redraws too. */
  constructor({ note, change }) {
    Object.assign(this, { note, change });
  }

  element(layout, version, footer) {
    this.layout = layout;
    const felt = html(
      "section",
      { class: "table places" },
      PLACES.map((place) => this.#place(place)),
    );
    const right = html("div", { class: "stack" }, this.#deck(), this.#details(version, footer));
    return html("div", { class: "columns even" }, felt, right);
  }

  #select(place) {
    this.place = place;
    this.change({});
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
      html("div", { class: "cards" }, cards.map(remove)),
    );
  }

  #isFull(place) {
    return this.layout[place].length >= ROOM[place];
  }

  #put(card) {
    put(this.layout, this.place, card);
    speak(`${placeName(this.place)}, ${cardName(card)}`);
    const complete = this.#isFull(this.place) && !this.layout[this.place].includes(UNKNOWN);
    const next = ["hand1", "turn_up"].find((place) => !this.#isFull(place));
    this.#select(complete ? (next ?? this.place) : this.place);
  }

  #deck() {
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
        button("unknown", t("Unknown card"), () => this.#put(UNKNOWN), { disabled }),
      ),
      palette({ cards: hasRoom ? looseCards(layout) : [], choose: (card) => this.#put(card) }),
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

  #details(version, footer) {
    const { layout } = this;
    const names = seatNames();
    const choice = (key, label, choices) =>
      menu(key, label, choices, layout[key], (value) => this.change({ [key]: value }));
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
      footer,
      fields(
        choice("rest", t("Cards not placed ({count})", { count: looseCards(layout).length }), rest),
        choice(
          "leader",
          t("Leads this trick"),
          names.map((name, seat) => [String(seat), name]),
        ),
        names.map(points),
        names.map((name, seat) => this.#announcements(name, seat)),
        !layout.turn_up.length && choice("trump", t("Trumps"), [["", t("None")], ...suits]),
        rulesFields(version, layout.rules, (rules) => this.change({ rules })),
      ),
    );
  }
}
