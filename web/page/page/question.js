// The question that the entry of a deal is at, with the deck to answer it. Every control keeps its place throughout.

import { cardToken, moveToken } from "../shared/cards.js";
import { announcementLabel, cardlessLabel, cardsOf, movesWith } from "../shared/chooser.js";
import { button, html, panel, toolbar } from "../shared/dom.js";
import { phrase, t } from "../shared/language.js";
import { UNKNOWN, splitMove } from "../shared/names.js";
import { answerAt } from "./entry.js";
import { palette } from "./palette.js";

export function questionText({ question, position }, names) {
  if (!question) return t("The deal is complete.");
  const values = { name: names[question.seat], number: question.trick + 1 };
  const move = position.trick.length
    ? t("Trick {number}: what did {name} reply?", values)
    : t("Trick {number}: what did {name} lead?", values);
  return {
    turn_up: t("Which card was turned up?"),
    hand: t("Which cards was {name} dealt?", values),
    draw: t("Which card did {name} draw?", values),
    move,
  }[question.part];
}

function remark({ entry, asked, editing }) {
  const { question, misfits, dealt } = asked;
  const noted = question && answerAt(entry, question);
  const what = noted && (noted === UNKNOWN ? cardToken(noted) : moveToken(noted));
  if (editing && noted) return phrase("Tap the card to put in place of {what}.", { what });
  if (noted) return html("b", {}, phrase("{what} no longer fits here.", { what }));
  if (misfits.length)
    return html("b", {}, t("Trick {number} has a call that no longer fits.", { number: misfits[0].trick + 1 }));
  if (question?.part !== "hand") return null;
  const count = dealt.filter(({ seat }) => seat === question.seat).length;
  return t("Card {number} of {count}", { number: question.index + 1, count });
}

// A card goes in at one tap, and its announcement is offered afterwards: a hidden hand could nearly always make one.
function announcements({ entry, last, announce }) {
  const move = last && answerAt(entry, last.slot);
  const { card } = splitMove(move ?? "");
  const ways = card
    ? movesWith(
        card,
        last.offers.map((offer) => offer.move),
      )
    : [];
  const toggle = (way) =>
    button(way, announcementLabel(way, last.offers), () => announce(last, way === move ? card : way), {
      "aria-pressed": way === move,
    });
  const label = ways.length > 0 && t("Announced with this card?");
  return html(
    "div",
    { class: "toolbar amendments", ...(label && { role: "group", "aria-label": label }) },
    label && [html("span", {}, phrase("With {card}:", { card: cardToken(card) })), ways.map(toggle)],
  );
}

/**
 * view.entry, view.names
 * view.asked     what `examine` gave for the slot in question
 * view.editing   whether that slot already has its answer
 * view.last      the slot whose announcement can be changed, and its `offers`
 * view.answer(move or card), view.exchange(made), view.announce(last, move)
 * view.history   the buttons Undo and Redo; view.footer, those of the last row
 */
export function questionPanel(view) {
  const { entry, asked, names, answer } = view;
  const { part, choices = [] } = asked.question ?? {};
  const exchanged = part === "move" && Boolean(answerAt(entry, { ...asked.question, part: "exchange" }));
  const exchange = { disabled: !exchanged && !choices.includes("exchange"), "aria-pressed": exchanged };
  const sheet = panel(
    questionText(asked, names),
    html("p", { class: "remark" }, html("span", {}, remark(view))),
    palette({ cards: cardsOf(choices), choose: answer }),
    announcements(view),
    toolbar(
      button("exchange", cardlessLabel("exchange"), () => view.exchange(!exchanged), exchange),
      button("chouine", cardlessLabel("chouine"), () => answer("chouine"), { disabled: !choices.includes("chouine") }),
      button("forgotten", t("I do not know"), () => answer(UNKNOWN), {
        disabled: part !== "hand" && part !== "draw",
        "data-repeats": part === "hand",
      }),
    ),
    toolbar(view.history),
    html("div", { class: "toolbar", "data-focus": true }, view.footer),
  );
  sheet.classList.add("question");
  return sheet;
}
