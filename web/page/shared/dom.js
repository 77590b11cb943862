// Building elements. Strings only ever become text nodes, so no name or comment can turn into markup.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "selected"]);

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

function fill(element, attributes, children) {
  element.append(...present(children));
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "class") element.setAttribute(name, present([value]).join(" "));
    else if (PROPERTIES.has(name)) element[name] = value;
    else if (name.startsWith("aria-") || typeof value !== "boolean") element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/** `key` names a control across redraws, so that it keeps the keyboard's focus. */
export function button(key, label, onclick, attributes = {}) {
  return html("button", { type: "button", class: "button", "data-key": key, onclick, ...attributes }, label);
}

export function panel(title, ...children) {
  return html("section", { class: "panel" }, title && html("h2", {}, title), children);
}

export function row(...children) {
  return html("div", { class: "row" }, children);
}

/** A row of equal cells, whose controls stay where they are whatever they say. */
export function toolbar(...children) {
  return html("div", { class: "toolbar" }, children);
}

/** A name is cut short if need be, and never broken. */
export function nameElement(name) {
  return html("bdi", { class: "name", title: name }, name);
}

/** A column for each seat, under its name or another element. A line has a `label`, `cells` and maybe a `kind`. */
export function seatTable(heads, corner, lines) {
  const head = (name) => html("th", { scope: "col" }, typeof name === "string" ? nameElement(name) : name);
  const line = ({ label, cells, kind }) =>
    html(
      "tr",
      { class: kind },
      html("th", { scope: "row" }, label),
      cells.map((cell) => html("td", {}, cell)),
    );
  const top = html("tr", {}, corner ? html("th", { scope: "col" }, corner) : html("td"), heads.map(head));
  const kind = ["by-seat", heads.length > 2 && "crowded"];
  return html("table", { class: kind }, html("thead", {}, top), html("tbody", {}, present(lines).map(line)));
}

export function note(...children) {
  return html("p", { class: "note" }, children);
}

const focusLost = new WeakSet();

/** Replace the content of `root`. If the focused control is gone, the first in a `data-focus` group takes over. */
export function redraw(root, ...children) {
  const active = document.activeElement;
  const hadFocus = root.contains(active) || (active === document.body && focusLost.has(root));
  root.replaceChildren(...present(children));
  focusLost.delete(root);
  if (!hadFocus) return;
  const heir =
    root.querySelector(`[data-key="${CSS.escape(active.dataset.key ?? "")}"]:not(:disabled)`) ??
    root.querySelector("[data-focus] button:enabled");
  if (heir) heir.focus({ preventScroll: true });
  else focusLost.add(root);
}

/** Tell a screen reader what has just happened. */
export function speak(text) {
  document.getElementById("spoken").textContent = text;
}

/** Let the arrow keys move among the buttons of a group, whose `cells` may not all be buttons: for its `keydown`. */
export function arrowKeys(event, columns = 1, cells = "button") {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll(cells)];
  let index = buttons.indexOf(event.target) + step;
  while (buttons[index]?.matches(":not(:enabled)")) index += Math.sign(step);
  buttons[index]?.focus();
  event.preventDefault();
  event.stopPropagation();
}
