// The import in progress. It belongs to no screen, so neither leaving My deals nor another tab can stop it.

/** @import {Tally} from "../store/importer.js" */

import { ApiError } from "../engine/errors.js";
import { StorageFailure } from "../store/database.js";
import { Stale } from "../store/deals.js";
import { importFiles, newTally } from "../store/importer.js";
import { keepHere, read } from "../store/preferences.js";
import { t } from "../text/language.js";
import { currentScreen } from "./menu.js";
import { goTo } from "./navigation.js";
import { showNotice } from "./notices.js";
import { askToPersist } from "./persistence.js";

/**
 * `cut` is an import that was running when this tab was last left.
 * @typedef {{state: "running" | "done" | "stopped" | "full" | "failed" | "cut", tally: Tally, error?: unknown}} Import
 */

/** Is told `step` as the import goes on, and `change` when it starts or ends. */
export const importNews = new EventTarget();
const left = read("sessionStorage", "importing");
/** @type {Import | null} */
let current = left && { state: "cut", tally: left };
/** @type {File[]} */
let files = [];
let controller = new AbortController();

export function currentImport() {
  return current;
}

export function dismissImport() {
  current = null;
  keepHere("importing", null);
}

export function stopImport() {
  controller.abort();
}

/** @param {Event} event */
function warnOfLeaving(event) {
  event.preventDefault();
}

/** @param {Tally} tally @returns {Promise<Omit<Import, "tally">>} */
async function attempt(tally) {
  const onStep = () => {
    keepHere("importing", { ...tally, remarks: [] });
    importNews.dispatchEvent(new Event("step"));
  };
  try {
    await importFiles(files, tally, onStep, controller.signal);
    return { state: "done" };
  } catch (error) {
    if (controller.signal.aborted) return { state: "stopped" };
    if (error instanceof Stale) return attempt(tally);
    if (!(error instanceof ApiError || error instanceof StorageFailure)) reportError(error);
    return { state: error instanceof StorageFailure ? "full" : "failed", error };
  }
}

/** Goes on from where the import was stopped. */
export async function resumeImport() {
  if (!current) return;
  const { tally } = current;
  controller = new AbortController();
  current = { state: "running", tally };
  document.body.toggleAttribute("data-importing", true);
  addEventListener("beforeunload", warnOfLeaving);
  importNews.dispatchEvent(new Event("change"));
  current = { tally, ...(await attempt(tally)) };
  removeEventListener("beforeunload", warnOfLeaving);
  keepHere("importing", null);
  importNews.dispatchEvent(new Event("change"));
  document.body.removeAttribute("data-importing");
  if (tally.added) askToPersist();
  if (currentScreen() === "deals") return;
  const text = current.state === "done" ? t("The import is over.") : t("The import has stopped before its end.");
  showNotice(text, { key: "see-import", label: t("See"), act: () => goTo("deals") });
}

/** Files that come during an import join it. @param {File[]} given */
export function startImport(given) {
  const sorted = given.toSorted((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  if (current?.state === "running") {
    current.tally.at.files = files.push(...sorted);
  } else {
    files = sorted;
    current = { state: "running", tally: newTally(files.length) };
    resumeImport();
  }
  goTo("deals");
}
