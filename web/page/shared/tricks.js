// The tricks of a deal so far, the latest first.

import { cardToken } from "./cards.js";
import { html, note, panel, seatTable } from "./dom.js";
import { t } from "./language.js";
import { seatAfter } from "./names.js";

export function winnerMark() {
  return html("span", { class: "won", role: "img", "aria-label": t("wins") }, "★ ");
}

export function tricksPanel(names, tricks) {
  const line = ({ cards, leader, winner, number }, index) => {
    const bySeat = Object.fromEntries(cards.map((card, order) => [seatAfter(leader, names.length, order), card]));
    const cells = names.map((_name, seat) => [seat === winner && winnerMark(), cardToken(bySeat[seat])]);
    return { label: number ?? index + 1, cells };
  };
  const attributes = { class: "tricks", tabindex: 0, role: "group", "aria-label": t("Tricks") };
  const list = html("div", attributes, seatTable(names, t("Trick"), tricks.map(line).reverse()));
  return panel(t("Tricks"), tricks.length ? list : note(t("No trick has been played yet.")));
}
