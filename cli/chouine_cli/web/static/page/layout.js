// A position being set up: where its cards lie, how that is written in a URL, and how it is told to the engine.

import { DECK, UNKNOWN } from "../shared/names.js";

/** The places where cards can be put, and how many each has room for. */
export const ROOM = { hand0: 5, hand1: 5, turn_up: 1, trick: 1, talon: DECK.length, played: DECK.length };
export const PLACES = Object.keys(ROOM);
const LISTS = [...PLACES, "announced0", "announced1", "shown0", "shown1", "steps", "supposed"];
// `rest` says what the cards that lie nowhere are: `unknown`, or `played`.
const WORDS = { trump: "", leader: "0", points0: "", points1: "", rest: "unknown", study: "" };
const SEPARATOR = ".";
// Characters that a URL would escape, and that messaging apps would then break.
const IN_URL = { "?": "x", "+": "_", ":": "-" };
const FROM_URL = Object.fromEntries(Object.entries(IN_URL).map(([plain, written]) => [written, plain]));
const respell = (text, table) => [...text].map((character) => table[character] ?? character).join("");

export function emptyLayout(rules) {
  const lists = Object.fromEntries(LISTS.map((key) => [key, []]));
  return { ...lists, ...WORDS, rules, hand1: Array(ROOM.hand1).fill(UNKNOWN) };
}

export function toQuery(layout, usualRules) {
  const query = new URLSearchParams();
  for (const key of LISTS) if (layout[key].length) query.set(key, respell(layout[key].join(SEPARATOR), IN_URL));
  for (const key in WORDS) if (layout[key] !== WORDS[key]) query.set(key, layout[key]);
  for (const [option, value] of Object.entries(layout.rules))
    if (value !== (usualRules[option] ?? false)) query.set(option, value);
  return query.toString();
}

/** Null if the link is damaged. What is well written but impossible is for the engine to refuse. */
export function fromQuery(text, usualRules, options) {
  const layout = { ...emptyLayout({ ...usualRules }), hand1: [] };
  const read = (word) => (word === "exchange" ? word : respell(word, FROM_URL));
  for (const [key, value] of new URLSearchParams(text)) {
    if (LISTS.includes(key)) layout[key] = value.split(SEPARATOR).filter(Boolean).map(read);
    else if (Object.hasOwn(WORDS, key)) layout[key] = value;
    else if (Object.hasOwn(options, key)) layout.rules[key] = options[key].find((choice) => String(choice) === value);
    else return null;
  }
  const fits = (place) =>
    layout[place].length <= ROOM[place] && layout[place].every((card) => card === UNKNOWN || DECK.includes(card));
  const chosen = ["0", "1"].includes(layout.leader) && ["unknown", "played"].includes(layout.rest);
  return PLACES.every(fits) && chosen && !Object.values(layout.rules).includes(undefined) ? layout : null;
}

export function looseCards(layout) {
  return DECK.filter((card) => !PLACES.some((place) => layout[place].includes(card)));
}

/** The cards of a place with one more. In a hand, a named card takes the room of a `?`. */
export function put(layout, place, card) {
  const cards = [...layout[place]];
  const gap = card === UNKNOWN || place === "talon" ? -1 : cards.indexOf(UNKNOWN);
  cards[gap < 0 ? cards.length : gap] = card;
  return cards;
}

export function hiddenCount(layout) {
  return PLACES.flatMap((place) => layout[place]).filter((card) => card === UNKNOWN).length;
}

export function toPosition(layout) {
  const loose = looseCards(layout);
  const backs = hiddenCount(layout);
  const restPlayed = layout.rest === "played" && loose.length > backs;
  const faceDown = restPlayed ? [] : loose.slice(backs).map(() => UNKNOWN);
  const points = [layout.points0, layout.points1];
  const shown = [0, 1].map((seat) => layout[`shown${seat}`].filter((card) => layout[`hand${seat}`].includes(card)));
  return {
    rules: layout.rules,
    ...(layout.trump && !layout.turn_up.length && { trump: layout.trump }),
    turn_up: layout.turn_up[0] ?? null,
    hands: [layout.hand0, layout.hand1],
    talon: [...layout.talon, ...faceDown],
    played: restPlayed ? [...layout.played, ...loose] : layout.played,
    ...(points.some(Boolean) && { points: points.map((text) => (/^\d*$/.test(text) ? Number(text) : text)) }),
    announced: [layout.announced0, layout.announced1],
    ...(shown.flat().length > 0 && { shown }),
    leader: Number(layout.leader),
    trick: layout.trick,
  };
}

/** The layout of a position whose cards are all known, as the engine writes it. */
export function fromPosition({ rules, hands, turn_up: turnUp, trick, talon, trump, leader, points, announced }) {
  return {
    ...emptyLayout(rules),
    hand0: hands[0],
    hand1: hands[1],
    turn_up: turnUp ? [turnUp] : [],
    trick,
    talon: talon || [],
    rest: "played",
    trump: trump ?? "",
    leader: String(leader),
    points0: String(points[0]),
    points1: String(points[1]),
    announced0: announced[0],
    announced1: announced[1],
  };
}

/** The layout of a position as one player sees it. */
export function fromView(position) {
  const [shown0, shown1] = position.shown;
  return { ...fromPosition(position), talon: [], played: position.played, rest: "unknown", shown0, shown1 };
}
