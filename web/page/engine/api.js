// The engine, which knows every rule that the page seems to.

import { language } from "../text/language.js";
import { AT_ONCE, send } from "./transport.js";

const PATIENCE_MS = 5000;
const SLOW_OPS = ["review", "progress"];
const SLOW_OP_PATIENCE_MS = 30_000;

/** @type {string | null} */
let token = null;
/** @type {Engine.Version | null} */
let version = null;
/** By language. @type {Map<string, Engine.Guide>} */
const guides = new Map();

/** @param {string | null} text */
export function useToken(text) {
  token = text;
}

/**
 * The signal is told `slow` when the engine has been silent for too long, and `answered` when it speaks.
 * @template {keyof Engine.Results} Op
 * @param {Op} op
 * @param {{limit?: {ms?: number, samples?: number, seed?: number}, [key: string]: unknown}} request
 * @param {AbortSignal} signal
 * @param {(progress: any) => void} [onProgress]
 * @returns {Promise<Engine.Results[Op] & {messages?: Messages}>}
 */
export async function ask(op, request, signal, onProgress) {
  const patience = SLOW_OPS.includes(op) ? SLOW_OP_PATIENCE_MS : PATIENCE_MS + (request.limit?.ms ?? 0);
  let timer = 0;
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.dispatchEvent(new Event("slow")), patience);
  };
  const hear = (/** @type {unknown} */ progress) => {
    signal.dispatchEvent(new Event("answered"));
    onProgress?.(progress);
  };
  watch();
  signal.addEventListener("answered", watch);
  try {
    const reply = await send(op, { ...request, lang: language() }, { signal, token, onProgress: onProgress && hear });
    signal.throwIfAborted();
    signal.dispatchEvent(new Event("answered"));
    return reply;
  } finally {
    signal.removeEventListener("answered", watch);
    clearTimeout(timer);
  }
}

/** The engine's presets, options and levels, and a server's caps. @param {AbortSignal} signal */
export async function about(signal) {
  version ??= await ask("version", {}, signal);
  return version;
}

/** @param {AbortSignal} signal */
export async function readGuide(signal) {
  const spoken = language();
  const guide = guides.get(spoken) ?? (await ask("guide", {}, signal));
  guides.set(spoken, guide);
  return guide;
}

/** @param {number} ms @param {AbortSignal} signal */
export async function timeLimit(ms, signal) {
  const { caps } = await about(signal);
  return { ms: Math.min(ms, caps?.ms ?? ms) };
}

/**
 * Sentences of an earlier result, in the page's language.
 * @type {(texts: string[], messages: Messages, signal: AbortSignal, renamed?: Record<string,
 *   string>) => Promise<string[]>}
 */
export async function translated(texts, messages, signal, renamed) {
  return texts.length ? (await ask("translate", { texts, messages, renamed }, signal)).texts : [];
}

/**
 * Does the work for each item in order, as many at a time as the engine can take.
 * @type {<Item>(items: Item[], work: (item: Item) => Promise<unknown>) => Promise<void>}
 */
export async function severalAtOnce(items, work) {
  const waiting = items.values();
  const take = async () => {
    for (const item of waiting) await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, take));
}
