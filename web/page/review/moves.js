// The list of a deal's moves, and its filters.

import { sureness } from "../coach/seen.js";
import { moveToken } from "../shared/cards.js";
import { button, html, note, panel } from "../shared/dom.js";
import { percent, t } from "../shared/language.js";
import { filtered, gradeBadge } from "./grades.js";

const MOST_ESTIMATED = 0.999;

function toggles(label, key, choices, state, update) {
  const toggle = ([value, text]) =>
    button(`${key}-${value}`, text, () => update({ [key]: value }), { "aria-pressed": state[key] === value });
  return html("div", { class: "row filter", role: "group", "aria-label": label }, choices.map(toggle));
}

export function movesPanel(deal, state, update, goTo) {
  const line = (index) => {
    const { trick, player, move, grade, loss, method } = deal.moves[index];
    const shownLoss = method === "exact" ? loss : Math.min(loss, MOST_ESTIMATED);
    const sure = sureness(deal.moves[index]);
    const doubt = sure && html("small", { class: "sureness" }, sure);
    const attributes = { type: "button", "data-key": `move-${index}`, "aria-current": index === state.step };
    const content = [
      html("span", { class: "trick-number" }, trick),
      html("bdi", { class: "who" }, deal.names[player]),
      moveToken(move),
      html("span", { class: "figure" }, loss > 0 && `${percent(-shownLoss, 1)} `, gradeBadge(grade), doubt),
    ];
    return html("li", {}, html("button", { ...attributes, onclick: () => goTo(index) }, content));
  };
  const severities = [
    [null, t("All")],
    ["inaccuracy", t("All faults")],
    ["mistake", t("Mistakes and worse")],
    ["blunder", t("Blunders")],
  ];
  const everyone = deal.names.length > 2 ? t("Everyone") : t("Both players");
  const lines = filtered(deal.moves, state).map(line);
  return panel(
    t("Moves"),
    toggles(t("Severity"), "severity", severities, state, update),
    toggles(t("Player"), "player", [[null, everyone], ...deal.names.entries()], state, update),
    lines.length ? html("ol", { class: "choices moves" }, lines) : note(t("No move passes this filter.")),
  );
}
