// Skill and luck for each player, and the legend of every figure.

import { percent, signedPercent, t } from "../text/language.js";
import { box, html, note, panel, seatTable } from "../ui/dom.js";
import { chanceText } from "../ui/values.js";
import { FAULTS, faultsOf, GRADES, gradeBadge } from "./grades.js";

/** @typedef {[label: () => Child, figure: (player: Engine.PlayerSummary) => Child, kind?: string]} Line */

const MOST_IN_A_TABLE = 3; // more would not fit on a phone

/** @param {Engine.PlayerSummary[]} players @param {Line[]} lines */
export function playersTable(players, lines) {
  const width = Math.ceil(players.length / Math.ceil(players.length / MOST_IN_A_TABLE));
  const groups = [...players.keys()]
    .filter((index) => index % width === 0)
    .map((first) => players.slice(first, first + width));
  const tables = groups.map((some) =>
    seatTable(
      some.map(({ name }) => name),
      null,
      lines.map(([label, figure, kind]) => ({ label: label(), cells: some.map(figure), kind })),
    ),
  );
  return box("stack figures", tables);
}

/** @param {Engine.PlayerSummary[]} players */
export function gradesTable(players) {
  const grades = [...GRADES, ...(players.some((player) => player.ungraded) ? [null] : [])];
  /** @type {Line[]} */
  const lines = grades.map((grade) => [
    () => gradeBadge(grade),
    (player) => (grade ? player.grades[grade] : player.ungraded),
  ]);
  return playersTable(players, lines);
}

/** @param {boolean} isParty */
export function rivalErrorsLabel(isParty) {
  return isParty ? t("The others' errors") : t("Opponent's errors");
}

/** How one seat played, in a sentence or two. @param {Engine.Review} deal @param {number} seat */
export function accountOf(deal, seat) {
  const { decisions, grades, luck } = deal.players[seat];
  if (!decisions) return t("no move could be graded.");
  const [inaccuracies, mistakes, blunders] = FAULTS.map((grade) => grades[String(grade)]);
  const counts = [
    blunders && t("{count} blunder|{count} blunders", { count: blunders }),
    mistakes && t("{count} mistake|{count} mistakes", { count: mistakes }),
    inaccuracies && t("{count} inaccuracy|{count} inaccuracies", { count: inaccuracies }),
  ];
  const faults = faultsOf(deal, null, seat).length ? `${counts.filter(Boolean).join(", ")}.` : t("no fault was found.");
  const fate =
    Math.abs(luck) < 0.15
      ? t("Luck played little part.")
      : luck > 0
        ? t("The cards were kind.")
        : t("The cards were unkind.");
  return deal.moves.some(({ grade }) => grade === null) ? faults : `${faults} ${fate}`;
}

/** @param {Engine.Review} deal @param {string[]} names As they are shown. */
export function playersPanel({ players: named, turning_point: turningPoint }, names) {
  const players = named.map((player, seat) => ({ ...player, name: names[seat] }));
  const chances = playersTable(players, [
    [() => t("Chances of the hands dealt"), (player) => chanceText(player.start)],
    [() => t("Luck of the draw"), (player) => signedPercent(player.luck)],
    [() => t("Own errors"), (player) => signedPercent(player.own_errors)],
    [() => rivalErrorsLabel(players.length > 2), (player) => signedPercent(player.opponent_errors)],
    [() => t("Result"), (player) => percent(player.result), "total"],
  ]);
  const isLarge = players.some((player) => Math.max(Math.abs(player.luck), -player.own_errors) > 1);
  return panel(
    t("Skill and luck"),
    chances,
    note(
      t("These chances are an onlooker’s, who sees every hand. Those of a move are its player’s, who sees only one."),
      isLarge && ` ${t("A sum can pass 100%, since chances that luck gives back can be lost again.")}`,
    ),
    gradesTable(players),
    turningPoint && html("p", { class: "aside" }, turningPoint.text),
  );
}

/** @param {Engine.Thresholds} thresholds @param {boolean} isParty */
export function legendPanel(thresholds, isParty) {
  const from = (/** @type {keyof Engine.Thresholds} */ grade) => [
    gradeBadge(grade),
    t("Gives up {loss} of winning chances or more.", { loss: percent(thresholds[grade], 1) }),
  ];
  const chances = isParty
    ? t("Deals won in a hundred, a void one being shared by all. From 40% to 32% is a loss of 8%.")
    : t("Deals won in a hundred, a draw counting half. From 60% to 52% is a loss of 8%.");
  const open = isParty
    ? t("What a player who saw every card could force against all the others. It changes no grade.")
    : t("The exact result if both players saw every card. It is hindsight, and changes no grade.");
  const entries = [
    [gradeBadge("best"), t("No move was better, on what the player could see then.")],
    [gradeBadge("good"), t("A small loss, or one within the noise of the estimate.")],
    from("inaccuracy"),
    from("mistake"),
    from("blunder"),
    [gradeBadge("forced"), t("The only legal move.")],
    [t("Chances"), chances],
    ["±", t("The noise of an estimate, in the same unit: 95 times in 100 the error is smaller.")],
    [t("Margin"), t("The player's final total minus the best of the others, in points of the game (pts).")],
    [t("The play"), t("Goes down at each of this player’s faults, and up at the others’.")],
    [t("Luck"), t("All the rest: the draws, and how the unseen cards lay.")],
    [t("With open cards"), open],
  ];
  const terms = entries.map(([term, meaning]) => html("div", {}, html("dt", {}, term), html("dd", {}, meaning)));
  return panel(t("Legend"), html("dl", { class: "legend" }, terms));
}
