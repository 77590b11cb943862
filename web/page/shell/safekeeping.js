// Leads the player to a backup when one is due, and to the home screen where the browser will not keep the deals.

/** @import {Listing} from "../store/deal.js" */

import { backupText } from "../store/backup.js";
import { allListings, changedSince } from "../store/deals.js";
import { keep, recall } from "../store/preferences.js";
import { dayText, t } from "../text/language.js";
import { openDialog } from "../ui/dialog.js";
import { box, button, html, note, PRIMARY } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { chooseFiles, dayStamp, download } from "./files.js";
import { startImport } from "./importing.js";
import { showNotice } from "./notices.js";
import { installer, isOnHomeScreen, isPersistent } from "./persistence.js";
import { errand } from "./tasks.js";

/** How many deals may be in no backup. */
const AT_RISK = { first: 3, later: 10, persistent: 30 };
const LONGEST_UNSAVED_MS = 5 * 24 * 3_600_000; // less than Safari's seven days

/** @typedef {{kind: "home" | "backup" | "arrival", count: number}} Reminder */

export function backUp(onDone = () => {}) {
  errand(async () => {
    const [now, text] = [Date.now(), await backupText()];
    if (!text) return showNotice(t("There is nothing to back up yet."));
    const time = new Date(now).toLocaleTimeString("sv").replaceAll(":", "");
    download(`chouine-${dayStamp(now)}-${time}.jsonl`, text);
    keep("backed-up", now);
    onDone();
  });
}

export function lastBackupText() {
  const time = recall("backed-up");
  return time ? t("Last backup: {date}.", { date: dayText(time) }) : t("No backup yet.");
}

/** `listings` saves reading them again. @param {Listing[]} [listings] @returns {Promise<Reminder | null>} */
export async function dueReminder(listings) {
  const [saved, putOff] = [recall("backed-up", 0), recall("put-off", 0)];
  const unsaved = (listings ?? (await changedSince(saved)))
    .filter(({ changed, binned, parts }) => changed > saved && !binned && parts.some(({ moves }) => moves))
    .sort((one, other) => one.changed - other.changed);
  if (!unsaved.length) {
    const isNewApp = isOnHomeScreen() && !saved && !putOff && !(await allListings()).length;
    return isNewApp ? { kind: "arrival", count: 0 } : null;
  }
  const dealsIn = (/** @type {typeof unsaved} */ items) => items.flatMap(({ parts }) => parts).length;
  const fresh = unsaved.filter(({ changed }) => changed > putOff);
  const isSafe = await isPersistent();
  const least = isSafe ? AT_RISK.persistent : saved || putOff ? AT_RISK.later : AT_RISK.first;
  const isOverdue = !isSafe && Date.now() - Math.max(unsaved[0].changed, putOff) > LONGEST_UNSAVED_MS;
  if (dealsIn(fresh) < least && !isOverdue) return null;
  const couldMove = !isSafe && !isOnHomeScreen() && (installer() || navigator.maxTouchPoints > 0);
  return { kind: couldMove ? "home" : "backup", count: dealsIn(unsaved) };
}

/** @param {() => void} onDone */
function showWayHome(onDone) {
  const install = installer();
  const step = (/** @type {Child[]} */ ...content) => html("li", {}, content);
  const steps = [
    step(
      t("Save a backup of your deals."),
      button("back-up", t("Back up"), () => backUp(onDone), PRIMARY),
    ),
    install
      ? step(t("Put the game on your home screen."), button("install", t("Install"), install, PRIMARY))
      : step(t("In the browser’s Share or ⋮ menu, choose “Add to Home Screen”.")),
    step(t("Open it from there. If it is empty, tap “Bring my deals” and choose the backup.")),
  ];
  openDialog(t("Keep your deals safe"), [
    html("p", {}, t("A browser may erase a site’s deals: Safari does after seven days without a visit.")),
    html("ol", { class: "steps" }, steps),
    note(t("A browser does not do that to an app on the home screen.")),
  ]);
}

/** @param {Reminder | null} reminder @param {() => void} onDone */
export function reminderElement(reminder, onDone) {
  if (!reminder) return null;
  const { kind, count } = reminder;
  const putOff = () => {
    keep("put-off", Date.now());
    onDone();
  };
  const [text, action] = {
    home: () => [
      t("This browser may erase your deals."),
      button("keep-safe", t("Keep them safe"), () => showWayHome(onDone)),
    ],
    backup: () => [
      t("{count} deal is in no backup.|{count} deals are in no backup.", { count }),
      button("back-up-now", t("Back up"), () => backUp(onDone)),
    ],
    arrival: () => [
      t("Did you play in the browser?"),
      button("bring", t("Bring my deals"), () => chooseFiles(startImport)),
    ],
  }[kind]();
  return box("reminder", html("p", {}, text), action, iconButton("put-off", "close", t("Later"), putOff));
}
