import { pref, setPref } from "./prefs.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @returns {"en" | "ko"} */
export function language() {
  const wanted = pref("language") ?? navigator.languages.find((tag) => /^(ko|en)\b/.test(tag));
  return wanted?.startsWith("ko") ? "ko" : "en";
}

export function switchLanguage() {
  setPref("language", language() === "ko" ? "en" : "ko");
}

/**
 * Makes a feature's `t(key, values)` from pairs of English and Korean. In a text, `{name}` is a
 * value, and `{n|piece|pieces}` is the number with the noun that suits it.
 * @template {string} Key
 * @param {Record<Key, [english: string, korean: string]>} table
 * @returns {(key: Key, values?: Record<string, string | number>) => string}
 */
export function strings(table) {
  return (key, values = {}) =>
    table[key][language() === "ko" ? 1 : 0].replace(/\{(\w+)(?:\|(.+?)\|(.+?))?\}/g, (_, name, one, many) =>
      one ? `${values[name]} ${values[name] === 1 ? one : many}` : isolate(String(values[name])),
    );
}

/**
 * "20,000".
 * @param {number} count
 */
export function withCommas(count) {
  return count.toLocaleString(language());
}

/**
 * Keeps a name in Arabic or Hebrew letters from reordering the sentence around it.
 * @param {string} text
 */
export function isolate(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
