// What the page says when it cannot go on, in a player's words.

import { button, html, redraw } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { hasToken, useToken } from "./api.js";
import { ApiError } from "./errors.js";

const PRIMARY = { class: "button primary" };
const banner = document.getElementById("trouble");

function explain(error) {
  if (!(error instanceof ApiError)) return t("Something went wrong in this page. Your deals are kept.");
  if (error.refused) return t("The engine could not accept this: {reason}", { reason: error.message });
  const wordings = {
    busy: t("The server is busy with other players. Try again in a moment."),
    internal: t("The engine failed on this request. Nothing is lost."),
    wrong_host: t("The server does not answer at this address. Ask whoever runs it for the right one."),
  };
  return wordings[error.code] ?? capitalised(error.message);
}

function tokenForm(retry) {
  const hints = { autocomplete: "current-password", required: true };
  const input = html("input", { type: "password", "data-key": "token", ...hints });
  const onsubmit = (event) => {
    event.preventDefault();
    useToken(input.value);
    retry();
  };
  const request = t("This server is private. Type the token that whoever runs it gave you.");
  return [
    html("p", {}, hasToken() ? t("That token is wrong. Check it, and type it again.") : request),
    html(
      "form",
      { class: "row", onsubmit },
      html("label", {}, t("Token"), " ", input),
      button("retry", t("Continue"), null, { ...PRIMARY, type: "submit" }),
    ),
  ];
}

export function showTrouble(error, retry) {
  const explained = [html("p", {}, explain(error)), button("retry", t("Retry"), retry, PRIMARY)];
  redraw(banner, error.code === "unauthorised" ? tokenForm(retry) : explained);
  banner.querySelector("input, button").focus({ preventScroll: true });
}

/** The reply may yet come, so this takes neither the focus nor the request's place. */
export function showDelay(retry) {
  const message = t("The engine is taking longer than usual. You can wait, or ask again.");
  redraw(banner, html("p", {}, message), button("retry", t("Retry"), retry, PRIMARY));
}

export function clearTrouble() {
  if (banner.contains(document.activeElement)) document.querySelector("main").focus({ preventScroll: true });
  banner.replaceChildren();
}
