// All that has been entered of a deal, the latest first. Any of it can be tapped and changed.

import { cardToken, moveToken } from "../../ui/cards.js";
import { button, html, nameElement, note, panel, seatTable } from "../../ui/dom.js";
import { t } from "../../text/language.js";
import { cardName, moveName, turnsFrom } from "../../game/names.js";
import { winnerMark } from "../../ui/tricks.js";
import { answerAt } from "./entry.js";

const keyOf = ({ part, seat, index, trick }) =>
  ["note", part, trick ?? index, seat].filter((it) => it !== undefined).join("-");

/** Whether play has come as far as a slot. Later notes wait until the question before them is answered. */
function isReached({ question, tricks, position }, { part, trick, seat }) {
  const reached = tricks[trick];
  if (!reached) return false;
  const order = (other) => turnsFrom(reached.winner ?? reached.leader, other, position.hands.length);
  if (reached.winner === null) return part === "move" && order(seat) <= position.trick.length;
  const drawsLater = part === "draw" && question?.part === "draw" && question.trick === trick;
  return !drawsLater || order(seat) <= order(question.seat);
}

/** `found` is what `examine` made of the entry. `edit` takes a slot, or `details` for the names and the leader. */
export function notesPanel(entry, found, { names, editing, edit }) {
  const misfit = (slot, ...parts) =>
    found.misfits.some(({ trick, seat, part }) => trick === slot.trick && seat === slot.seat && parts.includes(part));
  const chip = (slot, content, label, { key = keyOf(slot), unfit = false } = {}) =>
    button(key, content, () => edit(slot), {
      class: ["chip", unfit && "misfit"],
      "aria-label": unfit ? t("{what}, which no longer fits", { what: label }) : label,
      "aria-pressed": editing !== null && keyOf(editing) === keyOf(slot),
      disabled: "trick" in slot && !isReached(found, slot),
    });

  const cell = ({ exchange, move, draw }, trick, seat) => {
    const [played, drawn] = ["move", "draw"].map((part) => ({ part, trick, seat }));
    const given = found.tricks[trick]?.given[seat];
    const exchanged = { key: `note-exchange-${trick}-${seat}`, unfit: misfit(played, "exchange") };
    const drawLabel = (card) => t("Draws {card}", { card: cardName(card) });
    return html(
      "div",
      { class: "chips" },
      found.tricks[trick]?.winner === seat && winnerMark(),
      exchange && chip(played, moveToken("exchange"), moveName("exchange"), exchanged),
      move && chip(played, moveToken(move), moveName(move), { unfit: misfit(played, "move", "announcement") }),
      given && html("span", { class: "chip given" }, "+", cardToken(given)),
      !given &&
        draw &&
        entry.known.includes(seat) &&
        chip(drawn, ["+", cardToken(draw)], drawLabel(draw), { unfit: misfit(drawn, "draw") }),
    );
  };
  const tricks = entry.notes.flatMap((turns, trick) =>
    turns.some(({ exchange, move }) => exchange || move)
      ? [{ label: trick + 1, cells: turns.map((turn, seat) => cell(turn, trick, seat)) }]
      : [],
  );

  const dealt = (wanted) =>
    found.dealt
      .filter((slot) => wanted(slot) && answerAt(entry, slot))
      .map((slot) => chip(slot, cardToken(answerAt(entry, slot)), cardName(answerAt(entry, slot))));
  const line = (label, chips) =>
    chips.length > 0 && html("div", { class: "chips" }, html("span", { class: "label" }, label), chips);
  const details = (key, name) => button(key, nameElement(name), () => edit("details"), { class: "chip worded" });
  const heads = names.map((name, seat) => details(`note-name-${seat}`, name));
  return panel(
    t("The deal so far"),
    note(t("Tap anything to change it: the later play is kept. A draw is marked +.")),
    html("div", { class: "notes" }, seatTable(heads, t("Trick"), tricks.reverse())),
    line(t("Who led first"), [details("note-leader", names[entry.leader])]),
    line(
      t("Turn-up"),
      dealt(({ part }) => part === "turn_up"),
    ),
    entry.known.map((seat) =>
      line(
        t("Hand of {name}", { name: names[seat] }),
        dealt((slot) => slot.seat === seat),
      ),
    ),
  );
}
