// The figures of Progress as pictures: the curve of the level, wins and losses, and where the wins go.

/** @import {Level, Total} from "./findings.js" */

import { dayText, number, t } from "../../text/language.js";
import { box, headedTable, html, svg, tableRow } from "../../ui/dom.js";
import { chanceBar } from "../../ui/values.js";

const GRID_STEP = 0.1;

/** In wins out of a hundred deals. @param {number} cost */
export function winsText(cost) {
  return cost < 0.005 ? t("under 1") : number(100 * cost);
}

/** @param {Total[]} totals */
export function costTable(totals) {
  const most = Math.max(...totals.map(({ cost }) => cost)) || 1;
  const rows = totals.map(({ name, faults, cost }) =>
    tableRow([name, chanceBar(cost / most)], [number(faults), winsText(cost)]),
  );
  return headedTable("costs", [t("Theme"), t("Faults"), t("Wins lost in 100 deals")], rows);
}

/** @param {{won: number, drawn: number, lost: number}} tally */
export function resultsBar({ won, drawn, lost }) {
  const parts = Object.entries({ won, drawn, lost }).map(
    ([kind, count]) => count > 0 && html("i", { class: kind, "--count": count }),
  );
  const words = [
    t("{count} won|{count} won", { count: won }),
    drawn > 0 && t("{count} drawn|{count} drawn", { count: drawn }),
    t("{count} lost|{count} lost", { count: lost }),
  ];
  return box(
    "results",
    html("p", {}, words.filter(Boolean).join(" · ")),
    html("div", { class: "results-bar", "aria-hidden": true }, parts),
  );
}

/**
 * A point for each stretch of deals, in a band that shows how sure it is. Null with fewer than two.
 * @param {Level["curve"]} curve
 */
export function levelCurve(curve) {
  const points = curve.map(({ deals, strength }) => ({ ...strength, deals }));
  if (points.length < 2) return null;
  const floor = Math.floor(Math.min(...points.map(({ low }) => low)) / GRID_STEP);
  const ceiling = Math.max(Math.ceil(Math.max(...points.map(({ high }) => high)) / GRID_STEP), floor + 1);
  const down = (/** @type {number} */ score) => (ceiling - score / GRID_STEP) / (ceiling - floor);
  const across = (/** @type {number} */ index) => index / (points.length - 1);
  const line = (/** @type {"score" | "low" | "high"} */ key) =>
    points.map((point, index) => `${100 * across(index)},${100 * down(point[key])}`);
  const levels = Array.from({ length: ceiling - floor + 1 }, (_level, step) => (floor + step) * GRID_STEP);
  const [first, last] = [points[0].deals[0], points[points.length - 1].deals.slice(-1)[0]].map(({ listing }) =>
    dayText(listing.date, "medium"),
  );
  const label = t("Your level, from the oldest deals: {scores}", {
    scores: points.map(({ score }) => number(100 * score)).join(", "),
  });
  const shapes = [
    svg("polygon", { class: "band", points: [...line("high"), ...line("low").reverse()].join(" ") }),
    svg("polyline", { class: "curve", points: line("score").join(" ") }),
  ];
  return html(
    "div",
    { class: "level-curve", role: "img", "aria-label": label },
    box(
      "area",
      levels.map((level) => html("span", { class: "rule", "--y": down(level) }, number(100 * level))),
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, shapes),
      points.map(({ score }, index) => html("i", { "--x": across(index), "--y": down(score) })),
    ),
    box(
      "ends",
      [first, t("wins in 100"), last].map((text) => html("small", {}, text)),
    ),
  );
}
