// Deals in and out of My deals. An export has a record on each line, so the command line can review it too.

import { allMissed, restoreMissed } from "../coach/missed.js";
import { language, t } from "../shared/language.js";
import { about, ask } from "./api.js";
import { addDeal, allDeals, fingerprint, recordOf } from "./deals.js";
import { entryOf } from "./entry.js";
import { ApiError } from "./errors.js";
import { download, readText } from "./files.js";

/** Beside each exported record: what My deals knew of it. Keys that start with `x_` are free for such use. */
const EXTRA = "x_my_deals";

export function exportDeals(items) {
  const line = (item, index) => {
    const { date, me, game, entry } = item;
    const extra = { date, me, game, entry: entry && { names: entry.names, known: entry.known } };
    if (!index) extra.missed = allMissed(); // a line of their own would be no record
    return `${JSON.stringify({ ...(game || entry ? recordOf(item) : item.record), [EXTRA]: extra })}\n`;
  };
  download(
    items
      .filter(({ record }) => record)
      .map(line)
      .join(""),
    "jsonl",
  );
}

/** Adds items, except those that My deals already has. */
class Intake {
  added = 0;
  #known = new Map(allDeals().flatMap((item) => (item.record ? [[Intake.#identity(item), item]] : [])));

  /** What was played here is known by its cards, since the engine writes it more fully than the page does. */
  static #identity({ record, game, entry }) {
    return JSON.stringify(game || entry ? [fingerprint(record), entry?.names] : record);
  }

  add(fields) {
    const identity = Intake.#identity(fields);
    if (!this.#known.has(identity)) {
      this.#known.set(identity, addDeal(fields));
      this.added += 1;
    }
    return this.#known.get(identity);
  }
}

/**
 * An item for each deal or match of a written record, and the reader's `doubts`.
 * If `lenient`, a deal with an illegal move is taken up to there.
 */
export async function bringText(text, signal, { intake = new Intake(), lenient = false } = {}) {
  const { record, warnings, messages } = await ask("parse", { text, lenient, with_messages: true }, signal);
  const items = (record.evening ?? [record]).map((part) => intake.add({ source: "brought", record: part }));
  return { items, doubts: { texts: warnings, messages, language: language() } };
}

/** A file may have been edited, so only values that the page can use are taken from it. */
function restored(record, { date, me, game, entry }, { levels }) {
  const fields = { source: "brought", record, me: record.names?.[me] === undefined ? null : Number(me) };
  if (Date.parse(date)) fields.date = new Date(date).toISOString();
  const last = record.deals?.at(-1) ?? record;
  if (game?.settings && Array.isArray(game.turns) && last.moves) {
    const { name, level, pace } = game.settings;
    const { rules, parties = 1, manches = 1 } = record;
    const strength = (levels.find((known) => known.level === level) ?? levels[0]).level;
    const own = { name: String(name ?? ""), level: strength, pace: Number(pace) || 0 };
    const settings = { ...own, rules, parties, manches, players: last.hands.length };
    const turns = game.turns.filter((turn) => Number.isInteger(turn) && turn in last.moves);
    return { ...fields, source: "played", game: { settings, turns } };
  }
  if (Array.isArray(entry?.known) && record.hands)
    return { ...fields, source: "entered", entry: entryOf(record, entry) };
  return fields;
}

async function bringLine(line, signal, intake) {
  if (!isJson(line)) throw new ApiError({ code: "syntax", message: t("This line is damaged.") }, true);
  const { record } = await ask("parse", { text: line }, signal);
  const extra = JSON.parse(line)[EXTRA] ?? {};
  intake.add(restored(record, extra, await about(signal)));
  restoreMissed(extra.missed);
}

function isJson(line) {
  try {
    return Boolean(JSON.parse(line));
  } catch {
    return false;
  }
}

export async function isExport(file) {
  return (await file.text()).includes(`"${EXTRA}"`);
}

/** Exports and records alike. Gives how many items were `added`, and the `faults` and doubts: `{file, line, message}` each. */
export async function importFiles(files, signal) {
  const intake = new Intake();
  const faults = [];
  const noting = (work, place) =>
    work.catch((error) => (error.refused ? faults.push({ ...place, message: error.message }) : Promise.reject(error)));
  const bringFile = async (file) => {
    const { doubts } = await bringText(await readText(file, signal), signal, { intake, lenient: true });
    faults.push(...doubts.texts.map((message) => ({ file: file.name, message })));
  };
  for (const file of files) {
    if (!(await isExport(file))) {
      await noting(bringFile(file), { file: file.name });
      continue;
    }
    for (const [index, line] of (await file.text()).split("\n").entries()) {
      if (line.trim()) await noting(bringLine(line, signal, intake), { file: file.name, line: index + 1 });
    }
  }
  return { added: intake.added, faults };
}
