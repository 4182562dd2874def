import { ApiError } from "../core/api.js";
import { hasScreen } from "../core/router.js";

/** @typedef {{ screen: string, code: string }} TypedCode A code, and the screen that takes it, if any. */

/** @type {Record<number, string>} By a code's length. No two are one apart, so a slip is never taken for another kind. */
const SCREENS = { 8: "join", 10: "seat", 12: "signin", 14: "album", 16: "place", 20: "recover" };

/**
 * Reads any of this server's codes or links, as it is typed or pasted with the sentence around it.
 * @param {string} typed
 * @returns {TypedCode}
 */
export function readCode(typed) {
  const text = typed.normalize("NFKC");
  // A slash can be doubled only before a host, which may have the name of a screen.
  for (const [, name, code] of text.matchAll(/(?:^|[^/])(?=\/([a-z]+)[/#]([\w-]+))/gi)) {
    const screen = name.toLowerCase();
    if (hasScreen(`/${screen}`)) return { screen, code };
  }
  const code = text.replace(/[^a-z\d]/gi, "");
  return { screen: SCREENS[code.length] ?? "", code };
}

/**
 * `readCode` for a form, which refuses what has the length of no code.
 * @param {string} typed
 */
export function requireCode(typed) {
  const read = readCode(typed);
  if (!read.screen) throw new ApiError("MALFORMED_CODE");
  return read;
}
