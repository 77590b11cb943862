// English and French. The English text is the key, and the document's `lang` chooses.

import { FRENCH } from "./french.js";

/** @type {Record<string, string>} */
const CATALOGUE = FRENCH;

export function language() {
  return document.documentElement.lang === "fr" ? "fr" : "en";
}

/**
 * The message as a list of pieces, for values that are elements. `one|many` chooses by the value `count`.
 * @type {(message: string, values?: Record<string, Child>) => Child[]}
 */
export function phrase(message, values = {}) {
  const [one, many] = (language() === "fr" ? (CATALOGUE[message] ?? message) : message).split("|");
  const text = many && new Intl.PluralRules(language()).select(Number(values.count)) !== "one" ? many : one;
  const fill = (/** @type {string} */ key) => (key === "count" && many ? number(Number(values.count)) : values[key]);
  return text.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? fill(piece) : piece));
}

/** @type {(message: string, values?: Record<string, string | number | null>) => string} */
export function t(message, values) {
  return phrase(message, values).join("");
}

/** @type {(value: number, digits?: number, options?: Intl.NumberFormatOptions) => string} */
export function number(value, digits = 0, options = {}) {
  // Rounded to even, two shares of a whole still add up to it.
  const format = /** @type {const} */ ({
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    roundingMode: "halfEven",
  });
  const text = value.toLocaleString(language(), { ...format, ...options });
  return text.replace("-", /[1-9]/.test(text) ? "−" : ""); // Firefox 115 refuses the option that drops the sign of −0
}

/** @param {number} value */
export function signed(value, digits = 0) {
  return number(value, digits, { signDisplay: "exceptZero" });
}

/** @param {number} chance */
export function percent(chance, digits = 0) {
  return number(chance, digits, { style: "percent" });
}

/** @param {number} chance */
export function signedPercent(chance, digits = 0) {
  return number(chance, digits, { style: "percent", signDisplay: "exceptZero" });
}

/** For dates, which the British and the Americans write in different orders. */
export function locale() {
  return navigator.languages.find((tag) => new RegExp(`^${language()}-[A-Z]{2}$`).test(tag)) ?? language();
}

/** @type {(date: string | number, style?: "short" | "medium" | "long" | "full") => string} */
export function dayText(date, style = "long") {
  return new Date(date).toLocaleDateString(locale(), { dateStyle: style });
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For comparing names: without case, accents or the kind of hyphen. @param {string} text */
export function folded(text) {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/[\s\p{Pd}'’]+/gu, " ").trim();
}
