// Where a game against the computer is agreed.

/** @import {Settings} from "../../store/deal.js" */

import { keep, recall } from "../../store/preferences.js";
import { t } from "../../text/language.js";
import { cardElement } from "../../ui/cards.js";
import { box, button, focusBar, html, PRIMARY, panel } from "../../ui/dom.js";
import { defaultRules, fields, menu, nameField, playersMenu, rulesFields, seatingOf } from "../../ui/forms.js";
import { drawSheet } from "../../ui/layouts.js";
import { levelName } from "../../ui/levels.js";
import { rulesButton } from "../../ui/rules.js";

const FAN = ["AH", "10H", "KH", "QH", "JH"];
const PACES = [700, 350, 0];
let isUnfolded = false;

/** They may have come with a backup, so each is checked. @param {Engine.Version} version @returns {Settings} */
function savedSettings(version) {
  const saved = recall("settings", {});
  /** @type {<Value>(value: Value, choices: Value[]) => Value} */
  const among = (value, choices) => (choices.includes(value) ? value : choices[0]);
  const rules = Object.entries(version.options).map(([name, values]) => [name, among(saved.rules?.[name], values)]);
  return {
    name: String(saved.name ?? ""),
    level: among(saved.level, [3, ...version.levels.map(({ level }) => level)]),
    rules: { ...defaultRules(version), ...Object.fromEntries(rules) },
    parties: among(saved.parties, [1, 3, 5]),
    manches: among(saved.manches, [1, 2]),
    pace: among(saved.pace, PACES),
    players: seatingOf(version, saved.players).players,
  };
}

/** @param {Settings} settings */
function welcome({ rules, players }) {
  const fan = FAN.map((card, index) => cardElement(card, { "--lean": index - 2 }));
  const lesson = html("a", { class: "button", href: "#lesson", "data-key": "lesson" }, t("Learn to play"));
  return html(
    "section",
    { class: "baize welcome" },
    html("div", { class: "fan", "aria-hidden": true }, fan),
    box("words", html("h2", {}, "La Chouine"), box("row", lesson, rulesButton(rules, players))),
  );
}

/**
 * `resume` is null where there is no game to go back to.
 * @param {HTMLElement} root @param {Engine.Version} version
 * @param {{draw: () => void, start: (settings: Settings) => void, resume: (() => void) | null,
 *   reminder: Child}} actions
 */
export function drawLobby(root, version, { draw, start, resume, reminder }) {
  const settings = savedSettings(version);
  const most = seatingOf(version, settings.players).manches;
  const agreed = () => ({ ...settings, manches: settings.parties > 1 ? Math.min(settings.manches, most) : 1 });
  const remember = (/** @type {Partial<Settings>} */ changes) => keep("settings", Object.assign(settings, changes));
  const setter = (/** @type {keyof Settings} */ key) => (/** @type {unknown} */ value) => {
    remember({ [key]: value });
    draw();
  };
  const levels = version.levels.map(({ level }) => [level, `${level} · ${levelName(level)}`]);
  const lengths = [t("One deal"), t("First to 3"), t("First to 5")].map((text, index) => [2 * index + 1, text]);
  const manches = [t("One manche"), t("Two manches and a belle")].map((text, index) => [index + 1, text]);
  const paces = [t("Leisurely"), t("Brisk"), t("No pauses")].map((text, index) => [PACES[index], text]);
  const ontoggle = (/** @type {Event} */ { target }) => {
    isUnfolded = target instanceof HTMLDetailsElement && target.open;
  };
  const further = fields(
    menu("manches", t("Match"), manches, agreed().manches, setter("manches"), settings.parties === 1 || most === 1),
    menu("pace", t("Pace"), paces, settings.pace, setter("pace")),
    rulesFields(version, settings.rules, setter("rules")),
  );
  const form = panel(
    null,
    fields(
      menu("level", t("Opponent"), levels, settings.level, setter("level")),
      menu("parties", t("Length"), lengths, settings.parties, setter("parties")),
      playersMenu(version, settings.players, setter("players")),
      nameField("name", t("Your name"), settings.name, t("Optional"), (/** @type {string} */ name) =>
        remember({ name }),
      ),
    ),
    html(
      "details",
      { open: isUnfolded, ontoggle },
      html("summary", { "data-key": "options" }, t("Rules and pace")),
      further,
    ),
  );
  const foot = focusBar(
    button("start", t("Deal the cards"), () => start(agreed()), PRIMARY),
    resume && button("resume", t("Back to the game"), resume),
  );
  drawSheet(root, { kind: "lobby", head: reminder, body: [welcome(settings), form], foot });
}
