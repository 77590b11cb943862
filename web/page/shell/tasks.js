// A screen does one thing at a time, and may have errands beside it. What fails is explained, and can be run again.

import { ApiError } from "../engine/errors.js";
import { Stale } from "../store/deals.js";
import { clearTrouble, showDelay, showTrouble } from "./trouble.js";

let current = new AbortController();
/** @type {Set<AbortController>} */
const errands = new Set();

export function isBusy() {
  return document.body.hasAttribute("data-busy");
}

/** @param {Task} task @param {AbortController} controller @param {(() => void) | null} retry */
async function attempt(task, controller, retry) {
  try {
    await task(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return;
    if (error instanceof Stale) return void dispatchEvent(new Event("stale"));
    controller.abort(); // whatever else it had asked for
    if (retry) showTrouble(error, retry);
    if (!(error instanceof ApiError)) throw error;
  }
}

/**
 * Stop the task in progress and run this one. It must be safe to run twice: so it asks the engine first and saves
 * last. The window is told `stale` if another tab has changed what it meant to change.
 * @param {Task} task
 */
export async function run(task) {
  current.abort();
  const mine = new AbortController();
  current = mine;
  const retry = () => run(task);
  mine.signal.addEventListener("slow", () => mine.signal.aborted || showDelay(retry));
  mine.signal.addEventListener("answered", clearTrouble);
  clearTrouble();
  document.body.toggleAttribute("data-busy", true);
  try {
    await attempt(task, mine, retry);
  } finally {
    if (current === mine) document.body.removeAttribute("data-busy");
  }
}

/**
 * Runs a task that holds nothing up, until the screen is left. If it is only a nicety, its failure is `unspoken`.
 * @param {Task} task @returns {AbortController}
 */
export function errand(task, { unspoken = false } = {}) {
  const mine = new AbortController();
  const retry = () => {
    clearTrouble();
    errand(task);
  };
  errands.add(mine);
  document.body.toggleAttribute("data-errands", true);
  attempt(task, mine, unspoken ? null : retry).finally(() => {
    errands.delete(mine);
    document.body.toggleAttribute("data-errands", errands.size > 0);
  });
  return mine;
}

export function dropErrands() {
  for (const each of errands) each.abort();
}

/** @param {number} ms @param {AbortSignal} signal */
export async function pause(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}
