// The entry point in a browser.

import { openEngine } from "./engine.js";

export { ChouineError } from "./error.js";

const platform = {
  spawn(hear) {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    const die = (value) => hear({ kind: "dead", value });
    worker.onerror = (event) => {
      event.preventDefault();
      die(event.message ?? "its worker could not be loaded");
    };
    worker.onmessage = ({ data }) => {
      // A worker that is killed says nothing, but it lets go of its lock.
      if (data.kind === "lock") navigator.locks.request(data.value, () => die("its worker has ended"));
      else hear(data);
    };
    return { post: (message) => worker.postMessage(message), kill: () => worker.terminate() };
  },

  // Shared memory needs headers that plain hosts do not send. A busy worker can still see a blob's URL revoked.
  newBell() {
    const cord = URL.createObjectURL(new Blob());
    return { cord, ring: () => URL.revokeObjectURL(cord) };
  },
};

export function createEngine(options) {
  return openEngine(platform, options);
}
