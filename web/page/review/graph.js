// One seat's winning chances, in their two parts: what the graded moves did to them, and what luck did.

import { html, note, panel, svg } from "../shared/dom.js";
import { signedPercent, t } from "../shared/language.js";
import { moveName } from "../shared/names.js";
import { isParty, talonSize } from "../shared/table.js";
import { chanceText } from "../shared/values.js";
import { faultsOf, gradeMark, gradeName } from "./grades.js";

const TRICKS_BETWEEN_LABELS = 3;
const LEAST_SCALE = 0.1;
const MARK_WIDTH = 0.1; // of the graph's, on the narrowest phone

/** Before each move and after the last. With the starting chance they add up to `chances`. */
function partsOf({ moves, names }, seat, chances) {
  const share = (player) => (player === seat ? -1 : 1 / (names.length - 1));
  const play = [0];
  for (const { player, loss } of moves) play.push(play.at(-1) + share(player) * (loss ?? 0));
  return { play, luck: chances.map((chance, step) => chance - chances[0] - play[step]) };
}

/** Whether the chances before that move are proved. */
function isSettled({ positions, moves, over }, step) {
  const position = positions[step];
  return (over && step === moves.length) || !(isParty(position) || position.turn_up || talonSize(position));
}

/** The row of each mark, such that no two in a row touch. */
function rowsOf(indexes, across) {
  const ends = [];
  const place = (index) => {
    const free = ends.findIndex((end) => across(index) - end >= MARK_WIDTH);
    const row = free < 0 ? ends.length : free;
    ends[row] = across(index);
    return [index, row];
  };
  return new Map(indexes.map(place));
}

/** With two players one curve tells both. With more, it is that of the `player` whom the filter chooses. */
export function graphPanel(deal, { step, player: chosen }, faults, goTo) {
  const { moves, names, tricks } = deal;
  const hasRivals = names.length > 2;
  const seat = (hasRivals && chosen) || 0;
  const chances = seat ? deal.seat_chances.map((all) => all[seat]) : deal.chances;
  const { play, luck } = partsOf(deal, seat, chances);
  const across = (index) => index / Math.max(moves.length, 1);
  const middleOf = (index) => across(index + 0.5);
  const scale = Math.max(LEAST_SCALE, ...[...play, ...luck].map(Math.abs));
  const point = (values, index) => `${100 * across(index)},${50 - (50 * values[index]) / scale}`;
  const seek = (event) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    if (!event.target.closest("button")) goTo(Math.round(((event.clientX - left) / width) * moves.length));
  };

  const plot = (kind, label, values, ...more) => {
    const points = values.map((_value, index) => point(values, index)).join(" ");
    const shapes = [
      svg("polygon", { class: "area", points: `${points} 100,50` }),
      svg("path", { class: "even", d: "M0 50H100" }),
      svg("polyline", { class: "curve", points }),
    ];
    return html(
      "div",
      { class: ["plot", kind] },
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, shapes, more),
      html("b", { class: "plot-label" }, label, " ", signedPercent(values[step])),
    );
  };
  const stroke = (index) =>
    svg("polyline", { class: ["slip", moves[index].grade], points: `${point(play, index)} ${point(play, index + 1)}` });

  // Rows are given to all faults, so that no filter moves a mark.
  const marks = (isOurs) => {
    const rows = rowsOf(
      faultsOf(moves, {}).filter((index) => (moves[index].player === seat) === isOurs),
      middleOf,
    );
    const mark = ([index, row]) => {
      const { grade, trick, move, player } = moves[index];
      const label = `${t("Trick {number}", { number: trick })}, ${names[player]}, ${moveName(move)}, ${gradeName(grade)}`;
      const attributes = { type: "button", "data-key": `mark-${index}`, "aria-label": label, title: label };
      return html(
        "button",
        { ...attributes, "--x": middleOf(index), "--row": row, onclick: () => goTo(index) },
        gradeMark(grade),
      );
    };
    const attributes = { class: ["marks", isOurs ? "below" : "above"], "--rows": new Set(rows.values()).size };
    return html("div", attributes, [...rows].filter(([index]) => faults.includes(index)).map(mark));
  };

  const labelled = tricks.filter((trick) => trick.number % TRICKS_BETWEEN_LABELS === 1);
  const chanceAt = (index) => chanceText(chances[index], isSettled(deal, index));
  const values = { name: names[seat], chance: chanceAt(step), start: chanceAt(0) };
  return panel(
    t("Winning chances of {name}", values),
    html("p", { class: "now" }, t("{start} at the start, {chance} here.", values)),
    html(
      "div",
      { class: "graph", onclick: seek },
      marks(false),
      plot("play", t("The play"), play, faults.map(stroke)),
      marks(true),
      plot("luck", t("Luck"), luck),
      labelled.map((trick) => html("span", { class: "x-label", "--x": across(trick.moves[0]) }, trick.number)),
      html("span", { class: "cursor", "--x": across(step) }),
    ),
    note(
      hasRivals
        ? t(
            "Trick by trick. The play goes down at each fault of {name}, and up by a share of each other player's.",
            values,
          )
        : t("Trick by trick. The play goes down at each fault of {name}, and up at each of the opponent's.", values),
      " ",
      t("Luck is the rest, for an onlooker who sees the hands but not the talon."),
      " ",
      hasRivals
        ? t("All of it is estimated. Choose a player in the list of moves to see their curve.")
        : t("Estimated while cards remain to draw."),
    ),
  );
}
