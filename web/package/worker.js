// What a worker does, in a browser and in Node. Its first message says whether it runs the kernel alone, or Python.

import { PYODIDE } from "./built.js";
import { ChouineError } from "./error.js";
import { start as startKernel } from "./kernel/host.js";
import { PYTHON_FILES } from "./python-files.js";

const LISTEN_EVERY_MS = 50;

function unzipped(response) {
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
}

export function serve({ loadPython, post, listen, rings, sha512 }) {
  const questions = new Map();
  let [job, listened, answer, lastQuestion] = [null, 0, null, 0];

  function isStopped() {
    if (!job.isStopped && performance.now() - listened > LISTEN_EVERY_MS) {
      job.isStopped = rings(job.bell);
      listened = performance.now();
      post("alive");
    }
    return job.isStopped;
  }

  /** Asks the thread that started this one. */
  async function ask(topic, about) {
    const { value, failure } = await new Promise((resolve) => {
      questions.set(++lastQuestion, resolve);
      post("question", { number: lastQuestion, topic, about });
    });
    if (failure) throw new ChouineError(failure);
    return value;
  }

  const borrow = (name) => ask("file", name);
  async function weightsFor(seats) {
    const packed = new Response(await borrow(seats === 2 ? "weights" : "weightsForMore"));
    return new Uint8Array(await unzipped(packed).arrayBuffer());
  }

  async function startPython(tools) {
    const { start } = await import(/* @vite-ignore */ /* webpackIgnore: true */ PYTHON_FILES.host.url.href);
    return start({ ...tools, files: await loadPython(PYTHON_FILES), info: PYODIDE, unzipped });
  }

  async function hear(message) {
    if (message.role) {
      const tools = { ...message, post, isStopped, ask, borrow, weightsFor, sha512 };
      answer = await (message.role === "python" ? startPython : startKernel)(tools);
      post("ready");
    } else if (message.line) {
      [job, listened] = [message, performance.now()];
      await answer(job.line, job.op);
    } else {
      questions.get(message.number)(message);
      questions.delete(message.number);
    }
  }

  listen((message) => hear(message).catch((error) => post("dead", String(error))));
}
