// What was meant by a position that cannot stand as it was set up. The engine says which readings are possible.

import { t } from "../../text/language.js";
import { RANKS, UNKNOWN, rankOf, seatNames, suitOf, turnsFrom } from "../../game/names.js";
import { ask } from "../../engine/api.js";
import { unlessRefused } from "../../engine/errors.js";
import { handsOf, hiddenCount, looseCards, toPosition } from "./layout.js";

/** Each hand with `?` gets as many as make it match one that has none. */
function matchingHands(layout) {
  const hands = handsOf(layout);
  const laid = (seat) => Number(turnsFrom(Number(layout.leader), seat, hands.length) < layout.trick.length);
  const model = hands.findIndex((hand) => !hand.includes(UNKNOWN));
  if (!hands[model]?.length) return null;
  const changes = hands.flatMap((hand, seat) => {
    const size = hands[model].length + laid(model) - laid(seat);
    const named = hand.filter((card) => card !== UNKNOWN);
    const stays = named.length === hand.length || size === hand.length || size < named.length;
    return stays ? [] : [[`hand${seat}`, [...named, ...Array(size - named.length).fill(UNKNOWN)]]];
  });
  return changes.length > 0 && Object.fromEntries(changes);
}

/** The turn is that of the first full hand after a short one, or else of the first hand with no `?`. */
function otherLeader(layout) {
  const [hands, laid] = [handsOf(layout), layout.trick.length];
  const afterShort = hands.findIndex((hand, seat) => hand.length > hands.at(seat - 1).length);
  const mover = afterShort < 0 ? hands.findIndex((hand) => !hand.includes(UNKNOWN)) : afterShort;
  const leader = String(turnsFrom(laid, mover, hands.length));
  return laid > 0 && mover >= 0 && leader !== layout.leader && { leader };
}

/** With open hands, it does not matter which cards are never drawn. */
function lowCardsUndrawn(layout, { undrawn }) {
  const lacking = undrawn - layout.talon.length - layout.turn_up.length;
  if (layout.rest !== "played" || hiddenCount(layout) || lacking <= 0) return null;
  const lowFirst = looseCards(layout).sort((one, other) => RANKS.indexOf(rankOf(other)) - RANKS.indexOf(rankOf(one)));
  return { talon: [...layout.talon, ...lowFirst.slice(0, lacking)] };
}

/** Each gives changes to a layout, or nothing where it does not apply. */
const AMENDMENTS = {
  leader: otherLeader,
  hidden: matchingHands,
  endgame: ({ rest }) => rest === "unknown" && { rest: "played" },
  toCome: ({ rest }) => rest === "played" && { rest: "unknown" },
  onlyTrumps: ({ turn_up: [card] }) => card && { turn_up: [], trump: suitOf(card) },
  undrawn: lowCardsUndrawn,
};
/** These go against something that the reader chose, so they are asked. The others only change a default. */
const DOUBTFUL = ["toCome", "onlyTrumps"];

function amended(layout, seating, names) {
  if (names.includes("endgame") && names.includes("toCome")) return null;
  return names.reduce((before, name) => {
    const changes = before && AMENDMENTS[name](before, seating);
    return changes ? { ...before, ...changes } : null;
  }, layout);
}

/** The possible readings, `{names, layout, sure}` each, those with the fewest amendments first. */
export async function readingsOf(layout, seating, signal) {
  const subsets = Object.keys(AMENDMENTS).reduce(
    (all, name) => [...all, ...all.map((names) => [...names, name])],
    [[]],
  );
  const readings = [];
  for (const names of subsets.slice(1).sort((one, other) => one.length - other.length)) {
    const changed = amended(layout, seating, names);
    if (!changed || readings.some((reading) => reading.names.every((name) => names.includes(name)))) continue;
    if (await ask("apply", { position: toPosition(changed) }, signal).catch(unlessRefused)) {
      readings.push({ names, layout: changed, sure: !names.some((name) => DOUBTFUL.includes(name)) });
    }
  }
  return readings;
}

/** What was taken for granted, to be said beside the ranking. */
export function assumption(name, layout) {
  return {
    leader: t("The card led is taken to be that of {name}.", {
      name: seatNames(null, Number(layout.players))[layout.leader],
    }),
    hidden: t("Each hidden hand is given as many cards as it should hold."),
    undrawn: t("Low cards stand in for those that are never drawn."),
    endgame: t("With no turn-up there is nothing left to draw: the cards not placed count as played."),
  }[name];
}

export function readingLabel({ names }) {
  return names.includes("onlyTrumps")
    ? t("The turn-up only shows trumps")
    : t("The cards not placed are still to come");
}

/** Whether the `?` could be any of more cards than they are, with no talon for the others to lie in. */
export function isUndetermined(layout) {
  const noTalon = layout.rest === "played" || (layout.trump && !layout.turn_up.length && !layout.talon.length);
  return Boolean(noTalon) && hiddenCount(layout) > 0 && looseCards(layout).length > hiddenCount(layout);
}

/** The engine's messages speak of JSON keys and seat numbers, which nobody sees here. */
export function inPlainWords({ code, field, message }, layout, { hand }) {
  const key = (field ?? "").replace(/[[.].*/, "");
  if (key === "moves" || key === "draws") return t("The line of play in this link does not fit its position.");
  if (key === "points") return t("Give each player's points, as a whole number up to 999.");
  if (key === "announced")
    return t("An announcement does not fit. Its cards must be in that player's hand, or played.");
  if (code === "duplicate_card") return t("A card is in two places. Tap one of them to take it away.");
  if (code === "wrong_turn_up") return t("Mondoubleau has no turn-up. Take it away, or change the rules.");
  if (key === "trump") return t("Place the turn-up, or choose trumps.");
  if (key === "hands") {
    return t(
      "Check the hands: {count} cards each while cards remain to draw, then equally many. A card on the table has left its hand.",
      { count: hand },
    );
  }
  if (isUndetermined(layout)) {
    const counts = { hidden: hiddenCount(layout), loose: looseCards(layout).length };
    return t("Which of the {loose} cards not placed were played? The hidden cards ({hidden}) are among them.", counts);
  }
  if (key === "turn_up") return t("While the talon has cards, the turn-up is still on the table. Place it too.");
  if (code !== "wrong_count") return message;
  return t("The cards left to draw do not add up. Check the cards played, and those not placed.");
}
