// How a deal against the computer ended, and what that does to the match.

import { html, seatTable } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** The winner's figure first. */
export function scoreText(scores, winner) {
  const ordered = (figures) => [figures[winner ?? 0], ...figures.filter((_figure, seat) => seat !== (winner ?? 0))];
  return scores.map((figures) => ordered(figures).join("\u2060–\u2060")).join(", ");
}

export function resultText({ winner, points, claimant }, names) {
  const top = { points: Math.max(...points) };
  if (winner === null && points.length > 2) return t("No winner: a tie for first place, at {points}.", top);
  if (winner === null) return t("A draw, {points} all.", top);
  const low = Math.max(...points.filter((_points, seat) => seat !== winner));
  const values = { name: names[winner], high: points[winner], low };
  return claimant === null ? t("{name} wins, {high} to {low}.", values) : t("{name} wins by chouine!", values);
}

/** `score` is the reply to `match`, just after a deal. */
export function matchText({ over, winner, scores, deals, parties }, names) {
  if (over) return t("{name} wins the match, {score}.", { name: names[winner], score: scoreText(scores, winner) });
  const last = deals.at(-1);
  if (last.winner === null) return t("This deal does not count, and is dealt again.");
  const ahead = last.score.indexOf(Math.max(...last.score));
  const values = { name: names[ahead], score: scoreText([last.score], ahead), number: last.manche };
  if (last.score[ahead] === parties) return t("{name} wins manche {number}, {score}.", values);
  const leaders = last.score.filter((won) => won === last.score[ahead]).length;
  if (leaders === last.score.length) return t("All square, {score}.", values);
  return leaders > 1 ? t("The lead is shared, {score}.", values) : t("{name} leads, {score}.", values);
}

function countTable({ count, points }, names) {
  const line = (label, part) => ({ label, cells: count.map((parts) => parts[part]) });
  return seatTable(names, null, [
    count.some(({ start }) => start) && line(t("Already scored"), "start"),
    line(t("Cards"), "cards"),
    line(t("Announcements"), "announcements"),
    line(t("Dix de der"), "last_trick"),
    { label: t("Total"), cells: points, kind: "total" },
  ]);
}

/** It lies on the table, where the eye already is. `table` is the reply to `apply`. */
export function resultSheet(table, names) {
  const { claimant, winner } = table;
  const outbid = () =>
    t("{claimant} claimed a chouine, but {name} holds the one in trumps, which beats it.", {
      claimant: names[claimant],
      name: names[winner],
    });
  return html(
    "div",
    { class: "sheet" },
    html("h2", { class: "result" }, resultText(table, names)),
    claimant === null ? countTable(table, names) : claimant !== winner && html("p", {}, outbid()),
  );
}
