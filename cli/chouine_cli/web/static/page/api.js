// The HTTP API, which knows every rule that the page seems to.

import { language, t } from "../shared/language.js";

/** `code` is the server's, or `unreachable`. `refused` tells bad input from trouble with the server. */
export class ApiError extends Error {
  constructor({ code, field = null, message }, status = 0) {
    super(message);
    this.code = code;
    this.field = field;
    this.refused = [400, 413, 422].includes(status);
  }
}

let token = null;

export function useToken(text) {
  token = /^[ -~]+$/.test(text) ? text.trim() : null; // fetch throws on other characters in a header
}

export async function ask(op, request, signal) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const body = JSON.stringify({ ...request, lang: language() });
  const response = await fetch(`v1/${op}`, { method: "POST", headers, body, signal }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  signal.throwIfAborted();
  if (reply?.error) throw new ApiError(reply.error, response.status);
  if (reply && response.ok) return reply;
  const message = t("The server does not answer. Check that “chouine-solve serve” is still running. Nothing is lost.");
  throw new ApiError({ code: "unreachable", message });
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
