// The question that the entry of a deal is at, with the deck to answer it. Every control keeps its place throughout.

/** @import {Entry} from "../../store/deal.js" */
/** @import {Found} from "./entry.js" */
/** @import {Last} from "./transcript.js" */

import { splitMove, UNKNOWN } from "../../game/names.js";
import { phrase, t } from "../../text/language.js";
import { cardToken, moveToken } from "../../ui/cards.js";
import { announcementLabel, cardsOf, movesWith } from "../../ui/chooser.js";
import { button, html, toolbar } from "../../ui/dom.js";
import { palette } from "../../ui/palette.js";
import { answerAt } from "./entry.js";

/**
 * @typedef {object} Question
 * @property {Entry} entry
 * @property {string[]} names
 * @property {Found} asked
 * @property {boolean} editing Whether the slot already has its answer.
 * @property {Last | null} last
 * @property {(answer: string) => void} answer
 * @property {(made: boolean) => void} exchange
 * @property {(last: Last, move: string) => void} announce
 */

/** @param {Found} found @param {string[]} names */
export function questionText({ question, position }, names) {
  if (!question) return t("The deal is complete.");
  const values = { name: names[question.seat ?? 0], number: (question.trick ?? 0) + 1 };
  if (question.part === "turn_up") return t("Which card was turned up?");
  if (question.part === "hand") return t("Which cards was {name} dealt?", values);
  if (question.part === "draw") return t("Which card did {name} draw?", values);
  return position.trick.length
    ? t("Trick {number}: what did {name} reply?", values)
    : t("Trick {number}: what did {name} lead?", values);
}

/** @param {Question} view */
function remark({ entry, asked: { question, misfits, dealt }, editing }) {
  const noted = question && answerAt(entry, question);
  const what = noted && (noted === UNKNOWN ? cardToken(noted) : moveToken(noted));
  if (editing && noted) return phrase("Tap the card to put in place of {what}.", { what });
  if (noted) return html("b", {}, phrase("{what} no longer fits here.", { what }));
  if (misfits.length)
    return html("b", {}, t("Trick {number} has a call that no longer fits.", { number: misfits[0].trick + 1 }));
  if (question?.part !== "hand") return null;
  const count = dealt.filter(({ seat }) => seat === question.seat).length;
  return t("Card {number} of {count}", { number: (question.index ?? 0) + 1, count });
}

/**
 * A card goes in at one tap, and its announcement is offered afterwards: a hidden hand could nearly always make one.
 * @param {Question} view
 */
function announcements({ entry, last, announce }) {
  const move = last && answerAt(entry, last.slot);
  const { card } = splitMove(move ?? "");
  if (!last || !card) return html("div", { class: "amendments" });
  const ways = movesWith(
    card,
    last.offers.map((offer) => offer.move),
  );
  const toggles = ways.map((way) =>
    button(way, announcementLabel(way, last.offers), () => announce(last, way === move ? card : way), {
      "aria-pressed": way === move,
    }),
  );
  const attributes = { class: "toolbar amendments", role: "group", "aria-label": t("Announced with this card?") };
  return html(
    "div",
    attributes,
    ways.length > 0 && [html("span", {}, phrase("With {card}:", { card: cardToken(card) })), toggles],
  );
}

/** @param {Question} view */
export function questionParts(view) {
  const { entry, asked, names, answer } = view;
  const { question } = asked;
  const { part, choices = [] } = question ?? {};
  const exchanged = part === "move" && Boolean(answerAt(entry, { ...question, part: "exchange" }));
  const exchange = { disabled: !exchanged && !choices.includes("exchange"), "aria-pressed": exchanged };
  const forgotten = { disabled: part !== "hand" && part !== "draw", "data-repeats": part === "hand" };
  return [
    html(
      "div",
      { class: "question" },
      html("h2", {}, questionText(asked, names)),
      html("p", { class: "remark" }, remark(view)),
    ),
    palette({ cards: cardsOf(choices), choose: answer }),
    announcements(view),
    toolbar(
      button("exchange", t("Exchange"), () => view.exchange(!exchanged), exchange),
      button("chouine", "Chouine", () => answer("chouine"), { disabled: !choices.includes("chouine") }),
      button("forgotten", t("I do not know"), () => answer(UNKNOWN), forgotten),
    ),
  ];
}
