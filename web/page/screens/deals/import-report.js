// What an import is doing, or what it did.

/** @import {Import} from "../../shell/importing.js" */
/** @import {Remark, Tally} from "../../store/importer.js" */

import { resumeImport, stopImport } from "../../shell/importing.js";
import { openAnalysis } from "../../shell/navigation.js";
import { explain } from "../../shell/trouble.js";
import { capitalised, t } from "../../text/language.js";
import { withCards } from "../../ui/cards.js";
import { answer, openDialog } from "../../ui/dialog.js";
import { box, button, html } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { progressBar } from "../../ui/layouts.js";

/** @param {Tally} tally */
function countsText({ added, updated, known, exercises }) {
  const counts = [
    added ? t("{count} deal added.|{count} deals added.", { count: added }) : t("No deal added."),
    updated && t("{count} completed.|{count} completed.", { count: updated }),
    known && t("{count} was already here.|{count} were already here.", { count: known }),
    exercises && t("{count} missed exercise added.|{count} missed exercises added.", { count: exercises }),
  ];
  return counts.filter(Boolean).join(" ");
}

/** @param {Tally} tally */
function placeText({ at: { file, files, line, lines } }) {
  const ofFiles = t("file {file} of {files}", { file, files });
  return lines
    ? [files > 1 && ofFiles, t("line {line} of {lines}", { line, lines })].filter(Boolean).join(", ")
    : ofFiles;
}

/** @param {Import} current */
function stateText({ state, tally, error }) {
  const place = placeText(tally);
  if (state === "running") return t("Importing: {place}…", { place });
  if (state === "full") return t("Storage is full or switched off: the import stopped at {place}.", { place });
  if (state === "cut")
    return t("The import was cut short at {place}. Choose the same files again to finish it.", { place });
  return state !== "done" && `${t("The import stopped at {place}.", { place })} ${error ? explain(error) : ""}`;
}

/** @param {Remark[]} remarks */
function showRemarks(remarks) {
  const lines = remarks.map(({ file, line, message = "", position, isJson }, index) =>
    box(
      position ? "warning stack" : "fault",
      html("b", {}, line ? t("{file}, line {line}", { file, line }) : file),
      html(
        "p",
        {},
        position ? t("This is a position, not a deal.") : (isJson ? withCards : String)(capitalised(message)),
      ),
      position && answer(`position-${index}`, t("Open it in Set up"), () => openAnalysis(position)),
    ),
  );
  openDialog(t("To look at"), lines);
}

/** Its buttons stay in place as it goes on: only `.told` is drawn again. @param {Import} current */
export function importProgress(current) {
  const { file, files, line, lines } = current.tally.at;
  const share = { value: file - 1 + (lines ? (line - 1) / lines : 0), max: files };
  const text = [stateText(current), countsText(current.tally)].filter(Boolean).join(" ");
  return [html("p", {}, text), current.state === "running" && progressBar(t("Import"), share)];
}

/** @param {Import} current @param {() => void} dismiss */
export function importReport(current, dismiss) {
  const { state, tally } = current;
  const count = tally.remarks.length;
  const isRunning = state === "running";
  const ways = [
    isRunning && button("stop-import", t("Stop"), stopImport),
    ["stopped", "full", "failed"].includes(state) && button("resume-import", t("Go on"), resumeImport),
    !isRunning &&
      count > 0 &&
      button("remarks", t("{count} to look at|{count} to look at", { count }), () => showRemarks(tally.remarks)),
  ];
  return html(
    "div",
    {
      class: ["import", !isRunning && (state !== "done" || count > 0) && "troubled"],
      role: isRunning ? null : "status",
    },
    box("told", importProgress(current)),
    !isRunning && iconButton("dismiss-import", "close", t("Close"), dismiss),
    box("row", ways),
  );
}
