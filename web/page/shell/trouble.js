// What the page says when it cannot go on, in a player's words.

import { useToken } from "../engine/api.js";
import { ApiError } from "../engine/errors.js";
import { keep, recall } from "../store/preferences.js";
import { capitalised, t } from "../text/language.js";
import { button, fixture, html, PRIMARY, redraw, within } from "../ui/dom.js";

const banner = fixture("trouble");

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof ApiError)) return t("Something went wrong in this page. Your deals are kept.");
  if (error.refused) return t("The engine could not accept this: {reason}", { reason: error.message });
  const wordings = {
    busy: t("The server is busy with other players. Try again in a moment."),
    internal: t("The engine failed on this request. Nothing is lost."),
    wrong_host: t("The server does not answer at this address. Ask whoever runs it for the right one."),
  };
  return new Map(Object.entries(wordings)).get(error.code) ?? capitalised(error.message);
}

/** @param {() => void} retry */
function tokenForm(retry) {
  const hints = { autocomplete: "current-password", required: true };
  const input = html("input", { type: "password", "data-key": "token", ...hints });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    keep("token", input.value.trim().replace(/[^ -~]/g, "?")); // fetch throws on other characters in a header
    useToken(recall("token"));
    retry();
  };
  const request = t("This server is private. Type the token that whoever runs it gave you.");
  const submit = button("retry", t("Continue"), null, { ...PRIMARY, type: "submit" });
  return [
    html("p", {}, recall("token") === null ? request : t("That token is wrong. Check it, and type it again.")),
    html("form", { class: "row", onsubmit }, html("label", {}, t("Token"), " ", input), submit),
  ];
}

/** @param {unknown} error @param {() => void} retry */
export function showTrouble(error, retry) {
  const explained = [html("p", {}, explain(error)), button("retry", t("Retry"), retry, PRIMARY)];
  redraw(banner, error instanceof ApiError && error.code === "unauthorised" ? tokenForm(retry) : explained);
  within(banner, "input, button")[0].focus({ preventScroll: true });
}

/** The reply may yet come, so this takes neither the focus nor the request's place. @param {() => void} retry */
export function showDelay(retry) {
  const message = t("The engine is taking longer than usual. You can wait, or ask again.");
  redraw(banner, html("p", {}, message), button("retry", t("Retry"), retry, PRIMARY));
}

export function clearTrouble() {
  if (banner.contains(document.activeElement)) document.querySelector("main")?.focus({ preventScroll: true });
  banner.replaceChildren();
}
