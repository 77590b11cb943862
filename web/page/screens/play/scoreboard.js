// The score of a match.

import { t } from "../../text/language.js";
import { html, seatTable } from "../../ui/dom.js";
import { scoreText } from "../../ui/results.js";

/** @param {Engine.Standing} standing @param {number} index */
function mancheName({ belle, scores }, index) {
  return belle && index === scores.length - 1 ? t("Belle") : t("Manche {number}", { number: index + 1 });
}

/** In a few words, the reader's figure first. @param {Engine.Standing} standing @param {number} me */
export function scoreLine(standing, me) {
  const { scores, manches, parties } = standing;
  const stake = manches > 1 ? mancheName(standing, scores.length - 1) : t("First to {count}", { count: parties });
  return [stake, " ", html("b", { class: "score" }, scoreText(scores.slice(-1), me))];
}

/** @param {Engine.Standing} standing @param {string[]} names */
export function scoreboard(standing, names) {
  const lines = standing.scores.map((cells, index) => ({ label: mancheName(standing, index), cells }));
  const table = seatTable(names, t("First to {count}", { count: standing.parties }), lines);
  return html("section", { class: "scoreboard", "aria-label": t("Score") }, table);
}
