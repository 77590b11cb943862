// The exercises that were missed. Each comes back after a longer and longer wait, until it has been solved after each.

import { sorted } from "../game/names.js";
import { reading, settled, unlessUnkept, writing } from "./database.js";

/**
 * @typedef {Engine.Exercise & {language: string, messages?: Messages}} Exercise
 * @typedef {{exercise: Exercise, passed: number, due: number}} Missed `passed` counts the waits that are behind it.
 */

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const WAITS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY];

const isTexts = (/** @type {unknown} */ value) =>
  Array.isArray(value) && value.every((text) => typeof text === "string");

/**
 * What comes from a file may be anything. The engine checks the position when it is shown.
 * @type {(kept: any) => kept is Missed}
 */
export function isWellFormed(kept) {
  const { position, answers, turn, reasons, theme, played, language } = kept?.exercise ?? {};
  const lists = [
    kept?.exercise?.house_rules ?? [],
    answers,
    turn,
    reasons,
    position?.played,
    position?.trick,
    [theme, played ?? ""],
  ];
  const hasHands = Array.isArray(position?.hands) && position.hands.every(isTexts);
  const isScheduled = Number.isFinite(kept?.due) && Number.isInteger(kept.passed) && kept.passed in WAITS;
  return hasHands && lists.every(isTexts) && ["en", "fr"].includes(language) && isScheduled;
}

/** @param {Engine.Exercise} exercise */
export function identityOf({ position: { hands, trick, played } }) {
  return [...hands.map(sorted), trick, played].map((cards) => cards.join("")).join("-");
}

/** The soonest due first. */
export async function allMissed() {
  /** @type {Missed[]} */
  const all = (await reading("missed", (missed) => missed.getAll())) ?? [];
  return all.sort((one, other) => one.due - other.due);
}

/** @param {Missed} kept */
export function isDue({ due }) {
  return due <= Date.now();
}

/** @param {Exercise} exercise */
export function forgetMissed(exercise) {
  return writing(["missed"], (missed) => missed.delete(identityOf(exercise))).catch(unlessUnkept);
}

/**
 * Gives when the exercise will come back, or null if it will not. Solving it before it is due changes nothing.
 * @param {Exercise} exercise @param {boolean} isRight @returns {Promise<number | null>}
 */
export function noteAnswer(exercise, isRight) {
  const key = identityOf(exercise);
  const note = async (/** @type {IDBObjectStore} */ missed) => {
    const kept = await settled(missed.get(key));
    if (isRight && !(kept && isDue(kept))) return kept?.due ?? null;
    const passed = isRight ? kept.passed + 1 : 0;
    const due = passed < WAITS.length ? Date.now() + WAITS[passed] : null;
    if (due) missed.put({ exercise, passed, due }, key);
    else missed.delete(key);
    return due;
  };
  return writing(["missed"], note).catch(unlessUnkept);
}

/** Gives how many were new. What this browser already knows of an exercise stands. @param {Missed[]} list */
export function restoreMissed(list) {
  return writing(["missed"], async (missed) => {
    const known = new Set(await settled(missed.getAllKeys()));
    const before = known.size;
    for (const kept of list) {
      const key = identityOf(kept.exercise);
      if (!known.has(key)) missed.put(kept, key);
      known.add(key);
    }
    return known.size - before;
  });
}
