// An analysis: the moves from best to worst, and the best line.

import { moveToken, turnToken } from "../../ui/cards.js";
import { button, html, note, row } from "../../ui/dom.js";
import { capitalised, number, signed, t } from "../../text/language.js";
import { chanceBar, chanceText, marginText, noiseText, outcomeText } from "../../ui/values.js";

function bounds({ margin_min: least, margin_max: most }) {
  const limits = [
    least !== null && t("at least {points} pts", { points: signed(least) }),
    most !== null && t("at most {points} pts", { points: signed(most) }),
  ];
  return limits.filter(Boolean).join(", ");
}

function worth(value, method) {
  if (method === "exact") return outcomeText(value);
  if (method === "bounded") {
    const proved = [value.outcome && outcomeText(value), value.margin === null && !value.chouine && bounds(value)];
    return proved.filter(Boolean).join(", ") || t("not proved");
  }
  const error = value.decided || value.win_error === null ? "" : noiseText(value.win_error);
  const margin = value.margin === null ? "" : ` · ${marginText(value.margin)}`;
  return [chanceBar(value.win), chanceText(value.win, value.decided, 1), html("small", {}, error, margin)];
}

/** A guarantee is explained by the engine's warning. */
function methodText({ method, samples, guarantee }) {
  if (method === "exact" && guarantee) return t("Proved: every card could be worked out.");
  if (method === "exact") return t("Proved: the result and the final margin with best play.");
  if (method === "bounded") return t("Time ran out before the end of the proof. What is shown is certain.");
  const count = number(samples);
  return t("Chances of winning and mean final margin, estimated over {count} layouts of the unseen cards.", { count });
}

/** `play` takes a list of moves. */
export function ranking(analysis, play) {
  const choice = (value) => {
    const turn = [value.move, value.then].filter(Boolean);
    const content = [turnToken(turn), html("span", { class: "figure" }, worth(value, analysis.method))];
    const attributes = { type: "button", "data-key": `try-${value.move}`, onclick: () => play(turn) };
    return html("li", {}, html("button", attributes, content));
  };
  const step = (move, index) =>
    button(`line-${index}`, moveToken(move), () => play(analysis.line.slice(0, index + 1)), { class: "step" });
  return [
    html("ol", { class: "choices ranking", "data-focus": true }, analysis.moves.map(choice)),
    note(methodText(analysis)),
    analysis.warnings.map((text) => note(capitalised(text))),
    analysis.line.length > 0 && [html("h3", {}, t("Best line")), row(analysis.line.map(step))],
  ];
}
