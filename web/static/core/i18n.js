import { pref, setPref } from "./prefs.js";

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
      one ? `${values[name]} ${values[name] === 1 ? one : many}` : String(values[name]),
    );
}
