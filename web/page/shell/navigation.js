// The ways from one screen to another. Screens know nothing else of each other.

/** @import {Doubts} from "../store/importer.js" */

import { keepHere } from "../store/preferences.js";

/**
 * @typedef {object} Screen
 * @property {Task} open Draws it, from what is kept. It is run again after a change of language.
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {() => unknown} [catchUp] Another tab may have changed what it shows.
 *
 * @typedef {object} Reviewing
 * @property {string[]} ids
 * @property {number | null} [only] The index of the one deal to review.
 * @property {Doubts} [doubts] The warnings of a record just read.
 * @property {number} [step] A move to open at, from its player's side.
 *
 * @typedef {object} Parcel What a screen is handed as it opens.
 * @property {Engine.Position} [position]
 * @property {File} [file]
 * @property {string} [drill] A theme or a principle, to train on.
 * @property {string} [principle] To open the guide at.
 */

/** @type {Parcel} */
let parcel = {};

/** @param {string} name @param {Parcel} handed */
export function goTo(name, handed = {}) {
  parcel = handed;
  if (location.hash === `#${name}`) dispatchEvent(new Event("hashchange"));
  else location.hash = name;
}

export function takeParcel() {
  const taken = parcel;
  parcel = {};
  return taken;
}

/** @param {Reviewing} reviewing */
export function openReview(reviewing) {
  keepHere("reviewing", reviewing);
  if (reviewing.step !== undefined) keepHere("place", {});
  goTo("review");
}

/** @param {string} id */
export function openGame(id) {
  keepHere("playing", id);
  keepHere("lobby", false);
  goTo("play");
}

/** @param {string} id */
export function openEntry(id) {
  keepHere("entering", id);
  keepHere("at-form", false);
  goTo("enter");
}

/** In Set up. @param {Engine.Position} position */
export function openAnalysis(position) {
  goTo("setup", { position });
}
