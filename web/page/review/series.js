// Several deals at once: who won each, noted or not, and each player's figures, counted in deals.

import { button, html, nameElement, note, panel } from "../shared/dom.js";
import { language, number, signed, t } from "../shared/language.js";
import { gradesTable, playersTable, rivalErrorsLabel } from "./summary.js";

const isSameName = (one, other) => one.localeCompare(other, language(), { sensitivity: "base" }) === 0;
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

/** Every deal of a match, with the `index` of its review, or −1. Reviews are in order, and their labels end alike. */
function dealsOfMatches({ matches, deals }) {
  const taken = new Set();
  const indexOf = (match, place) => {
    const fits = (deal, index) =>
      !taken.has(index) &&
      deal.label.endsWith(place.label) &&
      deal.names.every((name, seat) => name === match.names[seat]);
    const index = place.points ? deals.findIndex(fits) : -1;
    taken.add(index);
    return index;
  };
  return matches.map((match) =>
    match.deals.map((place) => ({ ...place, names: match.names, index: indexOf(match, place) })),
  );
}

/** What a player won beyond what the reviews account for. */
function wonUnseen(places, deals, { name }) {
  const unseen = ({ names, over, winner, index }) => {
    const seat = names.findIndex((other) => isSameName(other, name));
    if (seat < 0 || !over) return 0;
    return (winner === null ? 1 / names.length : Number(winner === seat)) - (deals[index]?.players[seat].result ?? 0);
  };
  return sum(places.map(unseen));
}

function scoreSheet(match, places, deals, open) {
  const line = ({ label, over, winner, score, index }) => {
    const outcome = !over ? t("Unfinished") : winner === null ? t("Drawn") : nameElement(match.names[winner]);
    const gap = index < 0 ? t("not noted") : over && !deals[index].over && t("partly noted");
    const title = index < 0 ? label : button(`deal-${index}`, label, () => open(index), { class: "chip worded" });
    const cells = [outcome, score.join("–")].map((cell) => html("td", {}, cell));
    return html("tr", {}, html("th", { scope: "row" }, title, gap && html("small", {}, " ", gap)), cells);
  };
  const heads = [t("Deal"), t("Winner"), t("Score")].map((head) => html("th", { scope: "col" }, head));
  const body = html("tbody", {}, places.map(line));
  return [
    html("p", {}, match.text),
    html("table", { class: "score-sheet" }, html("thead", {}, html("tr", {}, heads)), body),
  ];
}

/** `open` takes the index of a review. */
export function seriesPanel(review, open) {
  const { matches, deals, players } = review;
  const places = dealsOfMatches(review);
  const unseen = (player) => wonUnseen(places.flat(), deals, player);
  const hasGaps = places.flat().some(({ over, index }) => over && !deals[index]?.over);
  const hasParty = deals.some(({ names }) => names.length > 2);
  const figures = playersTable(players, [
    [t("Deals reviewed"), (player) => player.deals],
    [t("Expected from the hands dealt"), (player) => number(player.start, 2)],
    [t("Luck of the draw"), (player) => signed(player.luck, 2)],
    [t("Own errors"), (player) => signed(player.own_errors, 2)],
    [rivalErrorsLabel(hasParty), (player) => signed(player.opponent_errors, 2)],
    ...(hasGaps ? [[t("In play that was not noted"), (player) => signed(unseen(player), 2)]] : []),
    [t("Deals won"), (player) => number(player.result + unseen(player), 2), "total"],
  ]);
  return panel(
    t("Over all the deals"),
    matches.map((match, index) => scoreSheet(match, places[index], deals, open)),
    players.length > 0 && [
      html("div", { class: "columns even" }, figures, gradesTable(players)),
      note(t("Counted in deals: a win is 1, a draw is shared, and an unfinished deal is its last chance of winning.")),
    ],
  );
}
