// The package's public face, the same in a browser and in Node.

import { ChouineError } from "./error.js";
import { Office } from "./office.js";

export async function openEngine(platform, options) {
  const office = new Office(platform, options);
  await office.open();
  return {
    ask: (op, request, options) => ask(office, op, request, options),
    startPython: () => office.startPython(),
    close: () => office.close(),
  };
}

async function ask(office, op, request = {}, { signal, stop, onProgress } = {}) {
  const line = new TextEncoder().encode(JSON.stringify({ ...request, op, progress: Boolean(onProgress) }));
  const onLine = (text) => onProgress(JSON.parse(text).progress);
  const reply = JSON.parse(await office.send(op, line, { signal, stop, onLine }));
  if (reply.error) throw new ChouineError(reply.error);
  return reply.result;
}
