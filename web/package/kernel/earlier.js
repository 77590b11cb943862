// Tells the engine of the earlier deals against its opponent. A deal is read only once.

import { LIMITS } from "./facts.js";
import { call, given, listOf } from "./library.js";
import { replayed } from "./records.js";
import { inside, sure } from "./values.js";
import { say } from "./words.js";

const MOST_KEPT = 256; // many matches at once, for a server
/** What the engine knew after a deal, by what it knew before and that deal. The last used comes last. */
const kept = new Map();
let lastNumber = 0;

function studied(engine, before, record, seat) {
  const key = `${before?.number} ${seat} ${JSON.stringify(record)}`;
  let known = kept.get(key);
  if (!known) {
    const { start, moves } = replayed(record);
    sure(start.seats === 2);
    call("remember", engine.handle, given("position", start), listOf("Int32", moves), moves.length, seat);
    known = { number: ++lastNumber, bytes: engine.acquaintance };
  }
  engine.acquaintance = known.bytes;
  kept.delete(key);
  kept.set(key, known);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
  return known;
}

/** Gives what is left of the limit's `ms`, and any warning. */
export function acquaint(engine, records, seat, limit, isStopped) {
  const [ms, began] = [limit.ms ?? (limit.samples ? undefined : LIMITS.usualMs), performance.now()];
  const [warnings, spent] = [[], () => performance.now() - began];
  let known = null;
  for (const [index, record] of records.entries()) {
    if (isStopped() || spent() > LIMITS.readingShare * ms) {
      warnings.push(say("earlierUnread", { read: index, count: records.length }));
      break;
    }
    known = inside(`earlier[${index}]`, () => studied(engine, known, record, seat));
  }
  return { ms: ms && Math.max(1, ms - Math.floor(spent())), warnings };
}
