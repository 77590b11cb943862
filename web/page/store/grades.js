// What Progress needs of each review. It is small enough to keep for every deal.

import { FAULTS } from "../review/grades.js";
import { reading, unlessUnkept, writing } from "./database.js";

/**
 * Each seat's `moves` and `evidence` are JSON, since thousands of texts load faster than their objects would.
 * @typedef {{key: string, print: string, over: boolean, judgement: number, seats: {moves: string,
 *   evidence: string}[]}} Grades
 */

/** What the browser would not keep. @type {Map<string, Grades>} */
const unkept = new Map();

/**
 * Only what the op `progress` reads of one seat. The other moves are left empty, so that these keep their numbers. So
 * are those that lose nothing, but for one, where the whole deal was noted: nothing then depends on how many they are.
 * @param {Engine.Review} review @param {number} seat
 */
function movesOf({ moves, over }, seat) {
  const own = moves.filter(({ player, grade }) => player === seat && grade !== "forced");
  const isWhole = over && moves[0]?.trick === 1 && own.every(({ grade, confidence }) => grade && !confidence);
  const told = own.filter(({ loss }, order) => loss || !order || !isWhole);
  return moves.map((entry, index) => {
    const { player, trick, move, best, turn, grade, loss, confidence, theme } = entry;
    if (!told.includes(entry)) return index ? {} : { trick };
    return {
      player,
      trick,
      move,
      best,
      grade,
      loss,
      ...(confidence && { confidence }),
      ...(FAULTS.includes(grade) && { turn, theme }),
    };
  });
}

/** @param {string} key @param {string} print @param {Engine.Review} review */
export async function keepGrades(key, print, review) {
  const { over, judgement, players } = review;
  const seats = players.map(({ evidence }, seat) => ({
    moves: JSON.stringify(movesOf(review, seat)),
    evidence: JSON.stringify(evidence),
  }));
  const grades = { key, print, over, judgement, seats };
  if (await writing(["grades"], (store) => store.put(grades)).catch(unlessUnkept)) unkept.delete(key);
  else unkept.set(key, grades);
}

/** By key, those of the latest engine to have graded any. The others are to be made again. */
export async function allGrades() {
  /** @type {Grades[]} */
  const all = [...((await reading("grades", (grades) => grades.getAll())) ?? []), ...unkept.values()];
  const latest = all.reduce((most, { judgement }) => Math.max(most, judgement), 0);
  return new Map(all.filter(({ judgement }) => judgement === latest).map((grades) => [grades.key, grades]));
}
