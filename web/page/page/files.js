// Records in and out of files.

import { button, html } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { about, ask } from "./api.js";
import { confirmFirst } from "./dialog.js";
import { ApiError } from "./errors.js";
import { run } from "./tasks.js";

const LINK_LIFETIME_MS = 60_000;
const MOST_BYTES = 1_000_000;
const BASE64_SHARE = 0.7; // of a request, that a file can fill

export async function readText(file, signal) {
  const { caps } = await about(signal);
  if (file.size > BASE64_SHARE * (caps?.bytes ?? MOST_BYTES)) {
    const message = t("{name} is too large to be a record.", { name: file.name });
    throw new ApiError({ code: "too_large", message }, true);
  }
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return (await ask("decode", { base64: btoa(bytes.join("")) }, signal)).text;
}

export function download(text, extension, date = new Date()) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  const day = date.toLocaleDateString("sv"); // year first, so that the files sort
  html("a", { href, download: `chouine-${day}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS);
}

/** A button that asks for files, and gives them to `receive`. */
export function fileButton(key, label, receive, { multiple = false } = {}) {
  const choose = () => {
    const picker = document.getElementById("picker"); // outside the screen, which may be redrawn meanwhile
    const onchange = () => picker.files.length && receive([...picker.files]);
    Object.assign(picker, { multiple, value: "", onchange }).click();
  };
  return button(key, label, choose);
}

/**
 * Saves a record or a match in the text notation, then goes on with `resume`, the task that it interrupted.
 * A record that `spoils` a deal still in play is saved only after a warning.
 */
export function saveButton(record, { resume = () => {}, spoils = false, key = "save", date } = {}) {
  const save = async (signal) => {
    download((await ask("parse", { position: record }, signal)).text, "txt", date);
    run(resume);
  };
  const warning = {
    title: t("This deal is not over"),
    text: t("Its record shows every card: the hidden hands, and the talon in order."),
    label: t("Save all the same"),
  };
  return button(key, t("Save the record"), () => (spoils ? confirmFirst(warning, () => run(save)) : run(save)));
}
