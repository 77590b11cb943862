// Several deals at once: who won each, noted or not, and each player's figures, counted in deals.

/** @import {Line} from "./summary.js" */

import { folded, number, signed, t } from "../text/language.js";
import { button, headedTable, html, nameElement, note, panel, tableRow } from "../ui/dom.js";
import { stagesTable } from "../ui/levels.js";
import { gradesTable, playersTable, rivalErrorsLabel } from "./summary.js";

/**
 * A deal of a match, with the `index` of its review, or −1.
 * @typedef {Engine.DealInMatch & {names: string[], index: number}} Place
 */

/** Reviews are in order, and their labels end alike. @param {Engine.SeriesReview} series @returns {Place[][]} */
function placesOf({ matches, deals }) {
  const taken = new Set();
  return matches.map(({ names, deals: places }) =>
    places.map((place) => {
      const fits = (/** @type {Engine.Review} */ deal, /** @type {number} */ index) =>
        !taken.has(index) && deal.label.endsWith(place.label) && `${deal.names}` === `${names}`;
      const index = place.points ? deals.findIndex(fits) : -1;
      taken.add(index);
      return { ...place, names, index };
    }),
  );
}

/** The match that a reviewed deal belongs to, if any. @param {Engine.SeriesReview} series @param {number} index */
export function matchOf(series, index) {
  const places = placesOf(series);
  return series.matches.find((_match, order) => places[order].some((place) => place.index === index));
}

/**
 * What a player won beyond what the reviews account for.
 * @param {Place[]} places @param {Engine.Review[]} deals @param {string} name
 */
function wonUnseen(places, deals, name) {
  const shares = places.map(({ names, over, winner, index }) => {
    const seat = names.map(folded).indexOf(folded(name));
    if (seat < 0 || !over) return 0;
    return (winner === null ? 1 / names.length : Number(winner === seat)) - (deals[index]?.players[seat].result ?? 0);
  });
  return shares.reduce((total, share) => total + share, 0);
}

/**
 * @param {Engine.Standing} match @param {Place[]} places @param {Engine.Review[]} deals
 * @param {(index: number) => void} open
 */
function scoreSheet(match, places, deals, open) {
  const rows = places.map(({ label, over, winner, score, index }) => {
    const outcome = !over ? t("Unfinished") : winner === null ? t("Drawn") : nameElement(match.names[winner]);
    const gap = index < 0 ? t("not noted") : over && !deals[index].over && t("partly noted");
    const title = index < 0 ? label : button(`deal-${index}`, label, () => open(index), { class: "chip worded" });
    return tableRow([title, gap && html("small", {}, " ", gap)], [outcome, score.join("–")]);
  });
  return [html("p", {}, match.text), headedTable("score-sheet", [t("Deal"), t("Winner"), t("Score")], rows)];
}

/** `open` takes the index of a review. @param {Engine.SeriesReview} series @param {(index: number) => void} open */
export function seriesPanel(series, open) {
  const { matches, deals, players } = series;
  const places = placesOf(series);
  const unseen = (/** @type {Engine.PlayerSummary} */ { name }) => wonUnseen(places.flat(), deals, name);
  const hasGaps = places.flat().some(({ over, index }) => over && !deals[index]?.over);
  /** @type {Line[]} */
  const gaps = hasGaps ? [[() => t("In play that was not noted"), (player) => signed(unseen(player), 1)]] : [];
  const figures = playersTable(players, [
    [() => t("Deals reviewed"), (player) => player.deals],
    [() => t("Expected from the hands dealt"), (player) => number(player.start, 1)],
    [() => t("Luck of the draw"), (player) => signed(player.luck, 1)],
    [() => t("Own errors"), (player) => signed(player.own_errors, 1)],
    [
      () => rivalErrorsLabel(deals.some(({ names }) => names.length > 2)),
      (player) => signed(player.opponent_errors, 1),
    ],
    ...gaps,
    [() => t("Deals won"), (player) => number(player.result + unseen(player), 1), "total"],
  ]);
  return panel(
    t("Over all the deals"),
    matches.map((match, index) => scoreSheet(match, places[index], deals, open)),
    players.map(
      ({ name, strength, stages }) =>
        strength && [html("h3", {}, name), html("p", {}, strength.text), stagesTable(stages)],
    ),
    players.length > 0 && [
      figures,
      note(t("Counted in deals: a win is 1, a draw is shared, and an unfinished deal is its last chance of winning.")),
      gradesTable(players),
    ],
  );
}
