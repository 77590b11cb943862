// Requests to the engine in a worker. In the static site this file stands in for engine/transport.js.

import { createEngine } from "../../engine/browser.js";
import { ApiError } from "../engine/errors.js";
import { t } from "../text/language.js";
import { VERSION } from "./built.js";
import { keepOffline } from "./install.js";
import { showLoading } from "./loading.js";

/** The package shares each review among the cores, so a second request only keeps it busy. */
export const AT_ONCE = 2;

const ENGINE = new URL("../../engine", import.meta.url);
const FIRST_MOVES_MS = 5000; // which the download of all the rest would slow down

let starting = null;
let engine = null;

function onLoadPython(share) {
  if (share === null) performance.mark("python-ready");
  showLoading(share);
}

function start() {
  starting ??= createEngine({ folder: ENGINE, onLoad: showLoading, onLoadPython }).then(
    (started) => {
      performance.mark("engine-ready");
      engine = started;
      showLoading(null);
      setTimeout(keepOffline, FIRST_MOVES_MS);
    },
    (error) => {
      starting = null;
      showLoading(null);
      throw error;
    },
  );
  return starting;
}

function started(signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    start().then(resolve, reject);
  });
}

function explained(error) {
  if (error.code === "unavailable") {
    const message = t("The engine could not be loaded. Check your connection, or reload the page. Nothing is lost.");
    return new ApiError({ code: "unreachable", message });
  }
  if (error.code === "internal") {
    return new ApiError({ code: error.code, message: t("The engine failed on this request. Nothing is lost.") });
  }
  return new ApiError(error, true);
}

export async function send(op, request, { signal, onProgress }) {
  if (op === "version") return structuredClone(VERSION); // so that the first screen does not wait for the engine
  const asked = structuredClone(request); // the page may change it while the engine loads
  try {
    if (!engine) await started(signal);
    return await engine.ask(op, asked, { signal, onProgress });
  } catch (error) {
    signal.throwIfAborted();
    throw explained(error);
  }
}

start().catch(() => {}); // the first request will try again, and explain
