// Choosing a stretch of time: the last so many days, or a year.

import { t } from "../text/language.js";

const DAY_MS = 86_400_000;

/** For a menu. Only the years of these dates are offered. @param {string[]} dates @returns {[string, string][]} */
export function periodChoices(dates) {
  const years = [...new Set(dates.map((date) => String(new Date(date).getFullYear())))].sort().reverse();
  /** @type {[string, string][]} */
  const recent = [7, 30, 90].map((count) => [`-${count}`, t("Last {count} days", { count })]);
  return [["", t("Any date")], ...recent, ...years.map((year) => /** @type {[string, string]} */ ([year, year]))];
}

/** @param {string} period @param {string} date */
export function isInPeriod(period, date) {
  if (period.startsWith("-")) return Date.parse(date) > Date.now() + Number(period) * DAY_MS;
  return !period || new Date(date).getFullYear() === Number(period);
}
