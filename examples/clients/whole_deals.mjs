// Stands in for an app: plays a deal under each preset, giving opponent.mjs nothing but snapshots.
//
//   node whole_deals.mjs http://127.0.0.1:8032

import { ask, computerTurn } from "./opponent.mjs";

const SUITS = { S: "pique", H: "coeur", D: "carreau", C: "trefle" };
const RANKS = { J: "V", Q: "D", K: "R" };

function appCard(card) {
  const rank = card.slice(0, -1);
  return { s: SUITS[card.at(-1)], r: RANKS[rank] ?? rank };
}

function snapshotOf({ position, player, tricks }) {
  const bySide = (of) => ({ computer: of(player), human: of(1 - player) });
  return {
    rules: position.rules,
    trump: SUITS[position.trump] ?? null,
    turnUp: position.turn_up && appCard(position.turn_up),
    talonCount: position.talon.length,
    hand: position.hands[player].map(appCard),
    ledCard: position.trick.map(appCard)[0],
    won: bySide((seat) => tricks.filter((trick) => trick.winner === seat).flatMap((trick) => trick.cards.map(appCard))),
    announcements: bySide((seat) => position.announced[seat].map((name) => name.replace(/[SHDC]$/, (s) => SUITS[s]))),
    points: position.rules.variant === "mondoubleau" ? bySide((seat) => position.points[seat]) : undefined,
  };
}

async function playDeal(address, rules) {
  const record = { ...(await ask(address, "deal", { rules })).position, moves: [] };
  for (;;) {
    const table = await ask(address, "apply", { position: record });
    if (table.over) return { record, points: table.points, winner: table.winner };
    record.moves.push(...(await computerTurn(address, snapshotOf(table), { ms: 10 })));
  }
}

const address = process.argv[2] ?? "http://127.0.0.1:8032";
for (const preset of Object.keys((await ask(address, "version", {})).presets)) {
  console.log(JSON.stringify(await playDeal(address, preset)));
}
