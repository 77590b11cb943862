// Files in and out: choosing, dropping, naming and saving them.

/** @import {Deal} from "../store/deal.js" */

import { ask } from "../engine/api.js";
import { dealsOf, namesOf } from "../store/deal.js";
import { printOf } from "../store/fingerprints.js";
import { folded, t } from "../text/language.js";
import { confirmFirst } from "../ui/dialog.js";
import { fixture, html } from "../ui/dom.js";
import { errand } from "./tasks.js";

const LINK_LIFETIME_MS = 60_000;
const LONGEST_NAMES = 40;

/** Year first, so that the files sort. @param {string | number} date */
export function dayStamp(date) {
  return new Date(date).toLocaleDateString("sv");
}

/** By its day and its players, and by its cards, since they may play all evening. @param {Deal} item */
export function fileNameOf(item, index = 0) {
  const players = folded(namesOf(item).join(" ")).replace(/[^\p{L}\d]+/gu, "-");
  const cards = printOf(dealsOf(item)[index] ?? {}).slice(-5);
  const day = item.dated !== "arrival" && dayStamp(item.date);
  return ["chouine", day, players.slice(0, LONGEST_NAMES), cards].filter(Boolean).join("-");
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS);
}

/** @param {(files: File[]) => void} receive */
export function chooseFiles(receive) {
  // It lies outside the screen, which may be redrawn meanwhile.
  const picker = /** @type {HTMLInputElement} */ (fixture("picker"));
  picker.value = "";
  picker.onchange = () => picker.files?.length && receive([...picker.files]);
  picker.click();
}

/**
 * Hidden files, which systems leave in folders, are no records.
 * @param {FileSystemEntry} entry @returns {Promise<File[]>}
 */
async function filesUnder(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile)
    return [await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return files;
    for (const each of batch) files.push(...(await filesUnder(each)));
  }
}

/** With all that is in the folders among them. @param {DataTransfer} dropped */
export async function droppedFiles({ items }) {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/**
 * The record with the day on which it was played, as the engine reads it back.
 * @param {Recorded} record @param {Deal} item
 */
export function withDate(record, item) {
  const day = dayStamp(item.date);
  const isOurs = item.source !== "brought" && !record.comment?.includes(day);
  return isOurs ? { ...record, comment: [day, record.comment].filter(Boolean).join("\n") } : record;
}

/**
 * Saves a record, a match or an evening in the text notation. One that `spoils` a deal still in play warns first.
 * @param {string} name @param {Recorded | {evening: Recorded[]}} record
 */
export function saveRecord(name, record, spoils = false) {
  const save = () =>
    errand(async (signal) => download(`${name}.txt`, (await ask("parse", { position: record }, signal)).text));
  const question = {
    title: t("This deal is not over"),
    text: t("Its record shows every card: the hidden hands, and the talon in order."),
    label: t("Save all the same"),
  };
  if (spoils) confirmFirst(question, save);
  else save();
}
