// Losses with their 95% intervals: as a table of bars, and as a graph over time.

import { html, note } from "../shared/dom.js";
import { number, t } from "../shared/language.js";

const LEAST = 0.001;
const WIDEST = 2.5; // times the largest mean: the interval of one rare fault would flatten all the bars

/** In wins out of a hundred deals. */
export function lossText(loss) {
  return loss < LEAST / 2 ? `<\u00a0${number(100 * LEAST, 1)}` : number(100 * loss, loss < 0.0995 ? 1 : 0);
}

export function intervalText({ low, high }) {
  return low === null ? "" : t("{low} to {high}", { low: lossText(low), high: lossText(high) });
}

const scaleOf = (parts) => Math.max(LEAST, ...parts.map(({ loss }) => loss.high ?? loss.mean));

function gauge({ mean, low, high }, scale) {
  const shares = {
    "--mean": mean / scale,
    "--low": (low ?? mean) / scale,
    "--high": Math.min((high ?? mean) / scale, 1),
  };
  return html(
    "span",
    { class: "gauge", "aria-hidden": true, ...shares },
    low !== null && html("i", { class: high > scale && "cut" }),
  );
}

/** `parts` are those of a progress, and `corner` says what they are. */
export function lossTable(corner, parts) {
  const scale = Math.min(scaleOf(parts), Math.max(LEAST, ...parts.map(({ loss }) => WIDEST * loss.mean)));
  const line = ({ name, loss, faults }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name, gauge(loss, scale)),
      html("td", {}, faults),
      html("td", {}, html("b", {}, lossText(loss.mean)), html("small", {}, intervalText(loss))),
    );
  const heads = [corner, t("Faults"), t("Cost")].map((head) => html("th", { scope: "col" }, head));
  return html(
    "table",
    { class: "losses" },
    html("thead", {}, html("tr", {}, heads)),
    html("tbody", {}, parts.map(line)),
  );
}

/** No line joins the points, since it would suggest a trend that their intervals may not support. */
export function periodsGraph(periods) {
  const scale = scaleOf(periods);
  const column = ({ code, name, loss }) => {
    const label = [name, lossText(loss.mean), intervalText(loss)].filter(Boolean).join(", ");
    const [first, last] = code.split("-");
    return html(
      "div",
      { role: "img", "aria-label": label, title: label },
      html("b", {}, lossText(loss.mean)),
      gauge(loss, scale),
      html("small", {}, first !== last && [html("span", {}, `${first}–`), html("wbr")], last),
    );
  };
  const axis = html(
    "div",
    { class: "axis", "aria-hidden": true },
    html("small", {}, lossText(scale)),
    html("small", {}, 0),
  );
  return [
    html("div", { class: "periods" }, axis, periods.map(column)),
    note(t("The cost of each run of deals, from the oldest, with its interval. Lower is better.")),
  ];
}
