// The package's public face, the same in a browser and in Node.

import { Desk } from "./desk.js";
import { ChouineError } from "./error.js";

export async function openEngine(platform, { onLoad } = {}) {
  const desk = new Desk(platform, onLoad);
  await desk.open();
  return { ask: (op, request, options) => ask(desk, op, request, options), close: () => desk.close() };
}

async function ask(desk, op, request = {}, { signal, stop, onProgress } = {}) {
  const line = new TextEncoder().encode(JSON.stringify({ ...request, op, progress: Boolean(onProgress) }));
  const onLine = (text) => onProgress(JSON.parse(text).progress);
  const reply = JSON.parse(await desk.send(op, line, { signal, stop, onLine }));
  if (reply.error) throw new ChouineError(reply.error);
  return reply.result;
}
