// The exercises that were missed. Each comes back after a longer and longer wait, until it has been solved after each.
//
// One that is kept has `exercise`, `passed` (how many of the waits) and `due`. Each has a key of its own, like a deal.

import { sorted } from "../shared/names.js";
import { forget, keep, keysUnder, recall } from "../page/storage.js";

const MISSED = "missed.";
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const WAITS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];

const isTexts = (value) => Array.isArray(value) && value.every((text) => typeof text === "string");

/** What comes from storage or from a file may be anything. The engine checks the position when it is shown. */
function isWellFormed(kept) {
  const { position, answers, turn, reasons, theme, played, language } = kept?.exercise ?? {};
  const lists = [answers, turn, reasons, position?.played, position?.trick, [theme, played ?? ""]];
  const hasHands = Array.isArray(position?.hands) && position.hands.every(isTexts);
  const isScheduled = Number.isFinite(kept?.due) && Number.isInteger(kept.passed) && kept.passed in WAITS;
  return hasHands && lists.every(isTexts) && ["en", "fr"].includes(language) && isScheduled;
}

export function identityOf({ position: { hands, trick, played } }) {
  return [...hands.map(sorted), trick, played].map((cards) => cards.join("")).join("-");
}

/** The soonest due first. */
export function allMissed() {
  const all = keysUnder(MISSED).map((key) => recall(key));
  return all.filter(isWellFormed).sort((one, other) => one.due - other.due);
}

export function isDue({ due }) {
  return due <= Date.now();
}

export function forgetMissed(exercise) {
  forget(MISSED + identityOf(exercise));
}

/** Gives when the exercise will come back, or null if it will not. Solving it before it is due changes nothing. */
export function noteAnswer(exercise, isRight) {
  const key = MISSED + identityOf(exercise);
  const kept = recall(key);
  if (isRight && !isWellFormed(kept)) return null;
  if (isRight && !isDue(kept)) return kept.due;
  const passed = isRight ? kept.passed + 1 : 0;
  if (passed === WAITS.length) return forget(key) ?? null;
  const due = Date.now() + WAITS[passed];
  keep(key, { exercise, passed, due });
  return due;
}

/** From an export. What this browser already knows of an exercise stands. */
export function restoreMissed(list) {
  for (const kept of Array.isArray(list) ? list.filter(isWellFormed) : []) {
    const key = MISSED + identityOf(kept.exercise);
    if (!recall(key)) keep(key, kept);
  }
}
