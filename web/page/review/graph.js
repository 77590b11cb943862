// What moved one seat's winning chances, in two parts on one scale: the graded moves, and luck.

import { moveName } from "../game/names.js";
import { signedPercent, t } from "../text/language.js";
import { box, button, html, svg } from "../ui/dom.js";
import { faultsOf, gradeMark, gradeName } from "./grades.js";

const TRICKS_BETWEEN_LABELS = 3;
const LEAST_SCALE = 0.1;
const MARK_WIDTH = 0.1; // of the graph's, on the narrowest phone

/**
 * Before each move and after the last. With the starting chance they add up to the seat's chances.
 * @param {Engine.Review} deal @param {number} seat
 */
function partsOf({ moves, names, seat_chances: all }, seat) {
  const play = [0];
  for (const [step, { player, loss }] of moves.entries()) {
    play.push(play[step] + (player === seat ? -1 : 1 / (names.length - 1)) * (loss ?? 0));
  }
  return { play, luck: all.map((chances, step) => chances[seat] - all[0][seat] - play[step]) };
}

/** The row of each mark, such that no two in a row touch. @param {number[]} places */
function rowsOf(places) {
  /** @type {number[]} */
  const ends = [];
  return places.map((place) => {
    const free = ends.findIndex((end) => place - end >= MARK_WIDTH);
    const row = free < 0 ? ends.length : free;
    ends[row] = place;
    return row;
  });
}

/**
 * The seat's own faults are marked under the play.
 * @param {Engine.Review} deal @param {number} seat @param {number | null} step @param {(step: number) => void} goTo
 */
export function graphElement(deal, seat, step, goTo) {
  const { moves, tricks } = deal;
  const { play, luck } = partsOf(deal, seat);
  const across = (/** @type {number} */ index) => index / Math.max(moves.length, 1);
  const scale = Math.max(LEAST_SCALE, ...[...play, ...luck].map(Math.abs));
  /** @type {(values: number[], index: number) => string} */
  const point = (values, index) => `${100 * across(index)},${50 - (50 * values[index]) / scale}`;

  /** @param {string} kind @param {string} label @param {number[]} values @param {Child} more */
  const plot = (kind, label, values, more) => {
    const points = values.map((_value, index) => point(values, index)).join(" ");
    const shapes = [
      svg("polygon", { class: "area", points: `${points} 100,50` }),
      svg("path", { class: "even", d: "M0 50H100" }),
      svg("polyline", { class: "curve", points }),
    ];
    return box(
      ["plot", kind],
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, shapes, more),
      html("b", { class: "plot-label" }, label, " ", signedPercent(values[step ?? moves.length])),
    );
  };
  const strokes = faultsOf(deal, null).map((index) =>
    svg("polyline", { class: ["slip", moves[index].grade], points: `${point(play, index)} ${point(play, index + 1)}` }),
  );

  const own = faultsOf(deal, null, seat);
  const rows = rowsOf(own.map(across));
  const marks = own.map((index, order) => {
    const { grade, trick, move } = moves[index];
    const label = `${t("Trick {number}", { number: trick })}, ${moveName(move)}, ${gradeName(grade)}`;
    const attributes = {
      class: null,
      "aria-label": label,
      title: label,
      "--x": across(index + 0.5),
      "--row": rows[order],
    };
    return button(`mark-${index}`, gradeMark(grade), () => goTo(index), attributes);
  });

  const labelled = tricks.filter((trick) => trick.number % TRICKS_BETWEEN_LABELS === 1);
  const graph = box(
    "graph",
    plot("skill", t("The play"), play, strokes),
    html("div", { class: "marks", "--rows": new Set(rows).size }, marks),
    plot("luck", t("Luck"), luck, null),
    labelled.map((trick) => html("span", { class: "x-label", "--x": across(trick.moves[0]) }, trick.number)),
    step !== null && html("span", { class: "cursor", "--x": across(step) }),
  );
  graph.addEventListener("click", ({ clientX, target }) => {
    const { left, width } = graph.getBoundingClientRect();
    if (!(target instanceof Element && target.closest("button")))
      goTo(Math.round(((clientX - left) / width) * moves.length));
  });
  return graph;
}
