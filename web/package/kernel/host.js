// Inside a worker: answers a line with the kernel alone, or says that it is for Python.

import { MOST_BYTES } from "../built.js";
import { KEYS, VERSION } from "./facts.js";
import { Engine, Fault, loadLibrary } from "./library.js";
import { match } from "./match.js";
import { analyse, beliefs, play } from "./searches.js";
import { apply, deal, legal, perft } from "./table.js";
import { flag, isObject, members, NeedsPython, Refusal, refuseIf, sure } from "./values.js";
import { speak } from "./words.js";

const OPS = { version: () => VERSION, deal, legal, apply, perft, match, analyse, beliefs, play };
const STRING_OR_KEY = /"[^"\\]*(?:\\.[^"\\]*)*"\s*(:)?/g;
const MOST_DEPTH = 20;

/** The keys in a value, whose numbers must all be exact. */
function countKeys(value, depth = 0) {
  sure(depth < MOST_DEPTH && !(typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER));
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce((count, item) => count + isObject(value) + countKeys(item, depth + 1), 0);
}

/** JSON.parse would keep the last of a repeated key, and round a large seed. */
function readLine(line) {
  sure(line.length <= MOST_BYTES);
  let text, request;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(line);
    request = JSON.parse(text);
  } catch {
    throw new NeedsPython();
  }
  sure(isObject(request) && countKeys(request) === [...text.matchAll(STRING_OR_KEY)].filter((found) => found[1]).length);
  return request;
}

function result({ op, ...given }, host) {
  const { needs, takes } = KEYS[op];
  refuseIf(needs.includes("position") && "hands" in given && !("position" in given), "missing_key", "position");
  const { lang = "en", with_messages: withMessages, ...request } = members(given, [...needs, ...takes]);
  const language = typeof lang === "string" && lang.split(/[-_]/)[0];
  sure(VERSION.languages.includes(language) && !flag(withMessages));
  speak(language);
  for (const key of needs) refuseIf(request[key] === undefined, "missing_key", key);
  return OPS[op](request, host);
}

/** ASCII alone, as the native pipe writes. */
function written(reply) {
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(reply).replace(/[^ -~]/g, escaped);
}

/** Gives the function that answers a line. A `referral` holds the reply to give if Python cannot be had, if any. */
export async function start({ post, isStopped, borrow, weightsFor, sha512 }) {
  await loadLibrary(await borrow("kernel"));
  const engine = new Engine();
  const load = async (seats) => engine.loadWeights(await weightsFor(seats));
  const early = load(2); // while the player is still sitting down
  early.catch(() => {});
  const loadWeights = (seats) => (seats === 2 ? early.catch(() => load(seats)) : load(seats));
  const host = { engine, isStopped, sha512, loadWeights };
  return async (line) => {
    let id;
    try {
      const { id: given = null, progress: reports, ...request } = readLine(line);
      id = given;
      const progress = flag(reports ?? undefined) && ((soFar) => post("progress", written({ id, progress: soFar })));
      post("reply", written({ id, result: await result(request, { ...host, progress }) }));
    } catch (error) {
      if (error instanceof NeedsPython || error instanceof Fault) return post("referral", null);
      if (!(error instanceof Refusal || error.code === "unavailable")) throw error;
      const { code, field = null, message, isWorded = true } = error;
      post(isWorded ? "reply" : "referral", written({ id, error: { code, field, message } }));
    }
  };
}
