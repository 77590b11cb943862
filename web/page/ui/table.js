// The card table, drawn from a position as the engine writes it. It fills whatever room it is given.

/** @import {Pick} from "./chooser.js" */

import { cardName, seatAfter, sorted, splitMove, suitName, turnsFrom, UNKNOWN } from "../game/names.js";
import { t } from "../text/language.js";
import { announcementToken, cardElement, cardToken, suitIcon } from "./cards.js";
import { arrowKeys, box, html, nameElement } from "./dom.js";
import { winnerMark } from "./tricks.js";

/**
 * @typedef {{cards: string[], leader: number, winner?: number | null}} Trick
 * @typedef {"better" | "played" | "right" | "wrong"} Mark
 *
 * @typedef {object} TableView
 * @property {Engine.Position} position
 * @property {string[]} names
 * @property {number} bottom The seat nearest the reader.
 * @property {number} [toDraw] The engine's count.
 * @property {number | null} [turn] The seat to move.
 * @property {Pick} [pick] Lets that seat choose a card.
 * @property {Child} [actions] Buttons on the felt. Their room is kept as long as this is not undefined.
 * @property {Child} [question] About the card that is `lifted`.
 * @property {string | null} [lifted]
 * @property {Record<string, Mark>} [marks] By card.
 * @property {string | null} [arriving] A card that has just been played.
 * @property {Trick} [ended] A finished trick that is still on the table.
 * @property {Trick} [previous] One already gathered.
 * @property {number | null} [dealer] Named until the first trick is gathered.
 * @property {Child[]} [calls] What each seat has just called out.
 * @property {Child} [sheet] Laid over the table.
 */

/** Where each seat's card lies, from the reader's round the table. @type {Record<number, string[]>} */
const SIDES = { 2: ["near", "far"], 3: ["near", "left", "right"], 4: ["near", "left", "far", "right"] };

/** @param {Engine.Position} position */
export function talonSize({ talon }) {
  return Array.isArray(talon) ? talon.length : talon;
}

/**
 * The cards that stand for a turn: the seven for the exchange, and the whole hand for the chouine.
 * @type {(turn: string[], position: Engine.Position, seat: number, mark: Mark) => Record<string, Mark>}
 */
export function marksOf(turn, { hands, trump }, seat, mark) {
  const cards = turn.flatMap((move) => splitMove(move).card ?? (move === "exchange" ? `7${trump}` : hands[seat]));
  return Object.fromEntries(cards.filter((card) => card !== UNKNOWN).map((card) => [card, mark]));
}

/**
 * The table just after a card has left the mover's hand, before anybody draws.
 * @type {(position: Engine.Position, seat: number, card: string) => Engine.Position}
 */
export function withCardLaid(position, seat, card) {
  const hand = [...position.hands[seat]];
  hand.splice(hand.indexOf(hand.includes(card) ? card : UNKNOWN), 1);
  return { ...position, hands: position.hands.with(seat, hand), trick: [...position.trick, card] };
}

/** @param {TableView} view @param {string} card @param {Attributes} attributes */
function markedCard({ marks = {} }, card, attributes = {}) {
  const meanings = { better: t("advised"), played: t("played"), right: t("right"), wrong: t("wrong") };
  const label = marks[card] && { "aria-label": `${cardName(card)}, ${meanings[marks[card]]}` };
  return cardElement(card, { ...attributes, ...label, class: [attributes.class, marks[card]] });
}

/** @param {TableView} view @param {number} seat */
function plate({ position, names, turn }, seat) {
  return box(
    ["plate", turn === seat && "to-move"],
    nameElement(names[seat]),
    turn === seat && html("span", { class: "unseen" }, t("to play")),
    html("b", { class: "points" }, position.points[seat]),
    html("span", { class: "unseen" }, t("pts")),
  );
}

/** @param {string[]} made */
function announcements(made) {
  const kindOf = (/** @type {string} */ name) => name.split(":")[0];
  const kinds = [...new Set(made.map(kindOf))];
  return kinds.map((kind) => announcementToken(...made.filter((name) => kindOf(name) === kind)));
}

/** @param {TableView} view @param {number} seat */
function hand(view, seat) {
  const cards = sorted(view.position.hands[seat]);
  const pick = view.turn === seat ? view.pick : undefined;
  const elements = cards.map((card, index) =>
    markedCard(view, card, {
      "--lean": index - (cards.length - 1) / 2,
      class: [card === view.lifted && "lifted", pick?.announcing.includes(card) && "announcing"],
      "aria-description": pick?.announcing.includes(card) ? t("can announce") : null,
      ...(pick && card !== UNKNOWN && { onclick: () => pick.choose(card), disabled: !pick.cards.includes(card) }),
    }),
  );
  const attributes = { class: "hand", role: "group", "aria-label": t("Hand of {name}", { name: view.names[seat] }) };
  return html("div", { ...attributes, ...(pick && { "data-focus": true, onkeydown: arrowKeys }) }, elements);
}

/** @param {TableView} view */
function stock(view) {
  const { position, toDraw } = view;
  const { trump, turn_up: turnUp } = position;
  const count = toDraw ?? talonSize(position) + (turnUp ? 1 : 0);
  const turned = { class: "turn-up", role: "group", "aria-label": t("Turn-up") };
  return box(
    "stock",
    box(
      "pile",
      turnUp && html("span", turned, markedCard(view, turnUp)),
      talonSize(position) > 0 && cardElement(UNKNOWN, { class: "talon", "aria-hidden": true }),
      !turnUp && trump && html("span", { class: "trump-counter", "aria-hidden": true }, suitIcon(trump)),
    ),
    html("span", { class: "caption" }, trump ? t("Trumps: {suit}", { suit: suitName(trump) }) : t("No trumps yet")),
    html("span", { class: "caption" }, count ? t("{count} to draw", { count }) : t("No more draws")),
  );
}

/** @param {TableView} view */
function trick(view) {
  const { position, bottom, ended, arriving } = view;
  const { cards, leader, winner } = ended ?? { cards: position.trick, leader: position.leader, winner: null };
  const seats = position.hands.length;
  const elements = cards.map((card, index) => {
    const seat = seatAfter(leader, seats, index);
    const classes = [`from-${SIDES[seats][turnsFrom(bottom, seat, seats)]}`, seat === winner && "winner"];
    return markedCard(view, card, { class: [classes, index === 0 && "led", card === arriving && "arriving"] });
  });
  return html("div", { class: "trick", role: "group", "aria-label": t("On the table") }, elements);
}

/** @param {TableView} view */
function previousTrick({ previous, names, dealer }) {
  const caption = (/** @type {string} */ text) => html("span", { class: "caption" }, text);
  if (!previous) return box("previous", dealer != null && caption(t("Dealer: {name}", { name: names[dealer] })));
  const lines = previous.cards.map((card, order) => {
    const seat = seatAfter(previous.leader, names.length, order);
    return box("laid", seat === previous.winner && winnerMark(), nameElement(names[seat]), cardToken(card));
  });
  return box("previous", caption(t("Previous trick")), lines);
}

/** @param {TableView} view */
export function tableElement(view) {
  const { bottom, position, calls = [], actions } = view;
  const seats = position.hands.length;
  const call = (/** @type {number} */ seat) => calls[seat] && html("p", { class: "call" }, calls[seat]);
  const rivals = position.hands.slice(1).map((_hand, order) => {
    const seat = seatAfter(bottom, seats, order + 1);
    const said = box("said", call(seat) || announcements(position.announced[seat]));
    return box("seat far", plate(view, seat), hand(view, seat), said);
  });
  const own = box("own", plate(view, bottom), box("said", announcements(position.announced[bottom])));
  return html(
    "section",
    { class: ["table", seats > 2 && "party", view.sheet && "counted"], "aria-label": t("Card table") },
    box("rivals", rivals),
    box("middle", stock(view), trick(view), previousTrick(view)),
    actions !== undefined && box("offers", view.question || [call(bottom), actions]),
    box("seat near", hand(view, bottom), own),
    view.sheet,
  );
}
