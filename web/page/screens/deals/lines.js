// What the list of My deals says of one item, and what a search finds in it.

/** @import {Listing} from "../../store/deal.js" */

import { namesOf } from "../../store/deal.js";
import { dayText, folded, locale, t } from "../../text/language.js";
import { html } from "../../ui/dom.js";
import { levelName } from "../../ui/levels.js";
import { fortune, scoreText } from "../../ui/results.js";

/** @param {Listing} listing */
export function titleOf(listing) {
  const [names, { level }] = [namesOf(listing), listing];
  if (level === null) return names.join(" – ");
  const values = { level: levelName(level), count: names.length };
  return names.length > 2 ? t("Table of {count} · {level}", values) : t("Computer · {level}", values);
}

/** @param {Listing} listing */
export function whenOf({ date, dated }) {
  const day = dayText(date, "medium");
  if (dated === "moment") return `${day}, ${new Date(date).toLocaleTimeString(locale(), { timeStyle: "short" })}`;
  return dated === "day" ? day : t("Added on {date}", { date: day });
}

/** @param {Listing} listing */
function outcomeWord(listing) {
  const { outcome, me } = listing;
  if (!outcome) return "…";
  if (!outcome.over) return t("Unfinished");
  if (outcome.winner === null) return t("Drawn");
  if (me === null) return namesOf(listing)[outcome.winner];
  return outcome.winner === me ? t("Victory") : t("Defeat");
}

/** The figures are in the order of the names. @param {Listing} listing */
export function outcomeElement(listing) {
  const { outcome, me } = listing;
  const score = outcome && (outcome.chouine ? "chouine" : scoreText(outcome.scores, 0));
  const kind = outcome?.over ? fortune(outcome.winner, me) : "open";
  return html("span", { class: ["outcome", kind] }, html("b", {}, outcomeWord(listing)), html("small", {}, score));
}

/** @param {Listing} listing */
export function detailsOf(listing) {
  return [whenOf(listing), listing.isMatch && t("Match"), listing.title].filter(Boolean).join(" · ");
}

/**
 * A test for the items that hold every word of a search. Dates are slow to write, so each day is written once.
 * @param {string} search
 */
export function searchFor(search) {
  const words = folded(search).split(" ").filter(Boolean);
  /** @type {Map<string, string>} */
  const days = new Map();
  const formats = ["full", "short"].map(
    (style) => new Intl.DateTimeFormat(locale(), { dateStyle: /** @type {"full"} */ (style) }),
  );
  return (/** @type {Listing} */ listing) => {
    if (!words.length) return true;
    const date = new Date(listing.date);
    const day = days.get(date.toDateString()) ?? formats.map((format) => format.format(date)).join(" ");
    days.set(date.toDateString(), day);
    const told = [
      titleOf(listing),
      namesOf(listing),
      listing.title,
      listing.isMatch && t("Match"),
      outcomeWord(listing),
      day,
    ];
    const text = ` ${folded(told.filter(Boolean).join(" ").replaceAll(",", " "))} `;
    return words.every((word) => text.includes(/^\d\d?$/.test(word) ? ` ${Number(word)} ` : word));
  };
}
