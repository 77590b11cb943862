// How the worth of a move is shown.

import { html } from "./dom.js";
import { signed, t } from "./language.js";

export function chanceBar(chance) {
  return html("span", { class: "bar", "--share": chance, "aria-hidden": true });
}

export function marginText(margin) {
  return t("{points} pts", { points: signed(margin) });
}

/** A proved result, from the mover's side. */
export function outcomeText({ outcome, margin, chouine }) {
  const word = { win: t("wins"), draw: t("draws"), loss: t("loses") }[outcome];
  if (chouine) return t("{outcome} by chouine", { outcome: word });
  return margin ? `${word}, ${marginText(margin)}` : word;
}
