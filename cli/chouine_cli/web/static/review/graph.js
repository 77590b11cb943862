// The first seat's winning chances through the deal, with the faults marked.

import { html, note, panel, svg } from "../shared/dom.js";
import { percent, t } from "../shared/language.js";
import { moveName } from "../shared/names.js";
import { gradeMark, gradeName } from "./grades.js";

const TRICKS_BETWEEN_LABELS = 3;

function curve(chances, across) {
  const points = chances.map((chance, step) => `${100 * across(step)},${100 * (1 - chance)}`).join(" ");
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { class: "area", points: `0,100 ${points} 100,100` }),
    svg("path", { class: "even", d: "M0 50H100" }),
    svg("polyline", { class: "curve", points }),
  );
}

export function graphPanel(deal, step, faults, goTo) {
  const { chances, moves, names, tricks } = deal;
  const across = (index) => index / Math.max(moves.length, 1);
  const seek = (event) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    if (!event.target.closest("button")) goTo(Math.round(((event.clientX - left) / width) * moves.length));
  };
  const marker = (index) => {
    const { grade, trick, move, player } = moves[index];
    const label = `${t("Trick {number}", { number: trick })}, ${names[player]}, ${moveName(move)}, ${gradeName(grade)}`;
    const place = { "--x": across(index), "--y": chances[index] };
    const attributes = { type: "button", "data-key": `mark-${index}`, "aria-label": label, title: label };
    return html("button", { ...attributes, ...place, onclick: () => goTo(index) }, gradeMark(grade));
  };
  const labelled = tricks.filter((trick) => trick.number % TRICKS_BETWEEN_LABELS === 1);
  return panel(
    t("Winning chances of {name}: {chance}", { name: names[0], chance: percent(chances[step]) }),
    html(
      "div",
      { class: "graph", onclick: seek },
      curve(chances, across),
      [0, 0.5, 1].map((chance) => html("span", { class: "y-label", "--y": chance }, percent(chance))),
      labelled.map((trick) => html("span", { class: "x-label", "--x": across(trick.moves[0]) }, trick.number)),
      html("span", { class: "cursor", "--x": across(step) }),
      faults.map(marker),
    ),
    note(
      t("Trick by trick, for an onlooker who sees the hands but not the talon. Estimated while cards remain to draw."),
    ),
  );
}
