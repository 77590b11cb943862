// The few sentences that are said without Python. The build takes them from Python's catalogue.

import { SENTENCES, SPELLING } from "./facts.js";

let language = "en";

export function speak(code) {
  language = code;
}

export function say(name, blanks = {}) {
  return SENTENCES[language][name].replace(/\{(\w+)\}/g, (_blank, key) => blanks[key]);
}

export const suitSymbol = (suit) => SPELLING.symbols[suit];
