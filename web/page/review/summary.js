// Skill and luck for each player, and the legend of every figure.

import { html, note, panel, seatTable } from "../shared/dom.js";
import { percent, signedPercent, t } from "../shared/language.js";
import { chanceText } from "../shared/values.js";
import { GRADES, gradeBadge } from "./grades.js";

const MOST_IN_A_TABLE = 3; // more would not fit on a phone

/** A line is [label, a function from a player to a figure, kind]. */
export function playersTable(players, lines) {
  const table = (some) =>
    seatTable(
      some.map(({ name }) => name),
      null,
      lines.map(([label, value, kind]) => ({ label: label.cloneNode?.(true) ?? label, cells: some.map(value), kind })),
    );
  const width = Math.ceil(players.length / Math.ceil(players.length / MOST_IN_A_TABLE));
  const firsts = [...players.keys()].filter((index) => index % width === 0);
  return html(
    "div",
    { class: "stack figures" },
    firsts.map((first) => table(players.slice(first, first + width))),
  );
}

export function gradesTable(players) {
  return playersTable(players, [
    ...GRADES.map((grade) => [gradeBadge(grade), (player) => player.grades[grade]]),
    ...(players.some((player) => player.ungraded) ? [[gradeBadge(null), (player) => player.ungraded]] : []),
    [t("Mean loss a decision"), ({ mean_loss: loss }) => (loss === null ? "–" : percent(loss, 1)), "total"],
  ]);
}

export function rivalErrorsLabel(isParty) {
  return isParty ? t("The others' errors") : t("Opponent's errors");
}

export function playersPanel(players, turningPoint) {
  const chances = playersTable(players, [
    [t("Starting chances"), (player) => chanceText(player.start, false, 1)],
    [t("Luck of the draw"), (player) => signedPercent(player.luck, 1)],
    [t("Own errors"), (player) => signedPercent(player.own_errors, 1)],
    [rivalErrorsLabel(players.length > 2), (player) => signedPercent(player.opponent_errors, 1)],
    [t("Result"), (player) => percent(player.result, 1), "total"],
  ]);
  const tables = html("div", { class: "columns even" }, chances, gradesTable(players));
  const isLarge = players.some((player) => Math.max(Math.abs(player.luck), -player.own_errors) > 1);
  const remark = isLarge && note(t("A sum can pass 100%, since chances that luck gives back can be lost again."));
  return panel(t("Skill and luck"), tables, remark, turningPoint && html("p", { class: "aside" }, turningPoint.text));
}

/** The meanings that depend on the number of players. */
function meanings(isParty) {
  const forTwo = {
    chances: t("Deals won in a hundred, a draw counting half. From 60% to 52% is a loss of 8%."),
    margin: t("The player's final total minus the opponent's, in points of the game (pts)."),
    open: t("The exact result if both players saw every card. It is hindsight, and changes no grade."),
    result: t("100% for a win, 50% for a draw: the sum of starting chances, luck and both players' errors."),
  };
  const forMore = {
    chances: t("Deals won in a hundred, a void one being shared by all. From 40% to 32% is a loss of 8%."),
    margin: t("The player's final total minus the best of the others, in points of the game (pts)."),
    open: t("What a player who saw every card could force against all the others. It changes no grade."),
    result: t("100% for a win: the sum of starting chances, luck, own errors and an even share of each other's."),
  };
  return isParty ? forMore : forTwo;
}

export function legendPanel(thresholds, isParty) {
  const { chances, margin, open, result } = meanings(isParty);
  const from = (grade) => t("Gives up {loss} of winning chances or more.", { loss: percent(thresholds[grade], 1) });
  const entries = [
    [gradeBadge("best"), t("No move was better, on what the player could see then.")],
    [gradeBadge("good"), t("A small loss, or one within the noise of the estimate.")],
    ...["inaccuracy", "mistake", "blunder"].map((grade) => [gradeBadge(grade), from(grade)]),
    [gradeBadge("forced"), t("The only legal move.")],
    [
      t("{chance} sure", { chance: percent(0.9) }),
      t(
        "A hand that was not noted is graded over the hands that fit the play. Where they disagree, there is no grade.",
      ),
    ],
    [t("Chances"), chances],
    [t("Layouts"), t("The layouts of the unseen cards that were tried, each played to its end.")],
    ["±", t("The noise of an estimate, in the same unit: 95 times in 100 the error is smaller.")],
    [t("Margin"), margin],
    [t("With open cards"), open],
    [t("Own errors"), t("The sum of a player's losses. Luck can give back chances, which can then be lost again.")],
    [t("Result"), result],
  ];
  const entry = ([term, meaning]) => html("div", {}, html("dt", {}, term), html("dd", {}, meaning));
  return panel(t("Legend"), html("dl", { class: "legend" }, entries.map(entry)));
}
