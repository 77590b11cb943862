// The last replies that describe a game, so that its table is drawn again before the engine has started.

import { BUILD } from "./built.js";

const KEY = "chouine-site.replies";
const OPS = ["apply", "match"]; // the same request always gets the same reply
const MOST_KEPT = 4;

function kept() {
  try {
    const { build, replies } = JSON.parse(localStorage.getItem(KEY));
    return new Map(build === BUILD ? replies : []);
  } catch {
    return new Map();
  }
}

export function recallReply(op, request) {
  return kept().get(JSON.stringify([op, request]));
}

export function rememberReply(op, request, reply) {
  if (!OPS.includes(op)) return;
  const [replies, key] = [kept(), JSON.stringify([op, request])];
  replies.delete(key);
  try {
    localStorage.setItem(KEY, JSON.stringify({ build: BUILD, replies: [...replies.set(key, reply)].slice(-MOST_KEPT) }));
  } catch {
    // Storage is switched off or full: the table will wait for the engine.
  }
}
