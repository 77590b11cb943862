// What has been played of a deal so far.

import { seatAfter, sorted } from "../game/names.js";
import { t } from "../text/language.js";
import { cardToken } from "./cards.js";
import { box, html, note, panel, seatTable } from "./dom.js";

export function winnerMark() {
  return html("span", { class: "won", role: "img", "aria-label": t("wins") }, "★");
}

/**
 * The latest first.
 * @param {string[]} names @param {{cards: string[], leader: number, winner: number | null}[]} tricks
 */
export function tricksPanel(names, tricks) {
  const lines = tricks.map(({ cards, leader, winner }, index) => {
    const bySeat = Object.fromEntries(cards.map((card, order) => [seatAfter(leader, names.length, order), card]));
    const cells = names.map((_name, seat) => [seat === winner && winnerMark(), cardToken(bySeat[seat])]);
    return { label: index + 1, cells };
  });
  const list = box("tricks", seatTable(names, t("Trick"), lines.reverse()));
  return panel(t("Tricks"), tricks.length ? list : note(t("No trick has been played yet.")));
}

/** @param {string[]} played */
export function playedCards(played) {
  return played.length
    ? box("row played-cards", note(t("Already played")), sorted(played).map(cardToken))
    : note(t("No trick has been played yet."));
}
