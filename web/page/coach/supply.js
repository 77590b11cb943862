// Where the next exercise comes from: those missed and now due, then the source that the reader chose.
//
// A sitting has its `choice` ({source, theme, level, preset}), a `queue` of exercises in hand, the identities of those
// `seen`, and the deals `searched` for mistakes.

import { language } from "../shared/language.js";
import { ask, timeLimit } from "../page/api.js";
import { namesOf } from "../page/deals.js";
import { unlessRefused } from "../page/errors.js";
import { allMissed, identityOf, isDue } from "./missed.js";
import { chosenPlayer, playersIn, reviewableDeals, seatOf } from "./sources.js";

// A rare theme takes long to find, so the engine is asked for little at a time.
const AT_A_TIME = 3;
const ROUND_MS = 1500;
const MOST_ROUNDS = 20;
const MOST_IN_A_DEAL = 20;
const DEAL_MS = 20_000;

async function exercises({ theme, level }, request, ms, signal) {
  const limit = await timeLimit(ms, signal);
  const wanted = { ...(theme && { theme }), ...(level && { level }), with_messages: true };
  const reply = await ask("exercises", { ...request, ...wanted, limit }, signal);
  const messagesOf = ({ reasons }) => Object.fromEntries(reasons.map((text) => [text, reply.messages[text]]));
  return reply.exercises.map((exercise) => ({ ...exercise, messages: messagesOf(exercise), language: language() }));
}

async function fromPlay({ choice }, signal) {
  for (let round = 0; round < MOST_ROUNDS; round += 1) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const request = { seed, count: AT_A_TIME, ...(choice.preset && { rules: choice.preset }) };
    const queue = await exercises(choice, request, ROUND_MS, signal);
    if (queue.length) return { queue };
  }
  return { queue: [] };
}

/** One deal a request, the latest first. */
async function fromMistakes({ choice, searched }, signal) {
  const parts = await reviewableDeals(signal);
  const name = chosenPlayer(playersIn(parts.map(({ item }) => item)));
  const done = [...searched];
  for (const { item, index, deal } of parts.reverse()) {
    const [key, seat] = [`${item.id}/${index}`, seatOf(name, item)];
    if (seat < 0 || done.includes(key)) continue;
    const request = { records: [deal], name: namesOf(item)[seat], count: MOST_IN_A_DEAL };
    const queue = await exercises(choice, request, DEAL_MS, signal).catch(unlessRefused);
    done.push(key);
    if (queue?.length) return { queue, searched: done };
  }
  return { queue: [], searched: done };
}

function missedToShow({ choice: { source, theme, level }, seen }) {
  const fits = ({ exercise }) =>
    (theme ?? exercise.theme) === exercise.theme && (level ?? exercise.level) === exercise.level;
  const isWanted = (kept) => isDue(kept) || (source === "missed" && !seen.includes(identityOf(kept.exercise)));
  return allMissed().filter(fits).find(isWanted)?.exercise;
}

/** The changes to a sitting that give it its next `exercise`, or null if there is none. `onSearch` warns of a wait. */
export async function nextExercise(sitting, onSearch, signal) {
  const missed = missedToShow(sitting);
  if (missed || sitting.choice.source === "missed") return { exercise: missed ?? null, isBack: true };
  let found = { queue: sitting.queue };
  if (!found.queue.length) {
    onSearch();
    found = await (sitting.choice.source === "own" ? fromMistakes : fromPlay)(sitting, signal);
  }
  const [exercise = null, ...queue] = found.queue;
  return { ...found, exercise, queue, isBack: false };
}
