// Records in and out of files.

import { button, html } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { ask } from "./api.js";
import { run } from "./tasks.js";

function encodingOf(bytes) {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0) return "utf-16le";
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0) return "utf-16be";
  return "utf-8";
}

/** The text of a file, in any encoding that Notepad has ever saved. */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

const LINK_LIFETIME_MS = 60_000;

function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  const day = new Date().toLocaleDateString("sv"); // year first, so that the files sort
  html("a", { href, download: `chouine-${day}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS);
}

/** Saves a record or a match in the text notation, then goes on with the task that it interrupted. */
export function saveButton(record, resume = () => {}) {
  const save = async (signal) => {
    download((await ask("parse", { position: record }, signal)).text);
    run(resume);
  };
  return button("save", t("Save the record"), () => run(save));
}
