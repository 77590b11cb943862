// What cards, suits and moves are called.

import { t } from "../text/language.js";

export const SUITS = ["S", "H", "C", "D"]; // black and red alternate
export const RANKS = ["A", "10", "K", "Q", "J", "9", "8", "7"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
export const UNKNOWN = "?";
export const ANNOUNCEMENTS = ["mariage", "tierce", "quarteron", "quinte", "trente"]; // from the smallest
export const SUITLESS = ["quinte", "trente"];

export const suitOf = (card) => card.slice(-1);
export const rankOf = (card) => card.slice(0, -1);

/** As a player holds them, unknown cards last. */
export function sorted(cards) {
  return [...DECK.filter((card) => cards.includes(card)), ...cards.filter((card) => card === UNKNOWN)];
}

/** `card` is null for the exchange and the chouine. */
export function splitMove(move) {
  const [card, announcement = null] = move.split("+");
  return { card: DECK.includes(card) ? card : null, announcement };
}

export function rankLetter(rank) {
  return { K: t("K"), Q: t("Q"), J: t("J") }[rank] ?? rank;
}

export function suitName(suit) {
  return { S: t("spades"), H: t("hearts"), D: t("diamonds"), C: t("clubs") }[suit];
}

export function cardName(card) {
  if (card === UNKNOWN) return t("hidden card");
  const honours = { A: t("ace"), K: t("king"), Q: t("queen"), J: t("jack") };
  const ranks = { ...honours, 10: t("ten"), 9: t("nine"), 8: t("eight"), 7: t("seven") };
  return t("{rank} of {suit}", { rank: ranks[rankOf(card)], suit: suitName(suitOf(card)) });
}

export function moveName(move) {
  if (move === "exchange") return t("exchange the seven");
  const { card, announcement } = splitMove(move);
  if (!card) return move;
  return announcement ? `${cardName(card)}, ${announcement}` : cardName(card);
}

export function turnName(turn) {
  const [first, second] = turn;
  return second ? t("{first} then {second}", { first: moveName(first), second: moveName(second) }) : moveName(first);
}

export function seatAfter(seat, count, steps = 1) {
  return (seat + steps) % count;
}

/** How many seats on from `first` a seat is. */
export function turnsFrom(first, seat, count) {
  return (seat - first + count) % count;
}

export function seatNames(names, count = names?.length ?? 2) {
  return Array.from({ length: count }, (_name, seat) => names?.[seat] || t("Player {number}", { number: seat + 1 }));
}
