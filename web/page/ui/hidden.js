// What the player to move should suppose of each other hand: a grid of the deck, and the announcements that threaten.

import { announcementToken, suitIcon } from "./cards.js";
import { arrowKeys, html, note, row } from "./dom.js";
import { percent, t } from "../text/language.js";
import { DECK, RANKS, cardName, rankLetter, rankOf, suitOf } from "../game/names.js";
import { chanceText } from "./values.js";

const LEAST_THREAT = 0.005;
const MOST_THREATS = 6;
const STANCE_MARKS = { holds: "✓", lacks: "✕" };

const fillsTheHand = (holds, hand) => Object.values(holds).filter(Boolean).length === hand.length;

/** The cards that a seat is known to hold. A chance of 1 is not enough, since an estimate may round to it. */
export function certainCards(beliefs, position, seat) {
  const holds = beliefs.holds[seat];
  return fillsTheHand(holds, position.hands[seat]) ? DECK.filter((card) => holds[card]) : position.shown[seat];
}

function cell(card, { chance, isCertain, stance, onTap }) {
  const figure = chanceText(chance ?? 0, isCertain);
  const stances = { holds: t("supposed to be in this hand"), lacks: t("supposed not to be in this hand") };
  const isOut = !chance && !stance;
  const meaning = stances[stance] ?? (isOut ? t("not in this hand") : figure);
  const attributes = {
    class: ["odds", `suit-${suitOf(card)}`, stance ?? (isOut ? "out" : isCertain && "certain")],
    "aria-label": `${cardName(card)}, ${meaning}`,
    "data-odds": card,
    "--share": chance ?? 0,
    ...(onTap ?? { role: "img" }),
  };
  return html(
    onTap ? "button" : "span",
    attributes,
    html("b", {}, rankLetter(rankOf(card)), suitIcon(suitOf(card))),
    html("small", {}, STANCE_MARKS[stance] ?? (isOut ? "" : figure.replace(/\s/g, ""))),
  );
}

function threatsOf({ threats, holds }, position, seat) {
  const isKnown = fillsTheHand(holds[seat], position.hands[seat]);
  const likely = threats.filter(({ player, chance }) => player === seat && chance >= LEAST_THREAT);
  const threat = ({ announcement, chance }) =>
    html("span", { class: "threat" }, announcementToken(announcement), " ", chanceText(chance, isKnown));
  return html(
    "div",
    { class: "threats" },
    html("h4", {}, t("Could announce now")),
    likely.length
      ? row(likely.slice(0, MOST_THREATS).map(threat))
      : note(isKnown ? t("Nothing.") : t("Nothing as likely as {chance}.", { chance: percent(LEAST_THREAT, 1) })),
  );
}

/** With `suppose`, cards can be tapped: it has `isOpen`, `stanceOf` and `turn`, each of a seat and a card. */
export function hiddenHands(beliefs, position, names, suppose = null) {
  const hand = (seat) => {
    const certain = certainCards(beliefs, position, seat);
    const tapping = (card) => ({
      type: "button",
      "data-key": `odds-${seat}-${card}`,
      "data-repeats": true,
      onclick: () => suppose.turn(seat, card),
    });
    const place = (card) =>
      cell(card, {
        chance: beliefs.holds[seat][card],
        isCertain: certain.includes(card),
        stance: suppose?.stanceOf(seat, card),
        onTap: suppose?.isOpen(seat, card) ? tapping(card) : null,
      });
    const title = t("What {name} may hold", { name: names[seat] });
    const onkeydown = suppose && ((event) => arrowKeys(event, RANKS.length, ".odds"));
    return html(
      "div",
      { class: "hidden-hand" },
      html("h3", {}, title),
      html("div", { class: "deck-odds", role: "group", "aria-label": title, onkeydown }, DECK.map(place)),
      beliefs.threats && threatsOf(beliefs, position, seat),
    );
  };
  return [...position.hands.keys()].filter((seat) => seat !== beliefs.player).map(hand);
}

export function hiddenPanel(...children) {
  return html("section", { class: "panel hidden-hands", "aria-label": t("The hidden cards") }, children);
}

export function oddsNote() {
  return note(t("Each card's chance of being in that hand, estimated from what the player to move has seen."));
}
