// A sheet of paper over the page: a question, or something to read.

import { button, html, toolbar } from "../shared/dom.js";
import { t } from "../shared/language.js";

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

export function openDialog(title, ...children) {
  closeDialog();
  const heading = html("h2", { id: "dialog-title" }, title);
  const dialog = html(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    html("div", { class: "panel" }, heading, children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** `action` is run if the reader agrees. The keyboard starts on the way out. */
export function confirmFirst({ title, text, label }, action) {
  const agree = () => {
    closeDialog();
    action();
  };
  const answers = [
    button("decline", t("Cancel"), closeDialog),
    button("agree", label, agree, { class: "button primary" }),
  ];
  openDialog(title, html("p", {}, text), toolbar(answers));
}
