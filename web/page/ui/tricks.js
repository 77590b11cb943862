// What has been played of a deal so far.

import { seatAfter, sorted } from "../game/names.js";
import { language, t } from "../text/language.js";
import { cardToken } from "./cards.js";
import { box, html, note, panel, seatTable, tableRow, within } from "./dom.js";
import { drawing } from "./reuse.js";

export function winnerMark() {
  return html("span", { class: "won", role: "img", "aria-label": t("wins") }, "★");
}

/**
 * The latest first.
 * @param {string[]} names @param {{cards: string[], leader: number, winner: number | null}[]} tricks
 */
export function tricksPanel(names, tricks) {
  const rows = tricks.map(({ cards, leader, winner }, index) =>
    drawing([language(), index, cards, leader, winner].join(), () => {
      const bySeat = Object.fromEntries(cards.map((card, order) => [seatAfter(leader, names.length, order), card]));
      const cells = names.map((_name, seat) => [seat === winner && winnerMark(), cardToken(bySeat[seat])]);
      return tableRow(index + 1, cells);
    }),
  );
  const table = seatTable(names, t("Trick"), []);
  within(table, "tbody")[0].append(...rows.reverse());
  const list = box("tricks", table);
  return panel(t("Tricks"), tricks.length ? list : note(t("No trick has been played yet.")));
}

/** @param {string[]} played */
export function playedCards(played) {
  return played.length
    ? box("row played-cards", note(t("Already played")), sorted(played).map(cardToken))
    : note(t("No trick has been played yet."));
}
