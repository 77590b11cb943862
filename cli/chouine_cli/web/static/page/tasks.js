// The page does one thing at a time. A task that fails is explained, and can be run again.

import { button, html, redraw, row } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { useToken } from "./api.js";
import { ApiError } from "./errors.js";

let current = null;

function showTrouble(error, retry) {
  const message = error.refused ? t("The server refused: {reason}", { reason: error.message }) : error.message;
  const oninput = (event) => useToken(event.target.value);
  const token = html("label", {}, t("Token"), " ", html("input", { type: "password", oninput }));
  const trouble = document.getElementById("trouble");
  redraw(
    trouble,
    html("p", {}, capitalised(message)),
    row(error.code === "unauthorised" && token, button("retry", t("Retry"), retry, { class: "button primary" })),
  );
  trouble.querySelector("input, button").focus();
}

/** Stop the task in progress and run this one. It is given an AbortSignal, and must be safe to run twice. */
export async function run(task) {
  current?.abort();
  const { signal } = (current = new AbortController());
  const main = document.querySelector("main");
  const trouble = document.getElementById("trouble");
  if (trouble.contains(document.activeElement)) main.focus({ preventScroll: true });
  trouble.replaceChildren();
  main.toggleAttribute("data-busy", true);
  try {
    await task(signal);
  } catch (error) {
    if (signal.aborted) return;
    showTrouble(error, () => run(task));
    if (!(error instanceof ApiError)) throw error;
  } finally {
    if (!signal.aborted) main.removeAttribute("data-busy");
  }
}

export async function pause(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}
