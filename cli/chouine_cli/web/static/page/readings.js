// What was meant by a position that cannot stand as it was set up. The engine says which readings are possible.

import { t } from "../shared/language.js";
import { UNKNOWN, seatNames, suitOf } from "../shared/names.js";
import { ask } from "./api.js";
import { unlessRefused } from "./errors.js";
import { hiddenCount, looseCards, toPosition } from "./layout.js";

/** The hand with `?` gets as many as make it match the other. */
function matchingHands(layout) {
  const hands = [layout.hand0, layout.hand1];
  const seat = hands.findIndex((hand) => hand.includes(UNKNOWN));
  const model = hands.find((hand) => !hand.includes(UNKNOWN));
  if (seat < 0 || !model?.length) return null;
  const size = model.length + layout.trick.length * (Number(layout.leader) === seat ? -1 : 1);
  const named = hands[seat].filter((card) => card !== UNKNOWN);
  if (size === hands[seat].length || size < named.length) return null;
  return { [`hand${seat}`]: [...named, ...Array(size - named.length).fill(UNKNOWN)] };
}

/** Each gives changes to a layout, or nothing where it does not apply. */
const AMENDMENTS = {
  leader: ({ trick, leader }) => trick.length && { leader: leader === "0" ? "1" : "0" },
  hidden: matchingHands,
  endgame: ({ rest }) => rest === "unknown" && { rest: "played" },
  toCome: ({ rest }) => rest === "played" && { rest: "unknown" },
  onlyTrumps: ({ turn_up: [card] }) => card && { turn_up: [], trump: suitOf(card) },
};
/** These go against something that the reader chose, so they are asked. The others only change a default. */
const DOUBTFUL = ["toCome", "onlyTrumps"];

function amended(layout, names) {
  if (names.includes("endgame") && names.includes("toCome")) return null;
  return names.reduce((before, name) => {
    const changes = before && AMENDMENTS[name](before);
    return changes ? { ...before, ...changes } : null;
  }, layout);
}

/** The possible readings, `{names, layout, sure}` each, those with the fewest amendments first. */
export async function readingsOf(layout, signal) {
  const subsets = Object.keys(AMENDMENTS).reduce(
    (all, name) => [...all, ...all.map((names) => [...names, name])],
    [[]],
  );
  const readings = [];
  for (const names of subsets.slice(1).sort((one, other) => one.length - other.length)) {
    const changed = amended(layout, names);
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
    leader: t("The card led is taken to be that of {name}.", { name: seatNames()[layout.leader] }),
    hidden: t("The hidden hand is given as many cards as the other calls for."),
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
export function inPlainWords({ code, field, message }, layout) {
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
      "Check the hands: five cards each while cards remain to draw, then equally many. A card led leaves its leader's hand.",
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
