// How a deal ended, and what that does to the match. The seat `me` is spoken to as "you".

import { t } from "../text/language.js";
import { box, html, seatTable } from "./dom.js";

/** That seat's figure first. @param {number[][]} scores @param {number | null} first */
export function scoreText(scores, first) {
  const seat = first ?? 0;
  const ordered = scores.map((figures) => [figures[seat], ...figures.filter((_figure, other) => other !== seat)]);
  return ordered.map((figures) => figures.join("\u2060–\u2060")).join(", ");
}

/** @param {string[]} names @param {number | null} me */
export function withYou(names, me) {
  return names.map((name, seat) => (seat === me ? t("You") : name));
}

/** @param {number | null} winner @param {number | null} me */
export function fortune(winner, me) {
  return winner === null || me === null ? "even" : winner === me ? "won" : "lost";
}

/** As the subject of a sentence. @param {string} name */
export function subject(name) {
  return name === t("Computer") ? t("The computer") : name;
}

/** @param {number} winner @param {string[]} names @param {number | null} me */
export function trickText(winner, names, me) {
  return winner === me ? t("You take the trick.") : t("{name} takes the trick.", { name: subject(names[winner]) });
}

/**
 * @param {{winner: number | null, points: number[]}} end @param {boolean} byChouine @param {string[]} names
 * @param {number | null} me
 */
export function resultText({ winner, points }, byChouine, names, me) {
  const top = { points: Math.max(...points) };
  if (winner === null && points.length > 2) return t("No winner: a tie for first place, at {points}.", top);
  if (winner === null) return t("A draw, {points} all.", top);
  const low = Math.max(...points.filter((_points, seat) => seat !== winner));
  const values = { name: subject(names[winner]), high: points[winner], low };
  if (winner === me) return byChouine ? t("You win by chouine!") : t("You win, {high} to {low}!", values);
  return byChouine ? t("{name} wins by chouine.", values) : t("{name} wins, {high} to {low}.", values);
}

/** Just after a deal. @param {Engine.Standing} standing @param {string[]} names @param {number} me */
export function matchText({ winner, scores, deals, parties }, names, me) {
  // Three or four figures can only be read in the order of the scoreboard.
  const first = (/** @type {number} */ seat) => (names.length > 2 ? me : seat);
  if (winner !== null) {
    const values = { name: subject(names[winner]), score: scoreText(scores, first(winner)) };
    return winner === me ? t("You win the match, {score}!", values) : t("{name} wins the match, {score}.", values);
  }
  const { winner: lastWinner, score, manche } = deals[deals.length - 1];
  if (lastWinner === null) return t("This deal does not count, and is dealt again.");
  const ahead = score.indexOf(Math.max(...score));
  const values = { name: subject(names[ahead]), score: scoreText([score], first(ahead)), number: manche };
  if (score[ahead] === parties && ahead === me) return t("You win manche {number}, {score}.", values);
  if (score[ahead] === parties) return t("{name} wins manche {number}, {score}.", values);
  const leaders = score.filter((won) => won === score[ahead]).length;
  if (leaders === score.length) return t("All square, {score}.", values);
  if (leaders > 1) return t("The lead is shared, {score}.", values);
  return ahead === me ? t("You lead, {score}.", values) : t("{name} leads, {score}.", values);
}

/** @param {Engine.Table} table @param {string[]} names */
function countTable({ count, points }, names) {
  /** @param {string} label @param {keyof Engine.Tally} part */
  const line = (label, part) => ({ label, cells: count.map((parts) => parts[part]) });
  return seatTable(names, null, [
    count.some(({ start }) => start) && line(t("Already scored"), "start"),
    line(t("Cards"), "cards"),
    line(t("Announcements"), "announcements"),
    line(t("Dix de der"), "last_trick"),
    { label: t("Total"), cells: points, kind: "total" },
  ]);
}

/**
 * It lies on the table, where the eye already is.
 * @param {Engine.Table} table @param {string[]} names @param {number} me
 */
export function resultSheet(table, names, me, /** @type {Child} */ footer = null) {
  const { claimant, winner } = table;
  const outbid = claimant !== winner && html("p", {}, t("A chouine was claimed, but the one in trumps beats it."));
  return box(
    ["sheet", fortune(winner, me)],
    html("h2", { class: "result" }, resultText(table, claimant !== null, names, me)),
    claimant === null ? countTable(table, names) : outbid,
    footer,
  );
}
