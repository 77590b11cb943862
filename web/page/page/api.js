// The engine, which knows every rule that the page seems to.

import { language } from "../shared/language.js";
import { keep, recall } from "./storage.js";
import { send } from "./transport.js";

const PATIENCE_MS = 5000;
const REVIEW_PATIENCE_MS = 30_000;

export function hasToken() {
  return recall("token") !== null;
}

export function useToken(text) {
  keep("token", text.trim().replace(/[^ -~]/g, "?")); // fetch throws on other characters in a header
}

/** The signal is told `slow` when the reply is overdue, and `answered` when there is one. */
export async function ask(op, request, signal) {
  const patience = op === "review" ? REVIEW_PATIENCE_MS : PATIENCE_MS + (request.limit?.ms ?? 0);
  const watch = setTimeout(() => signal.dispatchEvent(new Event("slow")), patience);
  try {
    const reply = await send(op, { ...request, lang: language() }, { signal, token: recall("token") });
    signal.throwIfAborted();
    signal.dispatchEvent(new Event("answered"));
    return reply;
  } finally {
    clearTimeout(watch);
  }
}

let version = null;

/** The engine's presets, options and levels, and a server's caps. */
export async function about(signal) {
  version ??= await ask("version", {}, signal);
  return version;
}

export async function timeLimit(ms, signal) {
  const { caps } = await about(signal);
  return { ms: Math.min(ms, caps?.ms ?? ms) };
}
