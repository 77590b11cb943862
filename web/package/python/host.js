// Inside a worker: starts Python, and gives it each line. Its other half is chouine_cli/worker.py.
// It imports nothing, since bundlers copy it as they do the other files of this folder.

const START = `
from chouine.protocol.hosting import warm_up
from chouine_cli.worker import WorkerPipe

warm_up()
pipe = WorkerPipe(post, is_stopped)
[lambda line: pipe.answer(line.to_bytes()), lambda line: pipe.plan(line.to_bytes()), pipe.errand]
`;
const WEIGHTS = { 2: "chouine/search/network.bin", 3: "chouine/search/network-3-4.bin" };

async function startPython({ indexURL, wasm, stdlib, library }, info, unzipped) {
  // Pyodide fetches its files by fixed names, which bundlers change. So it is handed them.
  const stdLibURL = "memory://stdlib";
  const ownFetch = fetch;
  globalThis.fetch = async (url) => (String(url).startsWith(stdLibURL) ? unzipped(stdlib) : wasm);
  const log = (text) => console.error(text); // standard output may be the pipe's
  const [python, archive] = await Promise.all([
    loadPyodide({ indexURL, stdLibURL, lockFileContents: { info, packages: {} }, stdout: log, stderr: log }),
    unzipped(library).arrayBuffer(),
  ]);
  globalThis.fetch = ownFetch;
  python.unpackArchive(archive, "zip");
  return python;
}

export async function start({ files, info, unzipped, post, isStopped, ask, weightsFor, cores }) {
  const python = await startPython(files, info, unzipped);
  const install = async (seats) => python.FS.writeFile(WEIGHTS[seats], await weightsFor(seats));
  await install(2);
  let reply;
  const hear = (kind, text) => (kind === "reply" ? (reply = text) : post(kind, text));
  const globals = python.toPy({ post: hear, is_stopped: isStopped });
  const [answer, plan, errandFor] = python.runPython(START, { globals }).toJs();

  /** A review's estimates are made beforehand, by the kernel in other workers. */
  async function shareOut(line) {
    const follow = async (_decision, number) => {
      for (let errand = errandFor(number); errand; ) {
        const done = await ask("estimate", errand);
        errand = done && !isStopped() && errandFor(number, done);
      }
    };
    await Promise.all(Array.from({ length: plan(line) }, follow));
  }

  // The weights for three and four are fetched by the first request that misses them.
  return async (line, op) => {
    if (op === "review" && cores > 1) await shareOut(line);
    answer(line);
    if (reply.includes('"bad_weights"') && JSON.parse(reply).error?.code === "bad_weights") {
      await install(3).then(
        () => answer(line),
        ({ code, message }) => (reply = JSON.stringify({ ...JSON.parse(reply), error: { code, field: null, message } })),
      );
    }
    post("reply", reply);
  };
}
