// Where a game against the computer is agreed.

import { cardElement } from "../shared/cards.js";
import { button, html, panel } from "../shared/dom.js";
import { capitalised, t } from "../shared/language.js";
import { defaultRules, fields, menu, nameField, playersMenu, rulesFields, seatingOf } from "./forms.js";
import { rulesButton } from "./rules.js";
import { keep, recall } from "./storage.js";

const FAN = ["AH", "10H", "KH", "QH", "JH"];

function savedSettings(version) {
  return recall("settings", { name: "", level: 3, rules: defaultRules(version), parties: 1, manches: 1, pace: 700 });
}

export function levelName({ levels }, level) {
  const { name } = levels.find((entry) => entry.level === level);
  const names = {
    beginner: t("Beginner"),
    casual: t("Casual"),
    club: t("Club"),
    expert: t("Expert"),
    champion: t("Champion"),
  };
  return `${level} · ${names[name] ?? capitalised(name)}`;
}

function welcome() {
  return html(
    "section",
    { class: "table welcome" },
    html(
      "div",
      { class: "hand", "aria-hidden": true },
      FAN.map((card, index) => cardElement(card, { "--lean": index - 2 })),
    ),
    html("h2", {}, t("Take a seat")),
    html("p", {}, t("Play against the computer, then see what was skill and what was luck.")),
  );
}

/** `resume` is null where there is no game to go back to. */
export function lobby(version, { draw, start, resume }) {
  const settings = savedSettings(version);
  const seating = seatingOf(version, settings.players);
  const agreed = () => ({ ...settings, manches: Math.min(settings.manches, seating.manches) });
  const remember = (changes) => keep("settings", Object.assign(settings, changes));
  const change = (changes) => {
    remember(changes);
    draw();
  };
  const levels = version.levels.map(({ level }) => [level, levelName(version, level)]);
  const lengths = [
    [1, t("One deal")],
    [3, t("First to 3 deals")],
    [5, t("First to 5 deals")],
  ];
  const manches = [
    [1, t("One manche")],
    [2, t("Two manches and a belle")],
  ];
  const paces = [
    [700, t("Leisurely")],
    [350, t("Brisk")],
    [0, t("No pauses")],
  ];
  const form = panel(
    t("New game"),
    fields(
      nameField("name", t("Your name"), settings.name, t("Player"), (name) => remember({ name })),
      playersMenu(version, seating.players, (players) => change({ players })),
      menu("level", t("Opponent"), levels, settings.level, (level) => change({ level })),
      menu("pace", t("Pace"), paces, settings.pace, (pace) => change({ pace })),
      menu("parties", t("Length"), lengths, settings.parties, (parties) => change({ parties })),
      menu(
        "manches",
        t("Match"),
        manches,
        agreed().manches,
        (count) => change({ manches: count }),
        settings.parties === 1 || seating.manches === 1,
      ),
      rulesFields(version, settings.rules, (rules) => change({ rules })),
    ),
    html(
      "div",
      { class: "toolbar", "data-focus": true },
      button("start", t("Deal the cards"), () => start(agreed()), { class: "button primary" }),
      resume && button("resume", t("Back to the game"), resume),
      rulesButton(settings.rules, seating.players),
    ),
  );
  return html("div", { class: "columns lobby" }, welcome(), form);
}
