// The computer's levels, which are also the scale of a player's.

import { t } from "../text/language.js";
import { headedTable, tableRow } from "./dom.js";

/** @param {number} level */
export function levelName(level) {
  return [t("Beginner"), t("Casual"), t("Club"), t("Expert"), t("Champion")][level - 1] ?? String(level);
}

/** How well a player does in each stage of a deal. @param {Engine.StageStrength[]} stages */
export function stagesTable(stages) {
  const rows = stages.map(({ name, strength: { low, high } }) =>
    tableRow(name, [t("{low} to {high}", { low: Math.round(100 * low), high: Math.round(100 * high) })]),
  );
  return (
    rows.length > 0 &&
    headedTable("stages", [t("The level of each stage"), t("Wins in 100 against the champion")], rows)
  );
}
