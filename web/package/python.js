// Inside a worker: starts Python, and gives it each line. Its other half is chouine_cli/worker.py.

import { PYODIDE } from "./built.js";

const LISTEN_EVERY_MS = 50;
const START = `
from chouine.protocol.hosting import warm_up
from chouine_cli.worker import WorkerPipe

warm_up()
pipe = WorkerPipe(post, is_stopped)
lambda line: pipe.answer(line.to_bytes())
`;

function unzipped(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

async function startPython({ indexURL, wasm, stdlib, library }) {
  // Pyodide fetches its files by fixed names, which bundlers change. So it is handed them.
  const stdLibURL = "memory://stdlib";
  const ownFetch = fetch;
  globalThis.fetch = async (url) => (String(url).startsWith(stdLibURL) ? unzipped(stdlib) : wasm);
  const log = (text) => console.error(text); // standard output may be the pipe's
  const lockFileContents = { info: PYODIDE, packages: {} };
  const [python, archive] = await Promise.all([
    loadPyodide({ indexURL, stdLibURL, lockFileContents, stdout: log, stderr: log }),
    unzipped(library).arrayBuffer(),
  ]);
  globalThis.fetch = ownFetch;
  python.unpackArchive(archive, "zip");
  return python;
}

export async function serve({ load, post, listen, rings }) {
  let job, listened;

  function isStopped() {
    if (!job.isStopped && performance.now() - listened > LISTEN_EVERY_MS) {
      job.isStopped = rings(job.bell);
      listened = performance.now();
      post("alive");
    }
    return job.isStopped;
  }

  try {
    const python = await startPython(await load());
    const answer = python.runPython(START, { globals: python.toPy({ post, is_stopped: isStopped }) });
    listen((message) => {
      [job, listened] = [message, performance.now()];
      try {
        answer(job.line);
      } catch (error) {
        post("dead", String(error));
      }
    });
    post("ready");
  } catch (error) {
    post("dead", String(error));
  }
}
