// What survives a reload. Each tab keeps its own copy, and a new tab starts from the latest.

const PREFIX = "chouine.1.";
const STORES = ["sessionStorage", "localStorage"];

function write(store, key, value) {
  try {
    window[store].removeItem(PREFIX + key);
    window[store].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is switched off or full. The page still works, until it is closed.
  }
}

export function recall(key, fallback = null) {
  for (const store of STORES) {
    try {
      const value = JSON.parse(window[store].getItem(PREFIX + key));
      if (value === null) continue;
      write(STORES[0], key, value);
      return value;
    } catch {
      // Storage is switched off, or holds something else: try the next.
    }
  }
  return fallback;
}

export function keep(key, value) {
  for (const store of STORES) write(store, key, value);
}
