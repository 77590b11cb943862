// The page does one thing at a time. A task that fails is explained, and can be run again.

import { Stale } from "./deals.js";
import { ApiError } from "./errors.js";
import { clearTrouble, showDelay, showTrouble } from "./trouble.js";

const main = document.querySelector("main");
let current = null;

export function isBusy() {
  return main.hasAttribute("data-busy");
}

/**
 * Stop the task in progress and run this one. It is given an AbortSignal, and must be safe to run twice: so it asks
 * the engine first and saves last. The window is told `stale` if another tab has changed what it meant to change.
 */
export async function run(task) {
  current?.abort();
  const mine = (current = new AbortController());
  const { signal } = mine;
  const retry = () => run(task);
  signal.addEventListener("slow", () => signal.aborted || showDelay(retry));
  signal.addEventListener("answered", clearTrouble);
  clearTrouble();
  main.toggleAttribute("data-busy", true);
  try {
    await task(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Stale) return dispatchEvent(new Event("stale"));
    mine.abort(); // whatever else it had asked for
    showTrouble(error, retry);
    if (!(error instanceof ApiError)) throw error;
  } finally {
    if (current === mine) main.removeAttribute("data-busy");
  }
}

export async function pause(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}
