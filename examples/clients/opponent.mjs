// A computer opponent for an app that keeps only a snapshot of its table. Runs in a browser, or in Node 18 and later.

export async function ask(address, op, request) {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(new URL(`v1/${op}`, address), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
    });
    const reply = await response.json();
    if (response.ok) return reply;
    if (response.status !== 503 || attempt === 5) throw Object.assign(new Error(reply.error.message), reply.error);
    await new Promise((resume) => setTimeout(resume, 1000 * response.headers.get("Retry-After")));
  }
}

// The computer, who is to move, takes seat 0. Cards may stay in the app's own spelling.
export function toPosition({ rules, trump, turnUp, talonCount, hand, ledCard, won, announcements, points }) {
  const humanCards = hand.length - (ledCard ? 1 : 0);
  return {
    rules,
    trump,
    turn_up: turnUp, // null once drawn
    talon: talonCount, // face-down cards only
    hands: [hand, Array(humanCards).fill("?")],
    leader: ledCard ? 1 : 0,
    trick: ledCard ? [ledCard] : [],
    won: [won.computer, won.human],
    announced: [announcements.computer, announcements.human], // such as "mariage:S" and "quinte"
    points: points && [points.computer, points.human], // may be left out, except in Mondoubleau
  };
}

// The whole turn, such as ["exchange", "KH+mariage"].
export async function computerTurn(address, snapshot, { level = 5, ms = 700 } = {}) {
  const { moves } = await ask(address, "play", { position: toPosition(snapshot), level, limit: { ms } });
  return moves;
}
