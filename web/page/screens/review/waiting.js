// A review in the making: each grade is shown as it comes.

/** @import {Deal} from "../../store/deal.js" */

import { moveName } from "../../game/names.js";
import { gradeMark, gradeName, shownGrade } from "../../review/grades.js";
import { shortMove } from "../../review/moves.js";
import { openReview } from "../../shell/navigation.js";
import { t } from "../../text/language.js";
import { box, button, html, note, panel } from "../../ui/dom.js";
import { drawSheet, progressBar } from "../../ui/layouts.js";

/**
 * One deal to review.
 * @typedef {object} Part
 * @property {Deal} item
 * @property {number} index
 * @property {Recorded} deal
 * @property {string} label
 * @property {Engine.Review | null} review
 * @property {{done: number, moves?: Record<number, Engine.MoveReview>}} [progress] Once it has been asked for.
 */

/** @param {Part} part */
function gradesSoFar({ deal, progress }) {
  const chips = (deal.moves ?? []).map((move, index) => {
    const entry = progress?.moves?.[index];
    const label = entry ? `${moveName(move)}, ${gradeName(shownGrade(entry))}` : moveName(move);
    const attributes = { class: ["turn-taken", !entry && "awaited"], role: "img", "aria-label": label };
    return html("span", attributes, shortMove(move), gradeMark(entry ? shownGrade(entry) : null));
  });
  return box("grading", chips);
}

/** A deal that is done can be opened while the others wait. @param {HTMLElement} root @param {Part[]} parts */
export function drawWaiting(root, parts) {
  const done = parts.filter(({ review }) => review);
  const count = parts.length;
  const title =
    count > 1 ? t("Reviewing deal {number} of {count}…", { number: done.length + 1, count }) : t("Reviewing the deal…");
  const value = parts.reduce((sum, { review, progress }) => sum + (review ? 1 : (progress?.done ?? 0)), 0);
  const underWay = parts.filter(({ review, progress }) => progress && !review);
  const ready = done.map(({ item, index, label }, order) =>
    button(`ready-${order}`, label, () => openReview({ ids: [item.id], only: index }), { class: "chip worded" }),
  );
  drawSheet(root, {
    kind: "waiting",
    head: panel(title, progressBar(title, value ? { value, max: count } : null)),
    body: [
      underWay.map((part) => panel(count > 1 && part.label, gradesSoFar(part))),
      panel(
        null,
        ready.length > 0 && box("row", t("Ready:"), ready),
        note(t("Each decision is weighed on what its player could see.")),
      ),
    ],
  });
}
