// The two shapes of a screen. Neither is ever larger than the window: what is long scrolls inside its own part.

import { box, button, html, keepingFocus, redraw, scroller, within } from "./dom.js";
import { touchUp } from "./reuse.js";

/** The stages whose drawer is open. A wide window shows it all the time. @type {Set<string>} */
const opened = new Set();

/**
 * A table with its controls. On a phone the menu gives way to it, and in a `game` it does so everywhere.
 * The `dock` holds what is needed now, and the `drawer` all the rest.
 * @param {HTMLElement} root
 * @param {{kind: string, bar: Child, felt: Child, dock: Child, drawer?: Child, game?: boolean}} parts
 */
export function drawStage(root, { kind, bar, felt, dock, drawer, game = false }) {
  root.dataset.layout = game ? "game" : "stage";
  const parts = [
    html("header", { class: "bar" }, bar),
    box("felt", felt),
    html("section", { class: "dock panel" }, dock),
    drawer && box("drawer", drawer),
  ];
  const stage = box(["stage", kind, opened.has(kind) && drawer && "open", !drawer && "bare"], parts);
  if (game) keepingFocus(root, () => touchUp(root, stage));
  else redraw(root, stage);
}

/**
 * Something to read or to fill in, between a `head` and a `foot` that stay in sight.
 * @param {HTMLElement} root
 * @param {{kind: string, head?: Child, body: Child, foot?: Child}} parts
 */
export function drawSheet(root, { kind, head, body, foot }) {
  root.dataset.layout = "sheet";
  const parts = [head && box("head", head), scroller("body", kind, body), foot && box("foot", foot)];
  redraw(root, box(["leaf", kind], parts));
}

/** @param {string} kind @param {boolean} isOpen */
export function setDrawer(kind, isOpen) {
  if (isOpen) opened.add(kind);
  else opened.delete(kind);
  for (const stage of within(document, `.stage.${kind}`)) stage.classList.toggle("open", isOpen);
  for (const toggle of within(document, `.stage.${kind} .drawer-toggle`))
    toggle.setAttribute("aria-expanded", String(isOpen));
}

/** @param {string} kind @param {string} label */
export function drawerButton(kind, label) {
  const attributes = { class: "button drawer-toggle", "aria-expanded": opened.has(kind) };
  return button("drawer", label, () => setDrawer(kind, !opened.has(kind)), attributes);
}

/** @param {Child[]} children */
export function barTitle(...children) {
  return html("h2", { class: "title" }, children);
}

/** The one sentence that a stage has to say. @param {"right" | "wrong" | null} tone @param {Child[]} children */
export function status(tone, ...children) {
  return html("p", { class: ["status", tone] }, html("span", {}, children));
}

/** @param {string} title @param {{value: number, max: number} | null} share */
export function progressBar(title, share = null) {
  const bar = html("progress", { "aria-label": title, max: share?.max });
  if (share) bar.value = share.value;
  return bar;
}

/**
 * A menu that needs no label beside it.
 * @type {<Value>(key: string, label: string, choices: [Value, string][], value: Value,
 *   choose: (value: Value) => void) => HTMLElement}
 */
export function picker(key, label, choices, value, choose) {
  const options = choices.map(([choice, text], index) =>
    html("option", { value: index, selected: choice === value }, text),
  );
  const select = html("select", { "data-key": key, "aria-label": label, title: label }, options);
  select.onchange = () => choose(choices[select.selectedIndex][0]);
  return select;
}
