// Labelled controls, and the choice of rules that every screen offers.

import { html } from "./dom.js";
import { capitalised, t } from "../text/language.js";

const LONGEST_NAME = 30;
const LONGEST_SHORT_CHOICE = 15;

export function fields(...children) {
  return html("div", { class: "fields" }, children);
}

function field(label, control, wordy = false) {
  return html("label", { class: ["field", wordy && "wordy"] }, html("span", {}, label), control);
}

/** `choices` are [value, text], and the values may be of any type. */
export function menu(key, label, choices, value, onChange, disabled = false) {
  const option = ([choice, text]) => html("option", { value: String(choice), selected: choice === value }, text);
  const onchange = (event) => onChange(choices[event.target.selectedIndex][0]);
  const wordy = choices.some(([, text]) => text.length > LONGEST_SHORT_CHOICE);
  return field(label, html("select", { "data-key": key, onchange, disabled }, choices.map(option)), wordy);
}

export function nameField(key, label, value, placeholder, onChange) {
  const oninput = (event) => onChange(event.target.value.trim());
  return field(label, html("input", { "data-key": key, value, placeholder, maxlength: LONGEST_NAME, oninput }));
}

export function numberField(key, label, value, onChange) {
  const oninput = (event) => onChange(event.target.value.trim());
  return field(label, html("input", { "data-key": key, value, inputmode: "numeric", oninput }));
}

function optionLabel(option) {
  const labels = {
    variant: t("Variant"),
    quinte: t("Points for a quinte"),
    overtake: t("Must beat the lead"),
    repeat: t("Announce a suit again"),
    reply_fixes_trumps: t("In Mondoubleau, a reply may fix trumps"),
  };
  return labels[option] ?? option;
}

function valueLabel(value) {
  const labels = { classic: t("Classic"), trumps: t("In trumps"), always: t("Always"), false: t("No"), true: t("Yes") };
  return labels[value] ?? capitalised(String(value));
}

export function presetOf(rules, presets) {
  // An option that is off may be left out.
  const matches = (name) => Object.entries(rules).every(([key, value]) => value === (presets[name][key] ?? false));
  return Object.keys(presets).find(matches) ?? null;
}

export function defaultRules({ presets }) {
  return Object.values(presets)[0];
}

/** What depends on the number of players: one of the engine's `seatings`. */
export function seatingOf({ seatings }, players) {
  return seatings.find((seating) => seating.players === players) ?? seatings[0];
}

export function playersMenu({ seatings }, count, onChange, disabled = false) {
  const choices = seatings.map(({ players }) => [players, String(players)]);
  return menu("players", t("Number of players"), choices, count, onChange, disabled);
}

let optionsOpen = false;

/** `version` is the server's reply of that name, which lists the presets and the options. */
export function rulesFields({ presets, options }, rules, onChange) {
  const preset = presetOf(rules, presets);
  const names = Object.keys(presets).map((name) => [name, capitalised(name)]);
  const choices = preset ? names : [...names, [null, t("House rules")]];
  const optionMenu = ([option, values]) => {
    const labelled = values.map((value) => [value, valueLabel(value)]);
    return menu(option, optionLabel(option), labelled, rules[option] ?? values[0], (value) =>
      onChange({ ...rules, [option]: value }),
    );
  };
  return [
    menu("preset", t("Rules"), choices, preset, (name) => onChange(presets[name] ?? rules)),
    html(
      "details",
      { open: optionsOpen, ontoggle: (event) => (optionsOpen = event.target.open) },
      html("summary", {}, t("Rule options")),
      fields(Object.entries(options).map(optionMenu)),
    ),
  ];
}
