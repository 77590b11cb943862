// The reviews of a match's deals, joined into the shape that the op `review` gives for a series.

import { GRADES } from "../review/grades.js";

const SUMMED = ["deals", "decisions", "ungraded", "start", "luck", "own_errors", "opponent_errors", "result"];

const sum = (values) => values.reduce((total, value) => total + value, 0);

function pooledPlayer(reviews, name, seat) {
  const summaries = reviews.map(({ players }) => players[seat]);
  const totals = Object.fromEntries(SUMMED.map((key) => [key, sum(summaries.map((summary) => summary[key]))]));
  const grades = Object.fromEntries(GRADES.map((grade) => [grade, sum(summaries.map(({ grades }) => grades[grade]))]));
  const losses = reviews.flatMap(({ moves }) => moves.filter(({ player }) => player === seat).map(({ loss }) => loss));
  return { name, ...totals, grades, mean_loss: totals.decisions ? sum(losses) / totals.decisions : null };
}

export function pooled(reviews, match, comment) {
  return {
    kind: "series",
    comment,
    deals: reviews,
    matches: [match],
    players: match.names.map((name, seat) => pooledPlayer(reviews, name, seat)),
    thresholds: reviews[0]?.thresholds,
    warnings: [],
  };
}
