// Small things that survive a reload: settings, drafts, and where the reader is. Never a deal.
// Nothing is cached here, so a tab never reads or saves a stale copy.

const PREFIX = "chouine.1.";

/** What the browser would not keep, as text. It lasts until the page is closed. @type {Map<string, string>} */
const unkept = new Map();

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * Storage may be switched off, full, or hold something that is not ours.
 * @type {<Value>(action: () => Value) => Value | null}
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @type {(place: Place, key: string) => any} */
export function read(place, key) {
  return attempt(() => JSON.parse(window[place].getItem(PREFIX + key) ?? "null"));
}

/** @param {Place} place @param {string} key */
export function remove(place, key) {
  attempt(() => window[place].removeItem(PREFIX + key));
}

/** A write that fails leaves the old value in place. @param {Place} place @param {string} key @param {unknown} value */
function write(place, key, value) {
  return attempt(() => window[place].setItem(PREFIX + key, JSON.stringify(value))) !== null;
}

/** @type {(key: string, fallback?: unknown) => any} */
export function recall(key, fallback = null) {
  return (unkept.has(key) ? JSON.parse(unkept.get(key) ?? "") : read("localStorage", key)) ?? fallback;
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  if (write("localStorage", key, value)) unkept.delete(key);
  else unkept.set(key, JSON.stringify(value));
}

/** @param {string} start */
export function keysUnder(start) {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** Where this tab's reader is, or a draft. A new tab starts from the latest. @type {typeof recall} */
export function recallHere(key, fallback = null) {
  const own = read("sessionStorage", key);
  const value = own ?? recall(key);
  if (own === null && value !== null) write("sessionStorage", key, value);
  return value ?? fallback;
}

/** @param {string} key @param {unknown} value */
export function keepHere(key, value) {
  if (!write("sessionStorage", key, value)) remove("sessionStorage", key);
  keep(key, value);
}
