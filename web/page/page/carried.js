// Release 1.0 kept one game, one entry and one review, under keys of their own. This moves them into My deals.

import { UNKNOWN } from "../shared/names.js";
import { addDeal, allDeals, dealsOf, fingerprint } from "./deals.js";
import { keepReview } from "./reviews.js";
import { withSteps } from "./steps.js";
import { keepHere, moveOut, recallHere } from "./storage.js";

const CARDS_DEALT = 5;

function itemFor(fields) {
  const isSame = ({ record }) => record && fields.record && fingerprint(record) === fingerprint(fields.record);
  return allDeals().find(isSame) ?? addDeal(fields);
}

function pointAt(key, value) {
  if (!recallHere(key)) keepHere(key, value);
}

function carryGame({ settings, deals, turns }) {
  if (!deals.length) return;
  const { rules, parties, manches } = settings;
  const record = parties > 1 ? { rules, parties, manches, deals } : deals.at(-1);
  pointAt("playing", itemFor({ source: "played", me: 0, record, game: { settings, turns } }).id);
}

/** `answers` were the turn-up, the cards of each known hand, and then steps. */
function carryEntry({ names, rules, leader, known, answers }) {
  if (!answers.length) return keepHere("form", { names, rules, leader, known });
  const rest = [...answers];
  const turnUp = rules.variant === "mondoubleau" ? null : rest.shift();
  const hands = names.map((_name, seat) => (known.includes(seat) ? rest.splice(0, CARDS_DEALT) : []));
  const held = hands.map((hand) => (hand.length ? hand : Array(CARDS_DEALT).fill(UNKNOWN)));
  const record = rest.length ? withSteps({ rules, leader, turn_up: turnUp, hands: held, played: [] }, rest) : null;
  const entry = { names, rules, leader, known, turnUp, hands, notes: record ? null : [] };
  pointAt("entering", itemFor({ source: "entered", me: known.length === 1 ? known[0] : null, record, entry }).id);
}

/** Its reviews were those of the deals with moves. One deal of the match in play could be reviewed alone. */
async function carryReview({ record, language, reviews }) {
  const placeIn = (item) => dealsOf(item).findIndex((deal) => fingerprint(deal) === fingerprint(record));
  const match = !record.deals && allDeals().find((item) => item.record?.deals && placeIn(item) >= 0);
  const item = match || itemFor({ source: "brought", record });
  const only = match ? placeIn(match) : null;
  const indexes = match ? [only] : dealsOf(item).flatMap((deal, index) => (deal.moves?.length ? [index] : []));
  for (const [order, review] of reviews.entries()) {
    await keepReview(item, indexes[order], review, { language, names: review.names });
  }
  pointAt("reviewing", { ids: [item.id], only, player: item.me });
}

export async function carryOver() {
  for (const [key, carry] of Object.entries({ game: carryGame, entry: carryEntry, review: carryReview })) {
    await moveOut(key, carry).catch(() => {}); // what cannot be read stays where it is
  }
}
