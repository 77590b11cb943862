// The entry point in a browser.

import { downloader } from "./downloads.js";
import { openEngine } from "./engine.js";
import { FILES } from "./files.js";

export { ChouineError } from "./error.js";

const BUNDLER_HINT = "see the README of the package for Vite 6 and 7, and for esbuild";

function spawn(folder, hear) {
  // Bundlers find the worker only where it is written out like this.
  const worker = folder
    ? new Worker(new URL("browser-worker.js", folder), { type: "module" })
    : new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  const die = (value) => hear({ kind: "dead", value });
  worker.onerror = (event) => {
    event.preventDefault();
    die(event.message ?? `its worker could not be loaded (${BUNDLER_HINT})`);
  };
  worker.onmessage = ({ data }) => {
    // A worker that is killed says nothing, but it lets go of its lock.
    if (data.kind === "lock") navigator.locks.request(data.value, () => die("its worker has ended"));
    else hear(data);
  };
  return { post: (message) => worker.postMessage(message), kill: () => worker.terminate() };
}

/** Shared memory needs headers that plain hosts do not send. A busy worker can still see a blob's URL revoked. */
function newBell() {
  const cord = URL.createObjectURL(new Blob());
  return { cord, ring: () => URL.revokeObjectURL(cord) };
}

export function createEngine({ folder: path, onLoad, ...options } = {}) {
  const folder = path && new URL(String(path).replace(/\/?$/, "/"), globalThis.document?.baseURI ?? location.href);
  const first = [FILES.kernel, FILES.weights];
  const download = downloader(first, (share) => onLoad?.(share));
  async function read(name) {
    const file = FILES[name];
    const get = first.includes(file) ? download : downloader([file], () => {});
    return (await get(folder ? { bytes: file.bytes, url: new URL(file.name, folder) } : file)).arrayBuffer();
  }
  const { maxTouchPoints, hardwareConcurrency: cores } = navigator;
  return openEngine({ spawn: (hear) => spawn(folder, hear), newBell, read, maxTouchPoints, cores }, options);
}
