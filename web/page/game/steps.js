// What has happened since a position, as a list that is easy to undo and fits in a URL.
// A step is a move, such as `KS+mariage`, or a draw: `0:2:AD` is seat 0's draw after trick index 2.

import { UNKNOWN } from "./names.js";

const DRAW = /^(\d):(\d\d?):(.+)$/;

export function drawStep(seat, index, card) {
  return `${seat}:${index}:${card}`;
}

export function withSteps(start, steps) {
  const moves = [];
  const draws = start.hands.map(() => []);
  for (const step of steps) {
    const [, seat, index, card] = DRAW.exec(step) ?? [];
    if (!draws[seat]) moves.push(step);
    else while (draws[seat].length <= index) draws[seat].push(draws[seat].length < index ? UNKNOWN : card);
  }
  return { ...start, moves, ...(draws.flat().length > 0 && { draws }) };
}
