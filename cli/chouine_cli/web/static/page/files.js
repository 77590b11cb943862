// Records in and out of files.

import { button, html } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { ask } from "./api.js";
import { run } from "./tasks.js";

export async function readText(file, signal) {
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return (await ask("decode", { base64: btoa(bytes.join("")) }, signal)).text;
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
