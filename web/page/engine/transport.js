// Requests over HTTP. The static site replaces this file with one that asks an engine in a worker.

import { t } from "../text/language.js";
import { ApiError } from "./errors.js";

/** @typedef {{signal: AbortSignal, token?: string | null, onProgress?: (progress: any) => void}} Sending */

/** How many long requests are worth making at a time. A server has other players too. */
export const AT_ONCE = 2;

/**
 * A server gives no progress.
 * @type {(op: string, request: Record<string, unknown>, options: Sending) => Promise<any>}
 */
export async function send(op, request, { signal, token }) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const body = JSON.stringify(request);
  const response = await fetch(`v1/${op}`, { method: "POST", headers, body, signal }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  signal.throwIfAborted();
  if (response && reply?.error) throw new ApiError(reply.error, [400, 413, 422].includes(response.status));
  if (reply && response?.ok) return reply;
  const message = t(
    "The server does not answer. Check your connection, and that the server is still running. Nothing is lost.",
  );
  throw new ApiError({ code: "unreachable", message });
}
