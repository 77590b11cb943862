// A word about something that has just happened, with at most one thing to do about it.

import { t } from "../text/language.js";
import { button, fixture, html, redraw } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";

const SHOWN_MS = 12_000;
let timer = 0;

export function clearNotice() {
  clearTimeout(timer);
  fixture("notice").replaceChildren();
}

/** @param {string} text @param {{key: string, label: string, act: () => unknown}} [action] */
export function showNotice(text, action) {
  const act = () => {
    clearNotice();
    action?.act();
  };
  clearNotice();
  const dismiss = iconButton("dismiss", "close", t("Close"), clearNotice);
  redraw(fixture("notice"), html("p", {}, text), action && button(action.key, action.label, act), dismiss);
  timer = setTimeout(clearNotice, SHOWN_MS);
}
