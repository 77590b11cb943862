// Skill and luck for each player, and the legend of every figure.

import { html, panel } from "../shared/dom.js";
import { number, percent, t } from "../shared/language.js";
import { GRADES, gradeBadge } from "./grades.js";

const change = (chance) => number(chance, 1, { style: "percent", signDisplay: "exceptZero" });

function playersTable(players, lines) {
  const line = ([label, value, kind]) =>
    html(
      "tr",
      { class: kind },
      html("th", { scope: "row" }, label),
      players.map((player) => html("td", {}, value(player))),
    );
  const heads = players.map(({ name }) => html("th", { scope: "col" }, html("bdi", {}, name)));
  const head = html("thead", {}, html("tr", {}, html("td"), heads));
  return html("div", { class: "wide" }, html("table", {}, head, html("tbody", {}, lines.map(line))));
}

export function playersPanel(title, players) {
  const pooled = players.some((player) => player.deals > 1);
  const tables = [
    playersTable(players, [
      ...(pooled ? [[t("Deals (a win counts 100%)"), (player) => player.deals]] : []),
      [t("Starting chances"), (player) => percent(player.start, 1)],
      [t("Luck of the draw"), (player) => change(player.luck)],
      [t("Own errors"), (player) => change(player.own_errors)],
      [t("Opponent's errors"), (player) => change(player.opponent_errors)],
      [t("Result"), (player) => percent(player.result, 1), "total"],
    ]),
    playersTable(players, [
      ...GRADES.map((grade) => [gradeBadge(grade), (player) => player.grades[grade]]),
      ...(players.some((player) => player.ungraded) ? [[gradeBadge(null), (player) => player.ungraded]] : []),
      [t("Mean loss a decision"), ({ mean_loss: loss }) => (loss === null ? "–" : percent(loss, 1)), "total"],
    ]),
  ];
  return panel(title, html("div", { class: "columns even" }, tables));
}

export function legendPanel(thresholds) {
  const from = (grade) => t("Gives up {loss} of winning chances or more.", { loss: percent(thresholds[grade], 1) });
  const entries = [
    [gradeBadge("best"), t("No move was better, on what the player could see then.")],
    [gradeBadge("good"), t("A small loss, or one within the noise of the estimate.")],
    ...["inaccuracy", "mistake", "blunder"].map((grade) => [gradeBadge(grade), from(grade)]),
    [gradeBadge("forced"), t("The only legal move.")],
    [t("Chances"), t("Deals won in a hundred, a draw counting half. From 60% to 52% is a loss of 8%.")],
    [t("Worlds"), t("The layouts of the unseen cards that were tried, each played to its end.")],
    ["±", t("The noise of an estimate, in the same unit: 95 times in 100 the error is smaller.")],
    [t("Margin"), t("The player's final total minus the opponent's, in points of the game (pts).")],
    [
      t("With open cards"),
      t("The exact result if both players saw every card. It is hindsight, and changes no grade."),
    ],
    [t("Result"), t("100% for a win, 50% for a draw: the sum of starting chances, luck and both players' errors.")],
  ];
  const entry = ([term, meaning]) => html("div", {}, html("dt", {}, term), html("dd", {}, meaning));
  return panel(t("Legend"), html("dl", { class: "legend" }, entries.map(entry)));
}
