// The op `match`.

import { FORMAT, LIMITS, SPELLING, VERSION } from "./facts.js";
import { C } from "./header.js";
import { call, Fault, listOf, wanted } from "./library.js";
import { readNames, readRules, statusOf } from "./positions.js";
import { replayed } from "./records.js";
import { inside, integer, isObject, members, range, Refusal, refuseIf, seatIn, seatOrNull, sure } from "./values.js";
import { say } from "./words.js";

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function readTerms(document, deals) {
  const first = (key) => [document, ...deals].find((holder) => holder[key] != null)?.[key];
  const lists = [first("names"), ...deals.map(({ hands }) => hands)].filter(Array.isArray);
  const seats =
    integer(document.players, [VERSION.players[0], VERSION.players.at(-1)], "players") ?? lists[0]?.length ?? 2;
  const seating = VERSION.seatings.find(({ players }) => players === seats);
  sure(seating && !isSame(first("rules"), {}));
  const [names, rules] = [readNames(first("names"), seats), readRules(first("rules"))];
  const length = (key) => integer(document[key], [1, LIMITS[key].most], key) ?? LIMITS[key].usual;
  const [parties, manches] = [length("parties"), length("manches")];
  refuseIf(manches > seating.manches, "unsupported", "manches");
  return { seats, names, rules, parties, manches };
}

function scoreOf({ seats, parties, manches }, results) {
  try {
    return call("score_match", seats, parties, manches, listOf("result", results), results.length, wanted("match"));
  } catch (error) {
    throw error instanceof Fault ? new Refusal(error.fault) : error;
  }
}

/** As the library wants a deal's result, with its `points`. */
function readDeal({ winner: stated, ...deal }, { seats, names, rules }, due) {
  if (Array.isArray(deal.hands) && deal.hands.length !== seats) {
    sure(deal.hands.length > 1 && deal.hands.length <= C.MOST_SEATS);
    throw new Refusal("conflict", "hands");
  }
  const winner = seatIn(stated ?? undefined, seats, "winner") ?? C.NOBODY;
  const leader = seatIn(deal.leader ?? undefined, seats, "leader");
  if (stated !== undefined && !("hands" in deal)) {
    members(deal, ["leader"]);
    return { dealer: leader === undefined ? C.NOBODY : (leader + seats - 1) % seats, is_over: 1, winner, points: null };
  }
  sure(!isSame(deal.rules, {}));
  refuseIf(deal.names != null && !isSame(readNames(deal.names, seats), names), "conflict", "names");
  refuseIf(deal.rules != null && !isSame(readRules(deal.rules), rules), "conflict", "rules");
  const follows = leader === undefined && due !== C.NOBODY && !deal.played?.length;
  const { start, end } = replayed({ ...deal, rules, ...(follows && { leader: (due + 1) % seats }) });
  const [status, isStated] = [statusOf(end), stated !== undefined];
  refuseIf(isStated && status.is_over && status.winner !== winner, "conflict");
  const result = status.is_over ? status : { is_over: isStated, winner };
  return { ...result, dealer: statusOf(start).dealer, points: end.points.slice(0, seats) };
}

/** Names that differ only as typing varies are told apart by their seats. */
function namesOf({ names, seats }) {
  const given = range(seats).map((seat) => names?.[seat] || say("player", { number: seat + 1 }));
  const folded = (name) => name.normalize("NFKD").toUpperCase().replaceAll("Œ", "OE").replace(/[^\p{L}\p{N}]|ʼ/gu, "");
  if (new Set(given.map(folded)).size === seats) return given;
  sure(new Set(given.map((name) => name.toLowerCase())).size < seats);
  return given.map((name, seat) => `${name} (${seat + 1})`);
}

function described(names, scores, winner) {
  const side = winner ?? 0;
  const score = scores.map((each) => [...each.slice(side), ...each.slice(0, side)].join("–")).join(", ");
  if (winner !== null) return say("matchWon", { name: names[side], score });
  if (names.length === 2) return say("matchSoFar", { first: names[0], second: names[1], score });
  return say("matchOfManySoFar", { scores: names.map((name, seat) => `${name} ${scores[0][seat]}`).join(", ") });
}

export function match(request) {
  sure(isObject(request.match) && !("evening" in request.match) && !Array.isArray(request.match.players));
  const document = members(request.match, SPELLING.matchKeys);
  const given = document.deals ?? [];
  sure((document.format ?? FORMAT) === FORMAT && Array.isArray(given) && given.every(isObject));
  const terms = readTerms(document, given);
  const [results, deals, ofSeats] = [[], [], (figures) => figures.slice(0, terms.seats)];
  let score = scoreOf(terms, results);
  for (const [index, deal] of given.entries()) {
    const { manche, next_dealer: due } = score;
    inside(`deals[${index}]`, () => {
      refuseIf(index >= LIMITS.deals, "too_large");
      scoreOf(terms, [...results, { dealer: C.NOBODY, winner: C.NOBODY }]); // is there room for one more?
      results.push(readDeal(deal, terms, due));
      score = scoreOf(terms, results);
    });
    const { dealer, is_over: isOver, winner, points } = results.at(-1);
    const number = 1 + deals.filter((each) => each.manche === manche).length;
    const place = terms.manches === 1 ? "deal" : manche === LIMITS.belle ? "dealOfBelle" : "dealOfManche";
    deals.push({
      manche, number, label: say(place, { manche, number }), dealer: seatOrNull(dealer) ?? seatOrNull(due),
      over: Boolean(isOver), winner: seatOrNull(winner), points, score: ofSeats(score.scores[manche - 1]),
    });
  }
  const [names, winner] = [namesOf(terms), seatOrNull(score.winner)];
  const scores = score.scores.slice(0, score.manche).map(ofSeats);
  return {
    names, parties: terms.parties, manches: terms.manches, scores, manches_won: ofSeats(score.manches_won),
    manche: score.manche, belle: score.manche === LIMITS.belle, over: winner !== null, winner,
    next_dealer: seatOrNull(score.next_dealer), deals, text: described(names, scores, winner),
  };
}
