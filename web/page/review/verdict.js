// What the review says about one move: in a line, in its reasons, and in full.

import { sorted } from "../game/names.js";
import { number, percent, phrase, t } from "../text/language.js";
import { cardToken, moveToken, turnToken } from "../ui/cards.js";
import { box, headedTable, html, note, row, tableRow } from "../ui/dom.js";
import { bestLine, guaranteeNote, lastDrawTable, reasonsList } from "../ui/reasons.js";
import { chanceBar, chanceText, marginText, noiseText } from "../ui/values.js";
import { betterTurn, FAULTS, gradeMark, gradeName, shownGrade, turnOf } from "./grades.js";

/** @param {Engine.MoveReview} entry */
function lossText({ loss, method, confidence }, digits = 0) {
  return chanceText(loss ?? 0, method === "exact" && !confidence, digits);
}

/** @param {Engine.MoveReview} entry @param {string} name */
export function verdictLine(entry, name) {
  const [grade, better] = [shownGrade(entry), betterTurn(entry)];
  const cost = FAULTS.includes(grade) ? `−${lossText(entry)}` : entry.points_lost && marginText(-entry.points_lost);
  const judged = grade && html("b", {}, gradeName(grade), cost ? ` ${cost}` : "");
  const where = [judged, t("Trick {number}", { number: entry.trick }), html("bdi", {}, name)].filter(Boolean);
  const move = moveToken(entry.move);
  return [
    html(
      "small",
      {},
      where.flatMap((part, index) => [index > 0 && " · ", part]),
    ),
    html(
      "span",
      {},
      grade && [gradeMark(grade), " "],
      better ? phrase("{move}, better {better}", { move, better: turnToken(better) }) : move,
    ),
  ];
}

/** @param {Engine.MoveReview} entry */
function assurance({ grade, confidence, method }) {
  if (grade === null || confidence)
    return t("This hand was not noted. Nothing in the deal shows this move to be a fault.");
  if (grade === "forced") return t("The only legal move.");
  if (grade === "best") return t("No move was better, on what the player could see then.");
  return method === "exact"
    ? t("This move keeps the result.")
    : t("A small loss, or one within the noise of the estimate.");
}

/** @param {Engine.MoveReview} entry */
export function reasonsFor(entry) {
  const { reasons, confidence, grade } = entry;
  if (!FAULTS.includes(grade)) return (betterTurn(entry) && reasonsList(reasons)) || note(assurance(entry));
  const sure =
    confidence &&
    t("Graded over the hands that fit the play: it is {chance} sure that this is a fault.", {
      chance: percent(confidence),
    });
  return [reasonsList(reasons), sure && note(sure)];
}

/** Every move, as its player could weigh it. @param {Engine.MoveReview} entry @param {number} seats */
export function optionsPart(entry, seats) {
  const { options, move: played, method, samples } = entry;
  const isExact = method === "exact";
  const rows = options.map(({ move, win, margin }) =>
    tableRow(
      [turnToken(turnOf(entry, move)), move === played && html("small", {}, " ", t("played"))],
      [
        [chanceBar(win), html("span", { class: "chance" }, chanceText(win, isExact))],
        margin === null ? "–" : marginText(margin),
      ],
      { class: move === played && "chosen" },
    ),
  );
  const basis = isExact
    ? t("Proved: every card could be worked out.")
    : t("On what this player could see. Estimated over {count} layouts of the unseen cards.", {
        count: number(samples),
      });
  return [
    rows.length > 0 && [headedTable("options", [t("Move"), t("Chances"), t("Margin")], rows), note(basis)],
    rows.length > 0 && seats > 2 && isExact && guaranteeNote(),
    bestLine(entry.line),
    lastDrawTable(entry.last_draw),
  ];
}

/**
 * All that is not beside the arrows. `lesson` leads to the principle that the reasons cite.
 * @param {Engine.Review} deal @param {number} step @param {Child} lesson
 */
export function detailsOf(deal, step, lesson) {
  const entry = deal.moves[step];
  const { comment } = deal.tricks.find((trick) => trick.moves.includes(step)) ?? {};
  const isFault = FAULTS.includes(entry.grade);
  const amount = lossText(entry, entry.loss_error ? 1 : 0) + (entry.loss_error ? noiseText(entry.loss_error) : "");
  const turns = deal.turning_point?.move === step;
  return [
    box("said-again", reasonsFor(entry)),
    lesson,
    isFault && html("p", {}, t("Winning chances given up: {amount}", { amount })),
    isFault && entry.supposed_hand.length > 0 && row(t("A likely hand:"), sorted(entry.supposed_hand).map(cardToken)),
    optionsPart(entry, deal.names.length),
    entry.open_cards && box("aside", turns && html("h3", {}, t("Turning point")), html("p", {}, entry.open_cards.text)),
    comment && html("blockquote", {}, comment),
  ];
}
