// The ops that ask the engine what it thinks: `analyse`, `beliefs` and `play`.

import { acquaint } from "./earlier.js";
import { LIMITS, VERSION } from "./facts.js";
import { C } from "./header.js";
import { attempt, call, Fault, given, wanted } from "./library.js";
import { statusOf } from "./positions.js";
import { replayed } from "./records.js";
import {
  announcementName, cardName, cardsIn, choice, flag, integer, isObject, members, moveName, range, readCards, readMoves,
  Refusal, setOf, sure,
} from "./values.js";
import { say } from "./words.js";

const SLICE_MS = 10;
const REPORT_MS = 200;
const METHODS = { exact: C.EXACT, pimc: C.PIMC, playout: C.PLAYOUT };
const SCOPES = { best: C.BEST_ONLY, outcome: C.OUTCOME_ONLY };
const OPPONENTS = { equal: C.EQUAL, unknown: C.UNKNOWN };
const METHOD_NAMES = { [C.EXACT]: "exact", [C.BOUNDED]: "bounded", [C.PIMC]: "pimc", [C.PLAYOUT]: "playout" };
const OUTCOMES = { [C.LOSS]: "loss", [C.DRAW]: "draw", [C.WIN]: "win" };
const REFUSALS = {
  deal_over: ["deal_over", "position"],
  hidden_cards: ["hidden_cards", "method"],
  no_allowed_move: ["no_allowed_move", "allow"],
  half_a_turn: ["no_allowed_move", "allow"],
  held_elsewhere: ["impossible_assumption", "assume"],
  held_there: ["impossible_assumption", "assume"],
  no_hand_fits: ["impossible_assumption", "assume"],
};

function readLimit(value = {}) {
  const limit = members(value, Object.keys(LIMITS.ranges), "limit");
  for (const [name, number] of Object.entries(limit)) integer(number, LIMITS.ranges[name], `limit.${name}`);
  return limit;
}

function readAssumptions(value = [], { seats }, player) {
  const [entries, sets] = [isObject(value) ? [value] : value, { holds: [], lacks: [] }];
  sure(Array.isArray(entries));
  for (const [index, given] of entries.entries()) {
    const entry = members(given, ["player", "holds", "lacks"], `assume[${index}]`);
    const seat = integer(entry.player, [0, seats - 1], `assume[${index}].player`) ?? (player + 1) % seats;
    for (const key of ["holds", "lacks"]) sets[key][seat] = (sets[key][seat] | setOf(readCards(entry[key]))) >>> 0;
  }
  return sets;
}

/** The record, and the library's request. */
function readQuestion(request, usualSeed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)) {
  const limit = readLimit(request.limit);
  const record = replayed(request.position);
  const { player } = statusOf(record.end);
  const allow = [...new Set(readMoves(request.allow))];
  if (request.allow !== undefined && !allow.length) throw new Refusal(...REFUSALS.no_allowed_move);
  sure(allow.length <= 2 * C.MOST_MOVES);
  const option = (key, values) => values[choice(request[key], Object.keys(values), key)];
  const question = {
    ...limit, seed: limit.seed ?? usualSeed, memory_mb: Math.min(limit.memory_mb ?? Infinity, LIMITS.memoryMb),
    method: option("method", METHODS), only: option("only", SCOPES), opponent: option("opponent", OPPONENTS),
    fair: flag(request.fair), allow, allow_count: allow.length, ...readAssumptions(request.assume, record.end, player),
  };
  return { record, player, question };
}

/** Only work that turns out to need weights waits for them. */
async function withWeights({ loadWeights }, seats, work) {
  try {
    return work();
  } catch (error) {
    if (error.fault !== "no_weights") throw error;
    await loadWeights(seats);
    return work();
  }
}

async function search(host, task, { record: { end }, player, question }, report) {
  const { engine, isStopped } = host;
  const begin = () => call("begin", engine.handle, task, given("position", end), given("request", question));
  await withWeights(host, end.seats, begin).catch((error) => {
    if (error.fault === "hidden_hand") throw new Refusal(error.fault, `hands[${player}]`);
    throw error.fault in REFUSALS ? new Refusal(...REFUSALS[error.fault]) : error;
  });
  let reported = performance.now();
  for (let ms = 1; !engine.advance(ms); ms = SLICE_MS) {
    if (isStopped()) engine.stop();
    else if (report && performance.now() - reported > REPORT_MS) {
      reported = performance.now();
      report();
    }
  }
}

function writeValue(value) {
  const figure = (key) => (Number.isNaN(value[key]) ? null : value[key]);
  return {
    move: moveName(value.move), win: figure("win"), outcome: OUTCOMES[value.outcome] ?? null, margin: figure("margin"),
    chouine: value.chouine < 0 ? null : value.chouine === 1, margin_min: figure("margin_min"),
    margin_max: figure("margin_max"), win_error: figure("win_error"), gap_error: figure("gap_error"),
    then: moveName(value.then) ?? null, decided: Boolean(value.is_decided),
  };
}

function writeAnalysis(found, { rules, warnings }, began, remarks = []) {
  const moves = found.moves.slice(0, found.count).map(writeValue);
  const { move: best, then, win, outcome, margin, chouine, margin_min, margin_max, win_error } = moves[0];
  return {
    player: found.player, rules, method: METHOD_NAMES[found.method], best, turn: then ? [best, then] : [best],
    win, outcome, margin, chouine, margin_min, margin_max, win_error, moves,
    line: found.line.slice(0, found.line_count).map(moveName),
    warnings: [...warnings, ...remarks, ...(found.is_guarantee ? [say("guarantee")] : [])],
    nodes: found.nodes, samples: found.samples, seconds: (performance.now() - began) / 1000,
    reasons: [], last_draw: [], guarantee: Boolean(found.is_guarantee),
  };
}

export async function analyse(request, host) {
  sure(!flag(request.explain) && ["against", "at", "try"].every((key) => request[key] === undefined));
  const [began, asked, { engine, progress }] = [performance.now(), readQuestion(request), host];
  const peek = () => attempt("peek_analysis", engine.handle, wanted("analysis"));
  const report = () => {
    const soFar = peek();
    if (soFar) progress(writeAnalysis(soFar, asked.record, began));
  };
  await search(host, C.ANALYSE, asked, progress && report);
  try {
    const found = call("read_analysis", engine.handle, wanted("analysis"));
    const remarks = found.samples < found.samples_wanted ? [say("tooFewWorlds", { count: found.samples })] : [];
    return writeAnalysis(found, asked.record, began, remarks);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Refusal("too_slow", "method", say("tooFewWorlds", { count: peek()?.samples ?? 0 }));
  }
}

export async function beliefs(request, host) {
  const asked = readQuestion(request, 0);
  await search(host, C.GUESS, asked);
  const { holds, threats, count } = call("read_beliefs", host.engine.handle, wanted("beliefs"));
  const chances = (seat) => cardsIn(~0).flatMap((card) => (holds[seat][card] ? [[cardName(card), holds[seat][card]]] : []));
  const threat = ({ announcement: made, chance }) => ({ player: made.seat, announcement: announcementName(made), chance });
  return {
    player: asked.player,
    holds: range(asked.record.end.seats).map((seat) => Object.fromEntries(chances(seat))),
    threats: threats.slice(0, count).map(threat),
    warnings: asked.record.warnings,
  };
}

function readLevel(value) {
  const key = typeof value === "number" ? "level" : "name";
  const chosen = choice(value, VERSION.levels.map((level) => level[key]), "level");
  return (VERSION.levels.find((level) => level[key] === chosen) ?? VERSION.levels.at(-1)).level;
}

export async function play(request, host) {
  const [asked, level, earlier, { engine }] = [readQuestion(request), readLevel(request.level), request.earlier ?? [], host];
  const { record, player, question } = asked;
  const warnings = [...record.warnings];
  sure(Array.isArray(earlier));
  engine.forget();
  question.level = level;
  if (earlier.length && level === readLevel()) {
    if (record.end.seats > 2) warnings.push(say("earlierOfMany"));
    else {
      const read = await withWeights(host, 2, () => acquaint(engine, earlier, 1 - player, question, host.isStopped));
      question.ms = read.ms;
      warnings.push(...read.warnings);
    }
  }
  await search(host, C.PLAY, asked);
  const { moves, count } = call("read_turn", engine.handle, wanted("turn"));
  return { player, moves: moves.slice(0, count).map(moveName), warnings };
}
