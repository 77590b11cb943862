// The plain parts of a request. Only the engine's own spelling is read here: any other is for Python.

import { MOVE_NAMES, SPELLING } from "./facts.js";
import { C } from "./header.js";

/** The request may be good, in a way that only Python reads. */
export class NeedsPython extends Error {}

/** The request is bad. Unless `isWorded`, Python is asked for the sentence. */
export class Refusal extends Error {
  constructor(code, field = null, message = undefined) {
    super(message ?? code.replaceAll("_", " "));
    Object.assign(this, { code, field, isWorded: message !== undefined });
  }
}

export function sure(isSure) {
  if (!isSure) throw new NeedsPython();
}

export function refuseIf(isBad, code, field) {
  if (isBad) throw new Refusal(code, field);
}

/** Puts the field of a refusal under its parent's. */
export function inside(parent, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) error.field = error.field ? `${parent}.${error.field}` : parent;
    throw error;
  }
}

export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const range = (length) => Array.from({ length }, (_item, index) => index);
export const seatOrNull = (seat) => (seat === C.NOBODY ? null : seat);

/** Its members that are not null, less the user's own. */
export function members(value, known, parent = null) {
  sure(isObject(value));
  const entries = Object.entries(value).filter(([key]) => key !== "comment" && !key.startsWith("x_"));
  for (const [key] of entries) refuseIf(!known.includes(key), "unknown_key", parent ? `${parent}.${key}` : key);
  return Object.fromEntries(entries.filter(([, member]) => member !== null));
}

export function integer(value, [least, most], field, code = "out_of_range") {
  if (value === undefined) return undefined;
  sure(typeof value === "number");
  refuseIf(!Number.isInteger(value) || value < least || value > most, code, field);
  return value;
}

export function seatIn(value, seats, field) {
  return integer(value, [0, seats - 1], field, "unknown_value");
}

export function flag(value = false) {
  sure(typeof value === "boolean");
  return value;
}

/** Python folds case and accents, so only a plain word or a number is surely wrong. */
export function choice(value, accepted, field) {
  if (value === undefined || accepted.includes(value)) return value;
  sure(typeof value === typeof accepted[0] && (typeof value === "number" || /^[a-z_]+$/.test(value)));
  throw new Refusal("unknown_value", field);
}

export function bySeat(value, seats, read) {
  sure(value === undefined || (Array.isArray(value) && value.length === seats));
  return range(seats).map((seat) => read(value?.[seat], seat));
}

const MOVES = new Map(Object.entries(MOVE_NAMES).map(([number, name]) => [name, Number(number)]));
const HELD_ORDER = SPELLING.heldOrder.map((name) => MOVES.get(name));

export const moveName = (move) => MOVE_NAMES[move];
export const cardName = (card) => (card === C.NO_CARD ? "?" : MOVE_NAMES[card]);
export const setOf = (cards) => cards.reduce((set, card) => (card === C.NO_CARD ? set : (set | (1 << card)) >>> 0), 0);
export const holds = (set, card) => Boolean((set >>> card) & 1);
export const cardsIn = (set) => HELD_ORDER.filter((card) => holds(set, card));
export const kindOf = (move) => Math.floor(move / C.NO_CARD);
export const moveOf = (kind, card = 0) => kind * C.NO_CARD + card;
export const isAnnouncing = (move) => moveName(move).includes("+");

export function wordsIn(value = []) {
  const words = typeof value === "string" ? value.split(" ").filter(Boolean) : value;
  sure(Array.isArray(words));
  return words;
}

export function readMoves(value) {
  const moves = wordsIn(value).map((name) => MOVES.get(name));
  sure(!moves.includes(undefined));
  return moves;
}

export function readCards(value, mayBeHidden = false) {
  const cards = wordsIn(value).map((name) => (mayBeHidden && name === "?" ? C.NO_CARD : MOVES.get(name)));
  sure(cards.every((card) => card <= C.NO_CARD) && !wordsIn(value).includes(MOVE_NAMES[C.NO_CARD]));
  return cards;
}

export function readAnnouncement(name, seat) {
  sure(typeof name === "string" && Object.hasOwn(SPELLING.announcements, name));
  const [kind, suit] = SPELLING.announcements[name];
  return { seat, kind, suit };
}

export function announcementName({ kind, suit }) {
  const found = Object.entries(SPELLING.announcements).find(([, made]) => made[0] === kind && made[1] === suit);
  return found?.[0] ?? moveName(moveOf(kind));
}
