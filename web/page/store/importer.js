// Reads records, backups and files of one record a line into My deals. Only what was written is counted.

/** @import {Deal} from "./deal.js" */

import { about, ask } from "../engine/api.js";
import { ApiError, isRefusal } from "../engine/errors.js";
import { language, t } from "../text/language.js";
import { EXTRA, restoredDeal, restorePreferences } from "./backup.js";
import { newDeal } from "./deal.js";
import { Intake } from "./intake.js";
import { isWellFormed, restoreMissed } from "./missed.js";
import { askOutcome, outcomeOfDeal } from "./outcomes.js";

/**
 * @typedef {{file: string, line?: number, message?: string, isJson?: boolean,
 *   position?: Engine.Position}} Remark A fault, a doubt, or a position.
 * @typedef {{texts: string[], messages: Messages, language: string}} Doubts
 *
 * @typedef {object} Tally
 * @property {number} added
 * @property {number} updated Items of which a longer copy came.
 * @property {number} known
 * @property {number} exercises
 * @property {Remark[]} remarks
 * @property {{file: number, files: number, line: number, lines: number}} at What is being read, from 1.
 */

const MOST_BYTES = 1_000_000;
const BASE64_SHARE = 0.7; // of a request, that a file can fill
const DAY_IN_A_NAME = /(?<!\d)(19|20)\d\d-\d\d-\d\d(?!\d)/;

/** @param {string} code @param {string} message */
const refusal = (code, message) => new ApiError({ code, message }, true);

/** @param {string} line */
function objectIn(line) {
  try {
    return line.trimStart().startsWith("{") ? JSON.parse(line) : null;
  } catch {
    return null;
  }
}

/** @param {string} text */
export function isJson(text) {
  return /^\s*\{\s*["'\w]+\s*:/.test(text);
}

/** Whether each line is a record of its own. @param {string} text */
export function hasRecordLines(text) {
  const lines = text.split("\n").filter((line) => line.trim());
  return text.includes(`"${EXTRA}"`) || lines.filter((line) => line.startsWith("{") && objectIn(line)).length > 1;
}

/**
 * The engine tells a file's encoding. One too large for a request can only be a list of records.
 * @param {File} file @param {AbortSignal} signal
 */
export async function readText(file, signal) {
  const { caps } = await about(signal);
  const content = await file
    .arrayBuffer()
    .catch(() => Promise.reject(refusal("unreadable", t("This file cannot be read."))));
  if (file.size <= BASE64_SHARE * (caps?.bytes ?? MOST_BYTES)) {
    const bytes = Array.from(new Uint8Array(content), (byte) => String.fromCharCode(byte));
    return (await ask("decode", { base64: btoa(bytes.join("")) }, signal)).text;
  }
  const text = await file.text();
  if (!hasRecordLines(text)) throw refusal("too_large", t("{name} is too large to be a record.", { name: file.name }));
  return text;
}

/**
 * Noon keeps a day the same in the next time zone. Each part of an evening is a moment later.
 * @param {string | null | undefined} day @param {number} order
 */
function dating(day, order) {
  const noon = Date.parse(`${day}T12:00`);
  const date = new Date((noon || Date.now()) + order).toISOString();
  return { date, dated: /** @type {Deal["dated"]} */ (noon ? "day" : "arrival") };
}

/**
 * The items of a written record, not yet kept; or the `position`, if that is all that it holds.
 * If `lenient`, a deal with an illegal move is taken up to there. `name` is its file's.
 * @param {string} text @param {AbortSignal} signal @param {{lenient?: boolean, name?: string, extra?: object}} options
 */
export async function readRecord(text, signal, { lenient = false, name = "", extra } = {}) {
  const parsed = await ask("parse", { text, lenient, with_messages: true }, signal);
  const record = /** @type {Recorded & {evening?: Recorded[]}} */ (parsed.record);
  /** @type {Doubts} */
  const doubts = { texts: parsed.warnings, messages: parsed.messages ?? {}, language: language() };
  if (parsed.kind === "deal" && !record.moves?.length && !extra)
    return { items: [], position: parsed.position, doubts };
  const items = [];
  for (const [order, part] of (record.evening ?? [record]).entries()) {
    const dated = dating(parsed.dates[order] ?? DAY_IN_A_NAME.exec(name)?.[0], order);
    const restored = extra && restoredDeal(part, extra, await about(signal));
    const item = restored ?? newDeal({ source: "brought", record: part, changed: 0, ...dated });
    if (item.dated === "arrival" && dated.dated === "day") Object.assign(item, dated);
    items.push({ ...item, outcome: parsed.kind === "deal" ? outcomeOfDeal(parsed) : await askOutcome(item, signal) });
  }
  return { items, position: null, doubts };
}

/** @param {number} files @returns {Tally} */
export function newTally(files) {
  return { added: 0, updated: 0, known: 0, exercises: 0, remarks: [], at: { file: 1, files, line: 0, lines: 0 } };
}

/**
 * Brings `tally` up to date after each write, so that it is true however this ends. It goes on from `tally.at`.
 * @param {File[]} files @param {Tally} tally @param {() => void} onStep @param {AbortSignal} signal
 */
export async function importFiles(files, tally, onStep, signal) {
  const intake = await new Intake().open();

  /** @param {string} text @param {Remark} place @param {object} [extra] */
  async function take(text, place, extra) {
    place.isJson = isJson(text);
    const { items, position, doubts } = await readRecord(text, signal, { lenient: true, name: place.file, extra });
    tally.remarks.push(...doubts.texts.map((message) => ({ ...place, message })));
    if (position) tally.remarks.push({ ...place, position });
    for (const item of items) tally[(await intake.add(item)).fate] += 1;
  }

  /** @param {string} line @param {Remark} place */
  async function takeLine(line, place) {
    const found = objectIn(line);
    if (!found) throw refusal("syntax", t("This line is damaged."));
    const { [EXTRA]: extra, ...record } = found;
    const missed = Array.isArray(extra?.missed) ? extra.missed : [];
    if (missed.length) tally.exercises += await restoreMissed(missed.filter(isWellFormed));
    if (!missed.every(isWellFormed)) tally.remarks.push({ ...place, message: t("A missed exercise is damaged.") });
    restorePreferences(extra?.preferences);
    if (!extra || Object.keys(record).length) await take(JSON.stringify(record), place, extra ?? undefined);
  }

  /** @param {Promise<void>} work @param {Remark} place */
  function noting(work, place) {
    return work.catch((error) => {
      if (!isRefusal(error)) throw error;
      tally.remarks.push({ ...place, message: error.message });
    });
  }

  /** @param {File} file @param {Remark} whole */
  async function takeFile(file, whole) {
    const text = await readText(file, signal);
    if (!hasRecordLines(text)) return take(text, whole);
    const lines = text.trimEnd().split("\n");
    Object.assign(tally.at, { line: tally.at.line || 1, lines: lines.length });
    for (; tally.at.line <= lines.length; tally.at.line += 1) {
      const [line, place] = [lines[tally.at.line - 1], { file: file.name, line: tally.at.line }];
      onStep();
      if (line.trim()) await noting(takeLine(line, place), place);
    }
  }

  for (; tally.at.file <= files.length; Object.assign(tally.at, { file: tally.at.file + 1, line: 0, lines: 0 })) {
    const file = files[tally.at.file - 1];
    const place = { file: file.name };
    onStep();
    await noting(takeFile(file, place), place);
  }
}
