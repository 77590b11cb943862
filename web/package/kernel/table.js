// The ops that run a table: `deal`, `legal`, `apply` and `perft`.

import { LIMITS, VERSION } from "./facts.js";
import { C } from "./header.js";
import { attempt, call, changed, given, listOf, wanted } from "./library.js";
import { deduced, readRules, row, rulesStruct, statusOf, unseenIn, writePosition } from "./positions.js";
import { after, replayed } from "./records.js";
import {
  cardName, cardsIn, flag, integer, isAnnouncing, kindOf, moveName, moveOf, range, Refusal, refuseIf, seatOrNull, setOf,
  sure,
} from "./values.js";
import { say } from "./words.js";

const ANNOUNCING = [C.MARIAGE, C.TIERCE, C.QUARTERON, C.QUINTE, C.TRENTE];

export async function deal(request, { sha512 }) {
  const seed = integer(request.seed, LIMITS.ranges.seed, "seed") ?? Math.floor(Math.random() * LIMITS.freshSeeds);
  const seats = integer(request.players, [VERSION.players[0], VERSION.players.at(-1)], "players") ?? 2;
  const leader = integer(request.leader, [0, seats - 1], "leader") ?? 0;
  const rules = readRules(request.rules);
  let position = call("deal", wanted("position"), seats, given("rules", rulesStruct(rules)), leader, BigInt(seed));
  const toDraw = integer(request.to_draw, [0, statusOf(position).to_draw], "to_draw");
  if (toDraw !== undefined) {
    sure(sha512);
    const key = await keyOf(`moves ${seed}`, sha512);
    position = attempt("play_at_random", changed("position", position), toDraw, listOf("Uint32", key), key.length);
    refuseIf(!position, "unknown_value", "to_draw");
  }
  return { seed, position: writePosition(position, { rules }) };
}

/** A text and its digest as one number, in words, the lowest first. */
async function keyOf(text, sha512) {
  const letters = new TextEncoder().encode(text);
  const bytes = [...letters, ...new Uint8Array(await sha512(letters))].reverse();
  const word = (index) => bytes.slice(4 * index, 4 * index + 4).reduceRight((sum, byte) => 256 * sum + byte, 0);
  return range(Math.ceil(bytes.length / 4)).map(word);
}

/** Null where the mover's hand is neither known nor deducible. */
function legalMoves(position) {
  const found = attempt("legal", given("position", position), wanted("moves"));
  return found && found.moves.slice(0, found.count);
}

export function legal(request) {
  const { end } = replayed(request.position);
  const [{ player }, moves] = [statusOf(end), legalMoves(end)];
  refuseIf(!moves, "hidden_hand", `hands[${player}]`);
  return { player, moves: moves.map(moveName) };
}

/** The moves of a hand with `?`, found by trying each. */
function possibleMoves(position, { player, unknown, to_draw: toDraw, is_over: isOver }) {
  if (isOver || !unknown[player]) return legalMoves(position);
  sure(toDraw || position.seats > 2); // earlier replies may rule some out
  const cards = cardsIn(position.hands[player] | setOf(unseenIn(position)));
  const moves = cards.flatMap((card) => [C.SILENT, ...ANNOUNCING].map((kind) => moveOf(kind, card)));
  return [...moves, moveOf(C.EXCHANGE), moveOf(C.CHOUINE)].filter((move) => after(position, move));
}

function callMade({ before, player, move, position, effect }) {
  return { player, move: moveName(move), points: effect.announced, fixes_trumps: position.trump !== before.trump };
}

function tally({ start, steps }, seat) {
  const sum = (key, isIts) => steps.filter(isIts).reduce((total, { effect }) => total + effect[key], 0);
  const isTaker = ({ position }) => position.leader === seat;
  return {
    start: start.points[seat],
    cards: sum("taken", isTaker),
    announcements: sum("announced", ({ player }) => player === seat),
    last_trick: sum("last_trick", isTaker),
  };
}

function trickEnded({ before, position }) {
  const cards = row(position, "played").slice(before.played_count).map(cardName);
  const points = position.points.slice(0, position.seats);
  return cards.length ? [{ leader: before.leader, cards, winner: position.leader, points }] : [];
}

export function apply(request) {
  const record = replayed(request.position);
  const { start, steps, end } = record;
  const [viewer, wantsPossible] = [integer(request.view, [0, end.seats - 1], "view"), flag(request.possible)];
  const [status, moves, known, last] = [statusOf(end), legalMoves(end), deduced(end), steps.at(-1)];
  const choices = wantsPossible ? possibleMoves(end, status) : (moves ?? []);
  const offer = (move) => {
    const made = after(known, move);
    sure(made);
    return callMade({ before: known, player: status.player, move, ...made });
  };
  return {
    position: writePosition(end, record),
    over: Boolean(status.is_over),
    points: end.points.slice(0, end.seats),
    winner: seatOrNull(status.winner),
    player: status.is_over ? null : status.player,
    legal: moves && moves.map(moveName),
    to_draw: status.to_draw,
    au_sept: Boolean(status.au_sept),
    unseen: unseenIn(end).map(cardName),
    tricks: steps.flatMap(trickEnded),
    dealer: seatOrNull(statusOf(start).dealer),
    calls: steps.filter(({ move }) => isAnnouncing(move)).map(callMade),
    offers: choices.filter(isAnnouncing).map(offer),
    count: range(end.seats).map((seat) => tally(record, seat)),
    claimant: last && kindOf(last.move) === C.CHOUINE ? last.player : null,
    warnings: [...new Set(record.warnings)],
    ...(viewer !== undefined && { view: writePosition(call("view", changed("position", end), viewer), record) }),
    ...(wantsPossible && { possible: choices.map(moveName) }),
  };
}

/** The library cannot be interrupted, so it is given only subtrees that take it milliseconds. */
export function perft(request, { isStopped }) {
  const count = (position, depth) => {
    if (depth <= LIMITS.perftAtOnce) return call("perft", given("position", position), depth, wanted("count")).count;
    if (isStopped()) throw new Refusal("stopped", "depth", say("countStopped"));
    return legalMoves(position).reduce((sum, move) => sum + count(after(position, move).position, depth - 1), 0);
  };
  const depth = integer(request.depth, [0, LIMITS.perftDepth], "depth");
  const position = deduced(replayed(request.position).end);
  refuseIf(unseenIn(position).length, "hidden_cards", "position");
  return { count: count(position, depth) };
}
