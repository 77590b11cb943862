// A sheet of paper over the page: a question, or something to read.

import { t } from "../text/language.js";
import { box, button, html, PRIMARY, scroller, toolbar } from "./dom.js";
import { iconButton } from "./icons.js";

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/**
 * The `answers` stay in sight while the rest scrolls.
 * @type {(title: string, content: Child, answers?: Child) => void}
 */
export function openDialog(title, content, answers) {
  closeDialog();
  const close = iconButton("close", "close", t("Close"), closeDialog);
  const dialog = html(
    "dialog",
    { "aria-labelledby": "dialog-title", onclose: () => dialog.remove() },
    box("head", html("h2", { id: "dialog-title" }, title), close),
    scroller("body", "dialog", content),
    answers && toolbar(answers),
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && closeDialog());
  document.body.append(dialog);
  dialog.showModal();
}

/** A button of a dialog, which closes it first. @type {typeof button} */
export function answer(key, label, action, attributes) {
  const act = () => {
    closeDialog();
    action?.();
  };
  return button(key, label, act, attributes);
}

/**
 * `action` is run if the reader agrees. The keyboard starts on the way out.
 * @param {{title: string, text: string, label: string, destroys?: boolean}} question @param {() => unknown} action
 */
export function confirmFirst({ title, text, label, destroys }, action) {
  const agree = answer("agree", label, action, destroys ? { class: "button danger" } : PRIMARY);
  openDialog(title, html("p", {}, text), [answer("decline", t("Cancel"), null), agree]);
}
