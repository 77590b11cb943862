// How Node starts a worker, and reaches it while it is busy.

import { readFile } from "node:fs/promises";
import os from "node:os";
import { Worker } from "node:worker_threads";

import { FILES } from "./files.js";

export const platform = {
  cores: os.availableParallelism?.() ?? os.cpus().length,

  spawn(hear) {
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", hear);
    worker.on("error", (error) => hear({ kind: "dead", value: String(error) }));
    worker.on("exit", () => hear({ kind: "dead", value: "its worker has ended" }));
    worker.unref();
    return { post: (message) => worker.postMessage(message), kill: () => worker.terminate() };
  },

  read: (name) => readFile(FILES[name].url),

  newBell() {
    const cord = new Int32Array(new SharedArrayBuffer(4));
    return { cord, ring: () => Atomics.store(cord, 0, 1) };
  },
};
