// The worker in Node.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { parentPort } from "node:worker_threads";

import { FILES } from "./files.js";
import { serve } from "./python.js";

async function load() {
  await import(FILES.loader.url);
  const read = async ({ url }) => new Response(await readFile(url));
  const indexURL = fileURLToPath(new URL(".", FILES.wasm.url));
  return { indexURL, stdlib: await read(FILES.stdlib), library: await read(FILES.library) };
}

serve({
  load,
  post: (kind, value) => parentPort.postMessage({ kind, value }),
  listen: (hear) => parentPort.on("message", hear),
  rings: (bell) => Atomics.load(bell, 0) === 1,
});
