// The card table, drawn from a position as the API writes it.

import { announcementToken, cardElement, suitIcon } from "./cards.js";
import { arrowKeys, html, nameElement } from "./dom.js";
import { t } from "./language.js";
import { UNKNOWN, seatAfter, sorted, suitName, turnsFrom } from "./names.js";

const MOST_IN_FULL = 2; // announcements on a plate
/** Where each seat's card lies, from the reader's round the table, by the number of seats. */
const SIDES = { 2: ["near", "far"], 3: ["near", "left", "right"], 4: ["near", "left", "far", "right"] };

export function talonSize(position) {
  return Array.isArray(position.talon) ? position.talon.length : position.talon;
}

/** Three or four players. */
export function isParty({ hands }) {
  return hands.length > 2;
}

function seatPlate({ position, names, turn, bottom }, seat) {
  const made = position.announced[seat];
  const isShort = made.length > MOST_IN_FULL || (isParty(position) && seat !== bottom);
  const tokens = made.map((name) => announcementToken(name, isShort));
  return html(
    "div",
    { class: ["plate", turn === seat && "to-move"] },
    nameElement(names[seat]),
    turn === seat && html("span", { class: "unseen" }, t("to play")),
    html("span", { class: "points" }, html("b", {}, position.points[seat]), " ", t("pts")),
    html("span", { class: "made" }, tokens),
  );
}

function hand({ position, names, turn, pick, marked }, seat) {
  const cards = sorted(position.hands[seat]);
  const choosing = pick && turn === seat;
  const element = (card, index) =>
    cardElement(card, {
      "--lean": index - (cards.length - 1) / 2,
      class: card === marked && "marked",
      ...(choosing && card !== UNKNOWN && { onclick: () => pick.choose(card), disabled: !pick.cards.includes(card) }),
    });
  const label = t("Hand of {name}", { name: names[seat] });
  const attributes = { class: "hand", role: "group", "aria-label": label };
  return html(
    "div",
    { ...attributes, ...(choosing && { "data-focus": true, onkeydown: arrowKeys }) },
    cards.map(element),
  );
}

function stock({ position, toDraw }) {
  const count = toDraw ?? talonSize(position) + (position.turn_up ? 1 : 0);
  const { trump, turn_up: turnUp } = position;
  return html(
    "div",
    { class: "stock" },
    html(
      "div",
      { class: "pile" },
      turnUp && html("span", { class: "turn-up", role: "group", "aria-label": t("Turn-up") }, cardElement(turnUp)),
      talonSize(position) > 0 && cardElement(UNKNOWN, { class: "talon", "aria-hidden": true }),
      !turnUp && trump && html("span", { class: "trump-counter", "aria-hidden": true }, suitIcon(trump)),
    ),
    html("span", { class: "caption" }, trump ? t("Trumps: {suit}", { suit: suitName(trump) }) : t("No trumps yet")),
    html("span", { class: "caption" }, t("{count} to draw", { count })),
  );
}

function trick({ position, bottom, ended, arriving }) {
  const { cards, leader, winner } = ended ?? { cards: position.trick, leader: position.leader };
  const seats = position.hands.length;
  const element = (card, index) => {
    const seat = seatAfter(leader, seats, index);
    const classes = [`from-${SIDES[seats][turnsFrom(bottom, seat, seats)]}`, seat === winner && "winner"];
    return cardElement(card, { class: [classes, index === 0 && "led", card === arriving && "arriving"] });
  };
  return html("div", { class: "trick", role: "group", "aria-label": t("On the table") }, cards.map(element));
}

function previousTrick({ previous, names, dealer }) {
  return html(
    "div",
    { class: "previous" },
    !previous && names[dealer] && html("span", { class: "caption" }, t("Dealer: {name}", { name: names[dealer] })),
    previous && [
      html(
        "div",
        { class: "pair" },
        previous.cards.map((card) => cardElement(card)),
      ),
      html("span", { class: "caption" }, t("Won by {name}", { name: names[previous.winner] })),
    ],
  );
}

/**
 * view.position, view.names
 * view.toDraw    the engine's count, which reviews kept by an earlier version lack
 * view.bottom    the seat nearest the reader
 * view.turn      the seat to move, if any
 * view.pick      {cards, choose(card)}, to let that seat choose a card
 * view.marked    a card of a hand to lift
 * view.arriving  a card that has just been played
 * view.ended     a finished trick that is still on the table; view.previous, one already gathered
 * view.dealer    a seat, named until the first trick is gathered
 * view.calls     for each seat, the words that it has just called out
 * view.sheet     an element to lay on the table
 */
export function tableElement(view) {
  const { bottom, position, calls = [] } = view;
  const others = position.hands.slice(1).map((_hand, order) => seatAfter(bottom, position.hands.length, order + 1));
  const call = (seat) => calls[seat] && html("p", { class: "call" }, calls[seat]);
  const rival = (seat) => html("div", { class: "seat far" }, seatPlate(view, seat), hand(view, seat), call(seat));
  return html(
    "section",
    { class: ["table", isParty(position) && "party"], "aria-label": t("Card table") },
    html("div", { class: "rivals" }, others.map(rival)),
    html("div", { class: "middle" }, stock(view), trick(view), previousTrick(view), view.sheet),
    html("div", { class: "seat near" }, call(bottom), hand(view, bottom), seatPlate(view, bottom)),
  );
}
