// A sitting of exercises: what was chosen, how far it has come, and the difficulty that follows the player.

/** @import {Exercise} from "../../store/missed.js" */

import { keep, keepHere, recall, recallHere } from "../../store/preferences.js";

/**
 * @typedef {object} Choice
 * @property {"new" | "own" | "missed"} source
 * @property {string | null} theme Or a principle of the guide.
 * @property {number | null} level Null to follow the player.
 * @property {string | null} preset
 *
 * @typedef {{theme: string, isRight: boolean, isRepeat: boolean}} Result
 *
 * @typedef {object} Sitting One that is `begun` and has no `exercise` is looking for one.
 * @property {Choice} choice
 * @property {boolean} begun
 * @property {Exercise | null} exercise
 * @property {boolean} isBack Whether it was missed before.
 * @property {{move: string | null, due: number | null} | null} answer `move` is null if the player gave up.
 * @property {Exercise[]} queue Those in hand.
 * @property {string[]} seen
 * @property {string[]} searched The deals that were looked through for mistakes.
 * @property {Result[]} results
 * @property {number} firstLevel
 */

export const LENGTH = 10;
export const LEVELS = [1, 2, 3, 4, 5];
/** With these steps the player settles where two exercises in three are found. */
const [UP, DOWN] = [0.25, 0.5];
const FIRST_SKILL = 2;

const skill = () => Math.min(Math.max(Number(recall("skill")) || FIRST_SKILL, LEVELS[0]), LEVELS.length);

export function playersLevel() {
  return Math.round(skill());
}

/** An easy one found, or a hard one missed, says little. @param {number} level @param {boolean} isRight */
export function followPlayer(level, isRight) {
  if (isRight ? level >= playersLevel() : level <= playersLevel()) keep("skill", skill() + (isRight ? UP : -DOWN));
}

/** @param {Choice} choice @param {boolean} begun @returns {Sitting} */
export function freshSitting(choice, begun) {
  const lists = { queue: [], seen: [], searched: [], results: [] };
  return { choice, begun, exercise: null, isBack: false, answer: null, ...lists, firstLevel: playersLevel() };
}

/** @returns {Sitting} */
export function savedSitting() {
  return {
    ...freshSitting({ source: "new", theme: null, level: null, preset: null }, false),
    ...recallHere("training", {}),
  };
}

/** @param {Sitting} sitting */
export function saveSitting(sitting) {
  keepHere("training", sitting);
  return sitting;
}
