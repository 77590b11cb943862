#!/usr/bin/env node
// `node pipe.mjs engine`: the protocol on standard input and output. Lines reach the engine as they were written.

import { isDeepStrictEqual } from "node:util";

import { MOST_BYTES, SEARCHES } from "./built.js";
import { platform } from "./node-platform.js";
import { Office } from "./office.js";

const NEWLINE = 10;
const MOST_UNANSWERED = 1000; // beyond this, reading pauses

/** Of a line that is too long, only enough is kept to show that it is. */
async function* lines(stream) {
  let line = Buffer.alloc(0);
  const add = (piece) => (line = Buffer.concat([line, piece.subarray(0, MOST_BYTES + 1 - line.length)]));
  for await (let chunk of stream) {
    for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      yield add(chunk.subarray(0, end));
      line = Buffer.alloc(0);
    }
    add(chunk);
  }
  yield line;
}

/** The engine reads more than strict JSON, and names the faults of what it cannot. */
function envelope(line) {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}

const isPlain = (id) => typeof id === "string" || Number.isSafeInteger(id);

if (process.argv.slice(2).join(" ") !== "engine") {
  console.error("Usage: node pipe.mjs engine\nAnswers JSON requests on standard input, one a line.");
  process.exit(2);
}

const office = new Office(platform);
const unanswered = new Set();
const write = (text) => process.stdout.write(`${text}\n`);
process.stdout.on("error", () => process.exit(1));
let lastQuick = null;

for await (const line of lines(process.stdin)) {
  if (!line.toString().trim() && line.length <= MOST_BYTES) continue;
  const { id = null, op, target, ...rest } = envelope(line);
  const targets = op === "cancel" ? [...unanswered].filter((each) => isDeepStrictEqual(each.id, target)) : [];
  const isTooLate = op === "cancel" && isPlain(id ?? "") && isPlain(target) && !Object.keys(rest).length;
  if (targets.length || isTooLate) {
    write(JSON.stringify({ id, result: { cancelled: targets.length > 0 } }));
    for (const { stopper } of targets) stopper.abort();
    continue;
  }
  const request = { id, stopper: new AbortController() };
  const reply = office
    .send(op, new Uint8Array(line), { stop: request.stopper.signal, onLine: write })
    .catch(({ code, field, message }) => JSON.stringify({ id, error: { code, field, message } }));
  const isQuick = !SEARCHES.includes(op); // these are answered in order, even where one waits for Python
  request.answered = Promise.all([reply, isQuick && lastQuick]).then(([text]) => {
    unanswered.delete(request);
    write(text);
  });
  if (isQuick) lastQuick = request.answered;
  unanswered.add(request);
  if (unanswered.size >= MOST_UNANSWERED) await Promise.race([...unanswered].map(({ answered }) => answered));
}
