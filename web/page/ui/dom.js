// Building elements. Strings only ever become text nodes, so no name or comment can turn into markup.

import { listen } from "./reuse.js";

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "selected"]);
export const PRIMARY = { class: "button primary" };

/** @type {(children: unknown) => (Node | string)[]} */
function present(children) {
  if (Array.isArray(children)) return children.flatMap(present);
  if (children == null || typeof children === "boolean") return [];
  return [children instanceof Node ? children : String(children)];
}

/** @type {<Made extends HTMLElement | SVGElement>(element: Made, attributes: Attributes, children: Child) => Made} */
function fill(element, attributes, children) {
  element.append(...present(children));
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (name.startsWith("on")) listen(element, name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (name === "class") element.setAttribute(name, present(value).join(" "));
    else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/** @param {Child} kind Its classes. @param {Child[]} children */
export function box(kind, ...children) {
  return html("div", { class: kind }, children);
}

/**
 * `key` names a control across redraws, so that it keeps the keyboard's focus.
 * @type {(key: string, label: Child, onclick: (() => unknown) | null, attributes?: Attributes) => HTMLButtonElement}
 */
export function button(key, label, onclick, attributes = {}) {
  return html("button", { type: "button", class: "button", "data-key": key, onclick, ...attributes }, label);
}

/** @param {Child} title @param {Child[]} children */
export function panel(title, ...children) {
  return html("section", { class: "panel" }, title && html("h2", {}, title), children);
}

/** @param {Child[]} children */
export function row(...children) {
  return box("row", children);
}

/** A row of equal cells, whose controls stay where they are whatever they say. @param {Child[]} children */
export function toolbar(...children) {
  return box("toolbar", children);
}

/** A toolbar whose first button gets the focus when the control that had it is gone. @param {Child[]} children */
export function focusBar(...children) {
  return html("div", { class: "toolbar", "data-focus": true }, children);
}

/** @param {Child[]} children */
export function note(...children) {
  return html("p", { class: "note" }, children);
}

/** @param {Child[]} children */
export function warning(...children) {
  return html("p", { class: "warning" }, children);
}

/**
 * A part that scrolls by itself. It stays where it was across redraws for as long as its `key` does.
 * @param {Child} kind @param {string} key @param {Child[]} children
 */
export function scroller(kind, key, ...children) {
  return html("div", { class: ["scroller", kind], "data-scroll": key, tabindex: 0 }, children);
}

/** A name is cut short if need be, and never broken. @param {string} name */
export function nameElement(name) {
  return html("bdi", { class: "name", title: name }, name);
}

/**
 * A column for each seat, under its name or another element.
 * @type {(heads: Child[], corner: Child, lines: ({label: Child, cells: Child[],
 *   kind?: string} | false)[]) => HTMLElement}
 */
export function seatTable(heads, corner, lines) {
  const names = heads.map((name) => html("th", { scope: "col" }, typeof name === "string" ? nameElement(name) : name));
  const top = html("tr", {}, corner ? html("th", { scope: "col" }, corner) : html("td"), names);
  const body = lines.map((line) => line && tableRow(line.label, line.cells, { class: line.kind }));
  const kind = ["by-seat", heads.length > 2 && "crowded"];
  return html("table", { class: kind }, html("thead", {}, top), html("tbody", {}, body));
}

/** @type {(label: Child, cells: Child[], attributes?: Attributes) => HTMLElement} */
export function tableRow(label, cells, attributes = {}) {
  const data = cells.map((cell) => html("td", {}, cell));
  return html("tr", attributes, html("th", { scope: "row" }, label), data);
}

/** @param {string} kind @param {Child[]} heads @param {HTMLElement[]} rows */
export function headedTable(kind, heads, rows) {
  const top = heads.map((head) => html("th", { scope: "col" }, head));
  return html("table", { class: kind }, html("thead", {}, html("tr", {}, top)), html("tbody", {}, rows));
}

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export function within(root, selector) {
  return [...root.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

const focusLost = new WeakSet();

/** Replace the content of `root`. @param {HTMLElement} root @param {Child[]} children */
export function redraw(root, ...children) {
  const scrolled = new Map(within(root, "[data-scroll]").map((part) => [part.dataset.scroll, part.scrollTop]));
  keepingFocus(root, () => root.replaceChildren(...present(children)));
  for (const part of within(root, "[data-scroll]")) {
    if (scrolled.get(part.dataset.scroll)) part.scrollTop = scrolled.get(part.dataset.scroll) ?? 0;
  }
}

/**
 * If the focused control is gone after the change, the first in a `data-focus` group takes over.
 * @param {HTMLElement} root @param {() => void} change
 */
export function keepingFocus(root, change) {
  const active = document.activeElement;
  const hadFocus = root.contains(active) || (active === document.body && focusLost.has(root));
  change();
  focusLost.delete(root);
  if (!hadFocus || (active !== root && active === document.activeElement && root.contains(active))) return;
  const [heir] = [
    ...within(root, `[data-key="${CSS.escape(active?.getAttribute("data-key") ?? "")}"]:not(:disabled)`),
    ...within(root, "[data-focus] button:enabled"),
  ];
  if (heir) heir.focus({ preventScroll: true });
  else focusLost.add(root);
}

/** A part of index.html. @param {string} id */
export function fixture(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Tell a screen reader what has just happened. @param {string | null | undefined} text */
export function speak(text) {
  fixture("spoken").textContent = text ?? "";
}

/**
 * Let the arrow keys move among the buttons of a group, whose `cells` may not all be buttons: for its `keydown`.
 * @param {KeyboardEvent} event
 */
export function arrowKeys(event, columns = 1, cells = "button") {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  const buttons = within(/** @type {HTMLElement} */ (event.currentTarget), cells);
  let index = buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + step;
  while (buttons[index]?.matches(":not(:enabled)")) index += Math.sign(step);
  buttons[index]?.focus();
  event.preventDefault();
  event.stopPropagation();
}
