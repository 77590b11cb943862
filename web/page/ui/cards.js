// Cards as elements: drawn in full for the table, or as a small token inside a sentence.

import { cardName, moveName, rankLetter, rankOf, splitMove, suitName, suitOf, UNKNOWN } from "../game/names.js";
import { phrase, t } from "../text/language.js";
import { drawFace, suitShape } from "./artwork.js";
import { html, svg } from "./dom.js";
import { drawing } from "./reuse.js";

/**
 * A button if `attributes` has `onclick`, else a picture. A small one shows only its rank and suit, writ large.
 * @type {(card: string, attributes?: Attributes) => HTMLElement}
 */
export function cardElement(card, attributes = {}) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const kind = attributes.onclick ? { type: "button", "data-key": `card-${card}` } : { role: "img" };
  const classes = ["card", card === UNKNOWN ? "back" : `suit-${suit}`, attributes.class];
  return html(
    attributes.onclick ? "button" : "span",
    { ...kind, "aria-label": cardName(card), "data-card": card, ...attributes, class: classes },
    card !== UNKNOWN && [
      drawing(rankLetter(rank) + suit, () => drawFace(rank, suit, rankLetter(rank))),
      html("span", { class: "index", "aria-hidden": true }, rankLetter(rank), suitIcon(suit)),
    ],
  );
}

/** Drawn, since phones turn the suit characters into emoji. @param {string} suit */
export function suitIcon(suit) {
  const attributes = { class: `icon suit-${suit}`, viewBox: "-50 -50 100 100", role: "img" };
  return drawing(suitName(suit), () => svg("svg", { ...attributes, "aria-label": suitName(suit) }, suitShape(suit)));
}

/** @param {string} card */
export function cardToken(card) {
  if (card === UNKNOWN) return html("span", { class: "token", role: "img", "aria-label": cardName(card) }, UNKNOWN);
  const attributes = { class: `token suit-${suitOf(card)}`, role: "img", "aria-label": cardName(card) };
  return html("span", attributes, rankLetter(rankOf(card)), suitIcon(suitOf(card)));
}

/** @param {string} move */
export function moveToken(move) {
  const { card, announcement } = splitMove(move);
  if (card) return html("span", { class: "move" }, cardToken(card), announcement && ` ${announcement}`);
  const word = move === "exchange" ? t("exchange") : move;
  return html("span", { class: "token word", role: "img", "aria-label": moveName(move) }, word);
}

/** A whole turn: a card, or the exchange and what follows it. @param {string[]} turn */
export function turnToken([first, second]) {
  if (!second) return moveToken(first);
  const values = { first: moveToken(first), second: moveToken(second) };
  return html("span", { class: "turn" }, phrase("{first} then {second}", values));
}

/** Such as `mariage:S` or `quinte`. Several of one kind share a token. @param {string[]} names */
export function announcementToken(...names) {
  const suits = names.flatMap((name) => name.split(":").slice(1));
  return html("span", { class: "token word" }, names[0].split(":")[0], suits.map(suitIcon));
}

/** A sentence about JSON, whose codes a French reader would misread: `AS` is not just any ace. @param {string} text */
export function withCards(text) {
  return text.split(/\b((?:10|[AKQJ789])[SHDC])\b/).map((piece, index) => (index % 2 ? cardToken(piece) : piece));
}
