// How the worth of a move is shown.

import { number, percent, signed, t } from "../text/language.js";
import { html } from "./dom.js";

/** @param {number} chance */
export function chanceBar(chance) {
  return html("span", { class: "share", "--share": chance, "aria-hidden": true });
}

/** Whether a move's chance of winning is certain. @param {Engine.MoveValue} value */
export function isProved({ outcome, decided }) {
  return Boolean(outcome || decided);
}

/** Only what is proved reads 0% or 100%. @param {number} chance */
export function chanceText(chance, proved = false, digits = 0) {
  const least = 0.01 / 10 ** digits;
  if (proved || Math.abs(chance - 0.5) < (0.9999 - least) / 2) return percent(chance, digits);
  return chance < 0.5 ? `<\u00a0${percent(least, digits)}` : `>\u00a0${percent(1 - least, digits)}`;
}

/** The noise of an estimate, in points of a hundred. It never reads 0. @param {number} error */
export function noiseText(error) {
  return ` ±\u00a0${number(Math.max(100 * error, 0.1), 1)}`;
}

/** @param {number} margin */
export function marginText(margin) {
  return t("{points} pts", { points: signed(margin) });
}

/** A proved result, from the mover's side. @param {Pick<Engine.MoveValue, "outcome" | "margin" | "chouine">} value */
export function outcomeText({ outcome, margin, chouine }) {
  const word = { win: t("wins"), draw: t("draws"), loss: t("loses") }[outcome ?? "draw"];
  if (chouine) return t("{outcome} by chouine", { outcome: word });
  return margin ? `${word}, ${marginText(margin)}` : word;
}
