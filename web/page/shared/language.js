// English and French. The English text is the key, and the document's `lang` chooses.

import { FRENCH } from "./french.js";

export function language() {
  return document.documentElement.lang === "fr" ? "fr" : "en";
}

/** The message as a list of pieces, for values that are elements. */
export function phrase(message, values = {}) {
  const text = language() === "fr" ? (FRENCH[message] ?? message) : message;
  return text.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? values[piece] : piece));
}

export function t(message, values) {
  return phrase(message, values).join("");
}

export function number(value, digits = 0, options = {}) {
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: "negative", ...options };
  return new Intl.NumberFormat(language(), format).format(value).replace("-", "−");
}

export function signed(value, digits = 0) {
  return number(value, digits, { signDisplay: "exceptZero" });
}

export function percent(chance, digits = 0) {
  return number(chance, digits, { style: "percent" });
}

export function signedPercent(chance, digits = 0) {
  return number(chance, digits, { style: "percent", signDisplay: "exceptZero" });
}

export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
