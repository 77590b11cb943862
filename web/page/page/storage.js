// What survives a reload. Nothing is cached here, so a tab never reads or saves a stale copy.

const PREFIX = "chouine.1.";
const SHARED = "localStorage";
const TAB = "sessionStorage";

/** What the browser would not keep, as text. It lasts until the page is closed. */
const unkept = new Map();

/** Storage may be switched off, full, or hold something that is not ours. */
function attempt(action, fallback = null) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

const read = (store, key) => attempt(() => JSON.parse(window[store].getItem(PREFIX + key)));
const remove = (store, key) => attempt(() => window[store].removeItem(PREFIX + key));

/** A write that fails leaves the old value in place. */
function write(store, key, value) {
  return attempt(() => window[store].setItem(PREFIX + key, JSON.stringify(value)) ?? true, false);
}

export function recall(key, fallback = null) {
  return (unkept.has(key) ? JSON.parse(unkept.get(key)) : read(SHARED, key)) ?? fallback;
}

export function keep(key, value) {
  const wasFailing = isFailing();
  if (write(SHARED, key, value)) unkept.delete(key);
  else unkept.set(key, JSON.stringify(value));
  if (isFailing() !== wasFailing) dispatchEvent(new Event("keeping"));
}

/** Gives what could not be kept another try, now that there is room. */
export function forget(key) {
  remove(SHARED, key);
  unkept.delete(key);
  for (const [other, text] of [...unkept]) keep(other, JSON.parse(text));
}

export function isFailing() {
  return unkept.size > 0;
}

export function keysUnder(start) {
  const stored = attempt(() => Object.keys(window[SHARED]), []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unkept.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** Where this tab's reader is, or a draft. A new tab starts from the latest. Never for a deal. */
export function recallHere(key, fallback = null) {
  const own = read(TAB, key);
  const value = own ?? recall(key);
  if (own === null && value !== null) write(TAB, key, value);
  return value ?? fallback;
}

export function keepHere(key, value) {
  if (!write(TAB, key, value)) remove(TAB, key);
  keep(key, value);
}

/** Hands `take` the tab's copy of a key and then the shared one, and removes each once all of it is kept anew. */
export async function moveOut(key, take) {
  for (const store of [TAB, SHARED]) {
    const value = read(store, key);
    if (value === null) continue;
    await take(value);
    if (!isFailing()) remove(store, key);
  }
}
