// Line drawings for controls, in a box of 24.

import { button, svg } from "./dom.js";

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  redo: "M16 5l5 5-5 5M21 10H10a5 5 0 0 0 0 10h3",
  play: "M9 4h11v16H9zM9 6L3 8l4 12 2-.7M14.5 9l2 3-2 3-2-3z",
  train: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12v.01",
  progress: "M4 4v16h16M8 15l4-5 3 3 5-7",
  deals: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  guide: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}

/**
 * @type {(key: string, name: IconName, label: string, onclick: () => unknown, attributes?: Attributes) => HTMLElement}
 */
export function iconButton(key, name, label, onclick, attributes = {}) {
  return button(key, icon(name), onclick, { class: "button square", "aria-label": label, title: label, ...attributes });
}
