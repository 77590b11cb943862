// A position being set up: where its cards lie, how that is written in a URL, and how it is told to the engine.

import { DECK, UNKNOWN } from "../../game/names.js";

const SEAT_LISTS = ["hand", "announced", "shown", "lacks"];
const TABLE_PLACES = ["turn_up", "trick", "talon", "played"];
// `rest` says what the cards that lie nowhere are: `unknown`, or `played`.
const WORDS = { players: "2", trump: "", leader: "0", rest: "unknown", study: "" };
const SEPARATOR = ".";
// Characters that a URL would escape, and that messaging apps would then break.
const IN_URL = { "?": "x", "+": "_", ":": "-" };
const FROM_URL = Object.fromEntries(Object.entries(IN_URL).map(([plain, written]) => [written, plain]));
const respell = (text, table) => [...text].map((character) => table[character] ?? character).join("");

export const seatsOf = ({ players }) => [...Array(Number(players)).keys()];
const keysOf = (layout, name) => seatsOf(layout).map((seat) => `${name}${seat}`);
const bySeat = (layout, name) => keysOf(layout, name).map((key) => layout[key]);
const spread = (name, values) => Object.fromEntries(values.map((value, seat) => [`${name}${seat}`, value]));

export const handPlaces = (layout) => keysOf(layout, "hand");
export const handsOf = (layout) => bySeat(layout, "hand");

/** Where cards can be put. */
export function placesOf(layout) {
  return [...handPlaces(layout), ...TABLE_PLACES];
}

export function roomIn(place, { hand, players }) {
  return { turn_up: 1, trick: players - 1, talon: DECK.length, played: DECK.length }[place] ?? hand;
}

/** Every key of a layout, as it is when a URL leaves it out. */
function blankLayout(rules, players) {
  const seated = { players: String(players) };
  const lists = [...SEAT_LISTS.flatMap((name) => keysOf(seated, name)), ...TABLE_PLACES, "steps", "supposed"];
  const points = seatsOf(seated).map(() => "");
  return {
    ...Object.fromEntries(lists.map((key) => [key, []])),
    ...WORDS,
    ...seated,
    ...spread("points", points),
    rules,
  };
}

export function emptyLayout(rules, { players, hand }) {
  const layout = blankLayout(rules, players);
  const hands = seatsOf(layout).map((seat) => (seat ? Array(hand).fill(UNKNOWN) : []));
  return { ...layout, ...spread("hand", hands) };
}

export function toQuery(layout, usualRules) {
  const query = new URLSearchParams();
  for (const key of Object.keys(blankLayout(null, layout.players)).filter((name) => name !== "rules")) {
    const text = Array.isArray(layout[key]) ? respell(layout[key].join(SEPARATOR), IN_URL) : layout[key];
    if (text !== (WORDS[key] ?? "")) query.set(key, text);
  }
  for (const [option, value] of Object.entries(layout.rules))
    if (value !== (usualRules[option] ?? false)) query.set(option, value);
  return query.toString();
}

/** Null if the link is damaged. What is well written but impossible is for the engine to refuse. */
export function fromQuery(text, usualRules, { options, seatings }) {
  const query = new URLSearchParams(text);
  const seating = seatings.find(({ players }) => String(players) === (query.get("players") ?? WORDS.players));
  if (!seating) return null;
  const layout = blankLayout({ ...usualRules }, seating.players);
  const read = (word) => (word === "exchange" ? word : respell(word, FROM_URL));
  query.delete("players");
  for (const [key, value] of query) {
    if (Array.isArray(layout[key])) layout[key] = value.split(SEPARATOR).filter(Boolean).map(read);
    else if (typeof layout[key] === "string") layout[key] = value;
    else if (Object.hasOwn(options, key)) layout.rules[key] = options[key].find((choice) => String(choice) === value);
    else return null;
  }
  const isCard = (card) => card === UNKNOWN || DECK.includes(card);
  const fits = (place) => layout[place].length <= roomIn(place, seating) && layout[place].every(isCard);
  const chosen = seatsOf(layout).map(String).includes(layout.leader) && ["unknown", "played"].includes(layout.rest);
  return placesOf(layout).every(fits) && chosen && !Object.values(layout.rules).includes(undefined) ? layout : null;
}

export function looseCards(layout) {
  return DECK.filter((card) => !placesOf(layout).some((place) => layout[place].includes(card)));
}

/** What a review knew each seat to lack holds only for the position that it gave. */
export function withoutLacks(layout) {
  const none = seatsOf(layout).map(() => []);
  return spread("lacks", none);
}

/** The cards of a place with one more. In a hand, a named card takes the room of a `?`. */
export function put(layout, place, card) {
  const cards = [...layout[place]];
  const gap = card === UNKNOWN || place === "talon" ? -1 : cards.indexOf(UNKNOWN);
  cards[gap < 0 ? cards.length : gap] = card;
  return cards;
}

export function hiddenCount(layout) {
  return placesOf(layout)
    .flatMap((place) => layout[place])
    .filter((card) => card === UNKNOWN).length;
}

export function toPosition(layout) {
  const loose = looseCards(layout);
  const backs = hiddenCount(layout);
  const restPlayed = layout.rest === "played" && loose.length > backs;
  const faceDown = restPlayed ? [] : loose.slice(backs).map(() => UNKNOWN);
  const [hands, points, lacks] = ["hand", "points", "lacks"].map((name) => bySeat(layout, name));
  const shown = bySeat(layout, "shown").map((cards, seat) => cards.filter((card) => hands[seat].includes(card)));
  return {
    rules: layout.rules,
    ...(layout.trump && !layout.turn_up.length && { trump: layout.trump }),
    turn_up: layout.turn_up[0] ?? null,
    hands,
    talon: [...layout.talon, ...faceDown],
    played: restPlayed ? [...layout.played, ...loose] : layout.played,
    ...(points.some(Boolean) && { points: points.map((text) => (/^\d*$/.test(text) ? Number(text) : text)) }),
    announced: bySeat(layout, "announced"),
    ...(shown.flat().length > 0 && { shown }),
    ...(lacks.flat().length > 0 && { lacks }),
    leader: Number(layout.leader),
    trick: layout.trick,
  };
}

/** The layout of a position whose cards are all known, as the engine writes it. */
export function fromPosition({ rules, hands, turn_up: turnUp, trick, talon, trump, leader, points, announced }) {
  return {
    ...blankLayout(rules, hands.length),
    ...spread("hand", hands),
    ...spread("points", points.map(String)),
    ...spread("announced", announced),
    turn_up: turnUp ? [turnUp] : [],
    trick,
    talon: talon || [],
    rest: "played",
    trump: trump ?? "",
    leader: String(leader),
  };
}

/** The layout of a position that may hide some cards. */
export function fromView(position) {
  const known = { ...spread("shown", position.shown), ...spread("lacks", position.lacks ?? []) };
  const talon = Array.isArray(position.talon) ? position.talon : [];
  return { ...fromPosition(position), ...known, talon, played: position.played, rest: "unknown" };
}
