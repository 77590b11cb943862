// Requests over HTTP. The static site replaces this file with one that asks an engine in a worker.

import { t } from "../shared/language.js";
import { ApiError } from "./errors.js";

export async function send(op, request, { signal, token }) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const body = JSON.stringify(request);
  const response = await fetch(`v1/${op}`, { method: "POST", headers, body, signal }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  signal.throwIfAborted();
  if (reply?.error) throw new ApiError(reply.error, [400, 413, 422].includes(response.status));
  if (reply && response.ok) return reply;
  const message = t(
    "The server does not answer. Check your connection, and that the server is still running. Nothing is lost.",
  );
  throw new ApiError({ code: "unreachable", message });
}
