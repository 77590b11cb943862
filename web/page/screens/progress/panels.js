// What Progress says: the level first, then the habits that cost most, and where the wins go.

/** @import {Level, Played, Run, Total} from "./findings.js" */

import { goTo, openReview } from "../../shell/navigation.js";
import { dayText, number, phrase, t } from "../../text/language.js";
import { moveToken, turnToken } from "../../ui/cards.js";
import { box, button, html, note, panel, toolbar } from "../../ui/dom.js";
import { levelName, stagesTable } from "../../ui/levels.js";
import { costTable, levelCurve, resultsBar, winsText } from "./charts.js";
import { themesOf } from "./findings.js";

const MOST_HABITS = 3;

/** @param {Played[]} deals */
function tallyOf(deals) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const { listing, index, seat } of deals) {
    const { over, winner } = listing.outcome?.deals[index] ?? {};
    if (over) tally[winner === seat ? "won" : winner === null ? "drawn" : "lost"] += 1;
  }
  return tally;
}

/** @param {Run[]} runs */
function trendText(runs) {
  const { deals, progress } = runs[runs.length - 1];
  return runs.length > 1
    ? t("Over the latest {count} deals: {trend}", { count: deals.length, trend: progress.text })
    : progress.text;
}

/** @param {Played[]} deals @param {Level} level @param {Run[]} runs */
export function levelPanel(deals, { whole, curve, warnings }, runs) {
  const strength = whole?.strength;
  const heading =
    strength && t("Near level {number}: {name}", { number: strength.level, name: levelName(strength.level) });
  return panel(
    null,
    heading && html("h2", { class: "level" }, heading),
    html(
      "p",
      { class: strength ? "strength" : "level" },
      strength?.text ?? warnings[0] ?? t("Too few moves are graded to tell a level yet."),
    ),
    levelCurve(curve),
    resultsBar(tallyOf(deals)),
    runs.length > 0 && note(trendText(runs)),
    whole && stagesTable(whole.stages),
  );
}

/** @param {string} name @param {string[]} sentences */
export function portraitPanel(name, sentences) {
  const lines = sentences.map((text) => html("p", { class: "trait" }, text));
  return lines.length > 0 && panel(t("Facing {name}", { name }), lines);
}

/** The principle that does most against a habit. @param {Engine.Habit} habit @param {Engine.Guide} guide */
function remedyLink({ principle: code }, { principles }) {
  const index = principles.findIndex((each) => each.code === code);
  if (!code || index < 0) return null;
  const label = t("Principle {number}: {name}", { number: index + 1, name: principles[index].name });
  return button(`remedy-${code}`, label, () => goTo("guide", { principle: code }), { class: "remedy" });
}

/** @param {{run: Run, habit: Engine.Habit, total: Total}} found @param {number} order @param {Engine.Guide} guide */
function habitPart({ run: { deals }, habit, total: { faults, cost } }, order, guide) {
  const { listing, index } = deals[habit.deal];
  const example = {
    date: dayText(listing.date),
    trick: habit.trick,
    move: moveToken(habit.move),
    turn: turnToken(habit.turn),
  };
  return box(
    "habit",
    html("h3", {}, `${order + 1}. ${habit.name}`),
    html(
      "p",
      {},
      t("{faults} times so far. Wins that it costs in 100 deals: {cost}.", {
        faults: number(faults),
        cost: winsText(cost),
      }),
    ),
    note(phrase("On {date}, at trick {trick}: {move} instead of {turn}.", example)),
    deals[0].names.length === 2 && remedyLink(habit, guide),
    toolbar(
      button(`habit-${order}`, t("See that move"), () =>
        openReview({ ids: [listing.id], only: index, step: habit.number }),
      ),
      button(`practise-${order}`, t("Practise it"), () => goTo("train", { drill: habit.theme })),
    ),
  );
}

/** A habit's example is from the latest run that shows it. @param {Run[]} runs @param {Engine.Guide} guide */
export function faultPanels(runs, guide) {
  const themes = themesOf(runs);
  const seen = runs.flatMap((run) => run.progress.habits.map((habit) => ({ run, habit })));
  const habits = themes.flatMap((total) => {
    const found = seen.findLast(({ habit }) => habit.theme === total.code);
    return found ? [{ ...found, total }] : [];
  });
  const parts = habits.slice(0, MOST_HABITS).map((found, order) => habitPart(found, order, guide));
  const noHabit = t("No habit stands out. It takes the same fault in at least three deals, and a cost that is sure.");
  const count = runs.reduce((sum, { progress }) => sum + progress.deals, 0);
  return [
    panel(t("The costliest habits"), parts.length ? parts : note(noHabit)),
    panel(
      t("Where the wins go"),
      themes.length ? costTable(themes) : note(t("No fault was found.")),
      html(
        "p",
        { class: "note counted" },
        t("Estimated from {count} reviewed deal.|Estimated from {count} reviewed deals.", { count }),
      ),
    ),
  ];
}
