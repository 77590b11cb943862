// Cards as elements: drawn in full for the table, or as a small token inside a sentence.

import { drawFace, suitShape } from "./artwork.js";
import { html, svg } from "./dom.js";
import { phrase, t } from "./language.js";
import { UNKNOWN, cardName, moveName, rankLetter, rankOf, splitMove, suitName, suitOf } from "./names.js";

/** A button if `attributes` has `onclick`, else a picture. */
export function cardElement(card, attributes = {}) {
  const hidden = card === UNKNOWN;
  const kind = attributes.onclick ? { type: "button", "data-key": `card-${card}` } : { role: "img" };
  return html(
    attributes.onclick ? "button" : "span",
    {
      ...kind,
      "aria-label": cardName(card),
      "data-card": card,
      ...attributes,
      class: ["card", hidden ? "back" : `suit-${suitOf(card)}`, attributes.class],
    },
    !hidden && drawFace(rankOf(card), suitOf(card), rankLetter(rankOf(card))),
  );
}

/** Drawn, since phones turn the suit characters into emoji. */
export function suitIcon(suit) {
  const attributes = { class: `icon suit-${suit}`, viewBox: "-50 -50 100 100", role: "img" };
  return svg("svg", { ...attributes, "aria-label": suitName(suit) }, suitShape(suit));
}

export function cardToken(card) {
  if (card === UNKNOWN) return html("span", { class: "token", role: "img", "aria-label": cardName(card) }, UNKNOWN);
  const attributes = { class: `token suit-${suitOf(card)}`, role: "img", "aria-label": cardName(card) };
  return html("span", attributes, rankLetter(rankOf(card)), suitIcon(suitOf(card)));
}

export function moveToken(move) {
  const { card, announcement } = splitMove(move);
  if (card) return html("span", { class: "move" }, cardToken(card), announcement && ` ${announcement}`);
  const word = move === "exchange" ? t("exchange") : move;
  return html("span", { class: "token word", role: "img", "aria-label": moveName(move) }, word);
}

/** A whole turn: a card, or the exchange and what follows it. */
export function turnToken([first, then]) {
  if (!then) return moveToken(first);
  return html(
    "span",
    { class: "turn" },
    phrase("{first} then {then}", { first: moveToken(first), then: moveToken(then) }),
  );
}

/** Such as `mariage:S` or `quinte`. A `short` one gives the initial beside the suit. */
export function announcementToken(name, short = false) {
  const [kind, suit] = name.split(":");
  const word = short && suit ? html("abbr", { title: kind }, kind[0].toUpperCase()) : kind;
  return html("span", { class: "token word" }, word, suit && suitIcon(suit));
}
