// The table at one step of a reviewed deal, and the ways to step through it.

import { button, html, panel, svg } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { UNKNOWN, splitMove } from "../shared/names.js";
import { tableElement } from "../shared/table.js";

const SWIPE_PIXELS = 40;
const ARROWS = {
  first: "M5 4v12M15 4l-6 6 6 6",
  back: "M13 4l-6 6 6 6",
  next: "M7 4l6 6-6 6",
  last: "M15 4v12M5 4l6 6-6 6",
};

function seenBy(position, seat) {
  const hide = (cards, owner) => cards.map((card) => (position.shown[owner].includes(card) ? card : UNKNOWN));
  return { ...position, hands: position.hands.map((cards, owner) => (owner === seat ? cards : hide(cards, owner))) };
}

/** Those that were finished before move `step`. */
export function tricksBefore({ tricks }, step) {
  return tricks.filter(({ winner, moves }) => winner !== null && moves.at(-1) < step);
}

/** The table before move `step`. With a `viewer`, only what that seat could see; −1 is an onlooker. */
export function replayTable(deal, step, { viewer, ...view }) {
  const turn = deal.moves[step]?.player;
  const position = deal.positions[step];
  return tableElement({
    position: viewer === undefined ? position : seenBy(position, viewer),
    toDraw: deal.to_draw?.[step],
    names: deal.names,
    turn,
    previous: tricksBefore(deal, step).at(-1),
    ...view,
  });
}

export function swipeableTable(deal, state, goTo) {
  const { step, fair, player, covered } = state;
  const entry = deal.moves[step];
  const view = covered
    ? { viewer: player ?? -1 }
    : { viewer: fair ? entry?.player : undefined, marked: entry && splitMove(entry.move).card };
  const table = replayTable(deal, step, { ...view, bottom: player ?? 0 });
  let start = null;
  table.classList.add("swipeable");
  table.addEventListener("pointerdown", (event) => (start = event.clientX));
  table.addEventListener("pointerup", (event) => {
    const distance = event.clientX - (start ?? event.clientX);
    if (Math.abs(distance) > SWIPE_PIXELS) goTo(step - Math.sign(distance));
  });
  return table;
}

export function replayControls(deal, state, faults, goTo, update, more) {
  const { step, fair } = state;
  const last = deal.moves.length;
  const arrow = (key, label, target) => {
    const icon = svg("svg", { class: "arrow", viewBox: "0 0 20 20" }, svg("path", { d: ARROWS[key] }));
    const disabled = target === step || target < 0 || target > last;
    return button(key, icon, () => goTo(target), { "aria-label": label, title: label, disabled, "data-repeats": true });
  };
  const fault = faults.find((index) => index > step || state.covered) ?? faults[0];
  const steps = [
    arrow("first", t("Start of the deal"), 0),
    arrow("back", t("Previous move"), step - 1),
    arrow("next", t("Next move"), step + 1),
    arrow("last", t("End of the deal"), last),
  ];
  return panel(
    null,
    html(
      "div",
      { class: "toolbar stepper", "data-focus": true },
      steps,
      button("fault", t("Next fault"), () => goTo(fault), { disabled: fault === undefined, "data-repeats": true }),
      button("fair", t("Player's view"), () => update({ fair: !fair }), { "aria-pressed": fair }),
      more,
    ),
  );
}
