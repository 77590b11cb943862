// The engine, which knows every rule that the page seems to.

import { language } from "../shared/language.js";
import { send } from "./transport.js";

let token = null;

export function useToken(text) {
  token = /^[ -~]+$/.test(text) ? text.trim() : null; // fetch throws on other characters in a header
}

export function ask(op, request, signal) {
  return send(op, { ...request, lang: language() }, { signal, token });
}

let version = null;

/** The server's presets, options, levels and caps. */
export async function about(signal) {
  version ??= await ask("version", {}, signal);
  return version;
}

export async function timeLimit(ms, signal) {
  const { caps } = await about(signal);
  return { ms: Math.min(ms, caps.ms) };
}
