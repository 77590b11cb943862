// The slate beside the table: the score of a match.

import { html, seatTable } from "../shared/dom.js";
import { t } from "../shared/language.js";

export function scoreSlate({ scores, belle, parties }, names) {
  const label = (index) =>
    belle && index === scores.length - 1 ? t("Belle") : t("Manche {number}", { number: index + 1 });
  const lines = scores.map((cells, index) => ({ label: label(index), cells }));
  const table = seatTable(names, t("First to {count}", { count: parties }), lines);
  return html("section", { class: "slate", "aria-label": t("Score") }, table);
}
