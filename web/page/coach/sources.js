// What progress and training draw from My deals: the deals, and whose play is meant.

import { t } from "../shared/language.js";
import { allDeals, fingerprint, namesOf } from "../page/deals.js";
import { unlessRefused } from "../page/errors.js";
import { menu } from "../page/forms.js";
import { partsOf } from "../page/review.js";
import { keep, recall } from "../page/storage.js";

const isSameName = (one, other) => one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;

/** `{item, index, deal, label}` for each deal that can be reviewed, the oldest first. One kept twice counts once. */
export async function reviewableDeals(signal) {
  const found = new Map();
  for (const item of allDeals().reverse()) {
    const { parts = [] } = (item.record && (await partsOf(item, null, signal).catch(unlessRefused))) ?? {};
    for (const part of parts) {
      const identity = fingerprint(part.deal) + namesOf(item);
      if (!found.has(identity)) found.set(identity, part);
    }
  }
  return [...found.values()];
}

export function seatOf(name, item) {
  return namesOf(item).findIndex((other) => isSameName(other, name));
}

/** The reader first, where that is known, then whoever has most deals. */
export function playersIn(items) {
  const names = items.flatMap(namesOf);
  const distinct = [...new Set(names)].filter(
    (name, index, all) => all.findIndex((one) => isSameName(one, name)) === index,
  );
  const own = (name) => items.filter((item) => seatOf(name, item) === item.me).length;
  const all = (name) => names.filter((other) => isSameName(other, name)).length;
  const ranked = distinct.map((name) => ({ name, own: own(name), all: all(name) }));
  return ranked.sort((one, other) => other.own - one.own || other.all - one.all).map(({ name }) => name);
}

export function chosenPlayer(players) {
  return players.find((name) => isSameName(name, String(recall("whose", "")))) ?? players[0];
}

export function playerMenu(players, onChange) {
  const choose = (name) => {
    keep("whose", name);
    onChange();
  };
  const choices = players.map((name) => [name, name]);
  return menu("whose", t("Player"), choices, chosenPlayer(players), choose);
}
