// Between the position format and the library's struct. A record is `{ start, rules, names, warnings, moves, draws }`.

import { FORMAT, LIMITS, SPELLING, VERSION } from "./facts.js";
import { C } from "./header.js";
import { attempt, call, changed, given, wanted } from "./library.js";
import {
  announcementName, bySeat, cardName, cardsIn, choice, integer, isObject, members, range, readAnnouncement, readCards,
  readMoves, Refusal, refuseIf, seatIn, setOf, sure, wordsIn,
} from "./values.js";
import { say, suitSymbol } from "./words.js";

const DECK = range(C.NO_CARD);
const isNamed = (card) => card !== C.NO_CARD;

export const statusOf = (position) => call("get_status", given("position", position), wanted("status"));
export const deduced = (position) => call("deduce", changed("position", position));
export const row = (position, key) => position[key].slice(0, position[`${key}_count`]);
const counted = (key, items) => ({ [key]: items, [`${key}_count`]: items.length });

export function readRules(value = {}) {
  const [presets, options] = [Object.keys(VERSION.presets), Object.keys(VERSION.options)];
  const { preset = presets[0], ...chosen } = isObject(value)
    ? members(value, ["preset", ...options], "rules")
    : { preset: value };
  const rules = { ...VERSION.presets[choice(preset, presets, isObject(value) ? "rules.preset" : "rules")] };
  for (const [name, option] of Object.entries(chosen)) rules[name] = choice(option, VERSION.options[name], `rules.${name}`);
  return rules;
}

/** The struct has a flag for each option that is not at its default. */
export function rulesStruct(rules) {
  const isSet = (name) => rules[name] !== VERSION.options[name][0];
  return { ...rules, mondoubleau: isSet("variant"), high_quinte: isSet("quinte"), always_overtake: isSet("overtake") };
}

export function readNames(value, seats) {
  if (value === undefined) return undefined;
  return bySeat(value, seats, (name) => {
    sure(typeof name === "string" && name.length <= LIMITS.nameLength && !/[\p{Cc}\p{Cs}\ufeff]/u.test(name));
    return name.normalize("NFC").trim();
  });
}

export function readRecord(value) {
  const document = members(value, SPELLING.positionKeys);
  sure(document.won === undefined && (document.format ?? FORMAT) === FORMAT);
  refuseIf(document.hands === undefined, "missing_key", "hands");
  sure(Array.isArray(document.hands) && VERSION.players.includes(document.hands.length));
  const seats = document.hands.length;
  const [moves, rules] = [readMoves(document.moves), readRules(document.rules)];
  const draws = bySeat(document.draws, seats, (cards) => readCards(cards, true));
  const past = readPast(document, seats);
  const start = withPast(laidOut(document, rules, seats), past);
  return { start, rules, names: readNames(document.names, seats), warnings: doubts(start, document), moves, draws };
}

function readTalon(value, seats) {
  if (typeof value !== "number") return readCards(value, true);
  const { hand } = VERSION.seatings.find(({ players }) => players === seats);
  return Array(integer(value, [0, DECK.length - seats * hand], "talon")).fill(C.NO_CARD);
}

/** Where the cards lie. The talon and the cards played may each be left to follow from the other. */
function laidOut(document, rules, seats) {
  const hands = bySeat(document.hands, seats, (cards) => readCards(cards ?? [], true));
  const turnUps = readCards(document.turn_up === undefined ? [] : [document.turn_up]);
  const trick = readCards(document.trick);
  let [talon, played] = [readTalon(document.talon, seats), readCards(document.played)];
  sure(document.trump === undefined || SPELLING.suits.includes(document.trump));
  const suit = document.trump ?? (rules.variant === "classic" ? document.turn_up?.at(-1) : undefined);
  const leader = seatIn(document.leader, seats, "leader") ?? 0;
  const points = bySeat(document.points, seats, (total, seat) => {
    sure(document.points === undefined || total !== null);
    return integer(total, [0, LIMITS.points], `points[${seat}]`) ?? 0;
  });

  const handsByField = Object.fromEntries(hands.map((hand, seat) => [`hands[${seat}]`, hand]));
  const cards = eachOnce({ turn_up: turnUps, ...handsByField, trick, talon, played });
  const lacking = Math.max(0, DECK.length - cards.length);
  if (document.played === undefined) {
    sure(!lacking || cards.every(isNamed));
    played = lacking ? DECK.filter((card) => !cards.includes(card)) : [];
  } else if (document.talon === undefined && (turnUps.length || rules.variant !== "classic")) {
    talon = Array(lacking).fill(C.NO_CARD);
  }
  const position = {
    rules: rulesStruct(rules), seats, leader, points, chouine: C.NOBODY, hands: hands.map(setOf),
    trump: suit === undefined ? C.NO_SUIT : SPELLING.suits.indexOf(suit), turn_up: turnUps[0] ?? C.NO_CARD,
    ...counted("talon", talon), ...counted("played", played), ...counted("trick", trick),
  };
  const status = attempt("get_status", given("position", position), wanted("status"));
  if (!status) throw misfit(position, hands, suit, document.turn_up);
  const hidden = hands.map((hand) => hand.filter((card) => !isNamed(card)).length);
  refuseIf(hidden.some((count, seat) => count !== status.unknown[seat]), "wrong_count", "hands");
  return position;
}

function eachOnce(places) {
  const cards = [];
  for (const [place, held] of Object.entries(places)) {
    for (const [index, card] of held.entries()) {
      refuseIf(isNamed(card) && cards.includes(card), "duplicate_card", `${place}[${index}]`);
      cards.push(card);
    }
  }
  return cards;
}

/** The library has one error for cards that make no deal, and the protocol has several. */
function misfit(position, hands, suit, turnUp) {
  const { talon, played, trick, rules, seats } = position;
  const count = [talon, played, trick, ...hands].flat().length + Boolean(turnUp);
  if (count !== DECK.length) return new Refusal("wrong_count", "played");
  if (turnUp && (rules.mondoubleau || !turnUp.endsWith(suit))) return new Refusal("wrong_turn_up", "turn_up");
  if (!rules.mondoubleau && !suit) return new Refusal("missing_key", "trump");
  sure(rules.mondoubleau || turnUp || !talon.length);
  sure(seats === 2 || trick.length < 2); // a reply on the table may be what is wrong
  return new Refusal("wrong_count", "hands");
}

function readPast(document, seats) {
  const { hand } = VERSION.seatings.find(({ players }) => players === seats);
  const lists = (key, read) => bySeat(document[key], seats, (value, seat) => read(value ?? [], seat));
  const lacks = lists("lacks", (cards) => setOf(readCards(cards)));
  sure(seats > 2 || !lacks.some(Boolean));
  return {
    announced: lists("announced", (names, seat) => wordsIn(names).map((name) => readAnnouncement(name, seat))).flat(),
    shown: lists("shown", (cards) => readCards(cards)),
    lacks,
    brisques: bySeat(document.brisques, seats, (count, seat) => integer(count, [0, hand], `brisques[${seat}]`) ?? 0),
    chouine: seatIn(document.chouine, seats, "chouine") ?? C.NOBODY,
  };
}

/** Step by step, so that a refusal names the key at fault. Cards named beside a `?` count as shown. */
function withPast(bare, { announced, shown, lacks, brisques, chouine }) {
  const settled = (position, code, field) => {
    const checked = attempt("check", changed("position", position));
    refuseIf(!checked, code, field);
    return checked;
  };
  const { unknown } = statusOf(bare);
  refuseIf(lacks.some((cards, seat) => cards & bare.hands[seat]), "conflict", "lacks");
  let position = lacks.some(Boolean) ? settled({ ...bare, lacks }, "impossible_card", "hands") : bare;
  for (const [seat, cards] of shown.entries()) {
    for (const card of cards) {
      position = attempt("reveal", changed("position", position), seat, card);
      refuseIf(!position, "impossible_card", `shown[${seat}]`);
    }
  }
  const seen = shown.reduce((set, cards, seat) => set | (unknown[seat] ? position.hands[seat] : setOf(cards)), 0);
  const told = { ...position, ...counted("announced", announced), shown: seen >>> 0, brisques, chouine };
  return settled(told, "impossible_announcement", announced.length ? "announced" : "chouine");
}

function doubts(position, document) {
  const found = call("get_doubts", given("position", position), wanted("doubts"));
  const unplayed = row(position, "announced").filter((_made, index) => (found.unplayed >> index) & 1);
  const warnings = unplayed.map((made) => say("unplayed", { name: announcementName(made) }));
  if (document.points === undefined) {
    if (position.played_count) return [...warnings, say(position.seats > 2 ? "noPointsOfMany" : "noPoints")];
    sure(!position.announced_count && !found.trumps_unexplained);
    return warnings;
  }
  const total = position.points.reduce((sum, points) => sum + points);
  if (total < found.least || total > found.most) warnings.push(say("totals", { given: total, expected: found.least }));
  if (found.trumps_unexplained) warnings.push(say("trumpsUnexplained", { trump: suitSymbol(position.trump) }));
  if (found.trumps_forgotten) warnings.push(say("trumpsForgotten"));
  return warnings;
}

export function unseenIn(position) {
  const named = setOf([...["talon", "played", "trick"].flatMap((key) => row(position, key)), position.turn_up]);
  return cardsIn(~position.hands.reduce((set, hand) => set | hand, named));
}

export function writePosition(position, { rules, names }) {
  const [seats, { unknown }, talon] = [range(position.seats), statusOf(position), row(position, "talon")];
  const named = (set) => cardsIn(set).map(cardName);
  const madeBy = (seat) => row(position, "announced").filter((made) => made.seat === seat);
  return {
    format: FORMAT,
    rules,
    trump: SPELLING.suits[position.trump] ?? null,
    turn_up: isNamed(position.turn_up) ? cardName(position.turn_up) : null,
    hands: seats.map((seat) => [...named(position.hands[seat]), ...Array(unknown[seat]).fill("?")]),
    talon: talon.length && !talon.some(isNamed) ? talon.length : talon.map(cardName),
    played: row(position, "played").map(cardName),
    points: seats.map((seat) => position.points[seat]),
    announced: seats.map((seat) => madeBy(seat).map(announcementName)),
    shown: seats.map((seat) => named(position.shown & position.hands[seat])),
    leader: position.leader,
    trick: row(position, "trick").map(cardName),
    ...(position.chouine !== C.NOBODY && { chouine: position.chouine }),
    ...(position.brisques.some(Boolean) && { brisques: seats.map((seat) => position.brisques[seat]) }),
    ...(position.lacks.some(Boolean) && { lacks: seats.map((seat) => named(position.lacks[seat])) }),
    ...(names && { names }),
  };
}
