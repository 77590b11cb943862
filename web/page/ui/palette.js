// The whole deck laid out by suit, each card always in the same place.

import { suitIcon } from "./cards.js";
import { arrowKeys, html } from "./dom.js";
import { t } from "../text/language.js";
import { DECK, RANKS, cardName, rankLetter, rankOf, suitOf } from "../game/names.js";

/** Only `cards` can be chosen. */
export function palette({ cards, choose }) {
  const tile = (card) =>
    html(
      "button",
      {
        type: "button",
        class: `tile suit-${suitOf(card)}`,
        "data-key": `tile-${card}`,
        "aria-label": cardName(card),
        disabled: !cards.includes(card),
        onclick: () => choose(card),
      },
      rankLetter(rankOf(card)),
      suitIcon(suitOf(card)),
    );
  const onkeydown = (event) => arrowKeys(event, RANKS.length);
  const attributes = { class: "palette", role: "group", "aria-label": t("Deck"), "data-focus": true, onkeydown };
  return html("div", attributes, DECK.map(tile));
}
