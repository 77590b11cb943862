// The worker in Node.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { parentPort } from "node:worker_threads";

import { serve } from "./worker.js";

async function loadPython(files) {
  await import(files.loader.url);
  const read = async ({ url }) => new Response(await readFile(url));
  const indexURL = fileURLToPath(new URL(".", files.wasm.url));
  return { indexURL, stdlib: await read(files.stdlib), library: await read(files.library) };
}

serve({
  loadPython,
  post: (kind, value) => parentPort.postMessage({ kind, value }),
  listen: (hear) => parentPort.on("message", hear),
  rings: (bell) => Atomics.load(bell, 0) === 1,
  sha512: (bytes) => createHash("sha512").update(bytes).digest(),
});
