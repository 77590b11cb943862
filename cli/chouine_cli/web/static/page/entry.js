// A deal played with real cards, as it is being entered: what is known so far, and the next question.

import { DECK, UNKNOWN } from "../shared/names.js";
import { ask } from "./api.js";
import { drawStep, withSteps } from "./steps.js";

/**
 * An entry holds `names`, `rules`, `leader`, `known` (the seats whose cards were noted) and `answers`.
 * The first answers are the cards dealt, and the others are steps.
 */
export function newEntry(rules) {
  return { names: ["", ""], rules, leader: 0, known: [0], answers: [], started: false };
}

const examples = {};

/** A deal under these rules tells whether there is a turn-up, and how many cards a hand holds. */
async function dealtPlaces({ rules, known }, signal) {
  const { position } = (examples[JSON.stringify(rules)] ??= await ask("deal", { rules }, signal));
  const hands = known.flatMap((seat) => position.hands[seat].map(() => ({ kind: "hand", seat })));
  return { example: position, places: position.turn_up ? [{ kind: "turn_up" }, ...hands] : hands };
}

function startOf(entry, names, example, places) {
  const start = { rules: entry.rules, names, leader: entry.leader, played: [] };
  const cardsAt = (test) => entry.answers.filter((_card, index) => places[index] && test(places[index]));
  start.turn_up = cardsAt(({ kind }) => kind === "turn_up")[0] ?? null;
  start.hands = example.hands.map((hand, seat) => {
    const cards = cardsAt((place) => place.seat === seat);
    return hand.map((_card, index) => cards[index] ?? UNKNOWN);
  });
  return start;
}

/**
 * `question.kind` is `turn_up`, `hand`, `draw`, `move` or `over`. It concerns `question.seat`, and is answered with
 * one of its `cards` or `moves`. `position` can be drawn; `record` and `state` are null until the cards are dealt.
 */
export async function examine(entry, names, signal) {
  const { example, places } = await dealtPlaces(entry, signal);
  const start = startOf(entry, names, example, places);
  if (entry.answers.length < places.length) {
    const cards = DECK.filter((card) => !entry.answers.includes(card));
    const position = { ...example, ...start, trump: start.turn_up?.slice(-1) ?? null };
    return { position, record: null, tricks: [], question: { ...places[entry.answers.length], cards } };
  }
  const record = withSteps(start, entry.answers.slice(places.length));
  const [state, { tricks }] = await Promise.all(["parse", "apply"].map((op) => ask(op, { position: record }, signal)));
  return { position: state.position, record, tricks, question: nextQuestion(entry, record, state) };
}

function nextQuestion(entry, record, { drew, drawing_order, unseen, over, player, moves }) {
  const noted = (seat) => record.draws?.[seat].length ?? 0;
  const seat = drawing_order.find((drawer) => entry.known.includes(drawer) && noted(drawer) < drew[drawer]);
  if (seat !== undefined && unseen.length) {
    return { kind: "draw", seat, cards: unseen, answer: (card) => drawStep(seat, noted(seat), card) };
  }
  return over ? { kind: "over", cards: [] } : { kind: "move", seat: player, moves };
}
