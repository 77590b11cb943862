// The page's entry point: its language, which screen the URL names, and news from other tabs.

/** @import {Screen} from "./shell/navigation.js" */

import { useToken } from "./engine/api.js";
import { ApiError } from "./engine/errors.js";
import { PlayScreen } from "./screens/play/screen.js";
import { droppedFiles } from "./shell/files.js";
import { currentImport, startImport } from "./shell/importing.js";
import { currentScreen, drawMenu } from "./shell/menu.js";
import { goTo } from "./shell/navigation.js";
import { clearNotice, showNotice } from "./shell/notices.js";
import { backUp } from "./shell/safekeeping.js";
import { dropErrands, run } from "./shell/tasks.js";
import { isFailing, news } from "./store/deals.js";
import { migrate } from "./store/migration.js";
import { keep, recall } from "./store/preferences.js";
import { t } from "./text/language.js";
import { closeDialog } from "./ui/dialog.js";
import { button, fixture, html, redraw, speak } from "./ui/dom.js";
import { guardTaps } from "./ui/taps.js";

const NEWS_EVERY_MS = 300;

/**
 * Each has a `main` of its own, so that work which outlives its screen draws out of sight.
 * @type {Map<string, {root: HTMLElement, screen: Screen}>}
 */
const opened = new Map();

/** Play starts without the others' scripts. */
function otherScreens() {
  const unreachable = () => ({ code: "unreachable", message: t("This page did not arrive whole. Reload it.") });
  return import("./screens/others.js").catch(() => Promise.reject(new ApiError(unreachable())));
}

/** @param {AbortSignal} signal */
async function openScreen(signal) {
  const name = currentScreen();
  const Kind = name === "play" ? PlayScreen : (await otherScreens()).SCREENS[name];
  signal.throwIfAborted();
  const fresh = html("main", { tabindex: -1 });
  const { root, screen } = opened.get(name) ?? { root: fresh, screen: new Kind(fresh) };
  opened.set(name, { root, screen });
  if (!root.isConnected) {
    const old = document.querySelector("main");
    const hadFocus = old?.contains(document.activeElement);
    root.replaceChildren();
    root.dataset.layout = "sheet"; // or the menu would be gone while the engine is awaited
    old?.replaceWith(root);
    if (hadFocus) root.focus();
  }
  await screen.open(signal);
}

function drawStorageWarning() {
  const text = t("This browser is not keeping your deals: its storage is full or switched off.");
  redraw(fixture("unkept"), isFailing() && [html("p", {}, text), button("rescue", t("Back up"), () => backUp())]);
}

function show() {
  closeDialog();
  dropErrands();
  speak("");
  document.body.dataset.screen = currentScreen();
  drawMenu();
  drawStorageWarning();
  run(openScreen);
}

let newsTimer = 0;

function catchUp() {
  if (newsTimer) return;
  newsTimer = setTimeout(() => {
    newsTimer = 0;
    if (!document.hidden) opened.get(currentScreen())?.screen.catchUp?.();
  }, NEWS_EVERY_MS);
}

/** One record is reviewed at once, unless it is dropped on My deals. @param {DragEvent} event */
async function receive(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const files = await droppedFiles(event.dataTransfer);
  if (files.length === 1 && currentScreen() !== "deals") goTo("enter", { file: files[0] });
  else if (files.length) startImport(files);
}

const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code === "fr" || code === "en");
document.documentElement.lang = recall("language", spoken ?? "en");
useToken(recall("token"));
guardTaps();
await migrate();

addEventListener("hashchange", () => {
  clearNotice();
  show();
});
addEventListener("language", (event) => {
  document.documentElement.lang = /** @type {CustomEvent} */ (event).detail;
  keep("language", document.documentElement.lang);
  clearNotice();
  show();
});
addEventListener("stale", () => run(openScreen));
news.addEventListener("keeping", drawStorageWarning);
news.addEventListener("elsewhere", catchUp);
document.addEventListener("visibilitychange", catchUp);
document.addEventListener("keydown", (event) => opened.get(currentScreen())?.screen.onKey?.(event));
document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", receive);
show();
if (currentImport() && currentScreen() !== "deals") {
  showNotice(t("The import has stopped before its end."), {
    key: "see-import",
    label: t("See"),
    act: () => goTo("deals"),
  });
}
// They are fetched before they are needed, since the server may be gone by then; but after the first moves.
setTimeout(() => otherScreens().catch(() => {}), 5000);
