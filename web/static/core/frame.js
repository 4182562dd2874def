// In another site's iframe a browser does not send the session's cookie. There, and only there, the client
// keeps the token itself, in both places that a browser may keep for that pair of sites. With third-party
// cookies blocked, Chromium allows only a partitioned cookie, and older browsers have only localStorage.

import { pref, setPref } from "./prefs.js";

export const framed = window.parent !== window;

// The server never reads it. Cookies know no port, so the name has it.
const COOKIE = `jogak_frame${location.port}`;
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/**
 * The headers of a request, and the payload of a socket's `connection_init`.
 * @returns {Record<string, string>}
 */
export function credentials() {
  const token = framed && (pref("token") ?? document.cookie.match(`(?:^|; )${COOKIE}=(\\w+)`)?.[1]);
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** @param {string} token Empty for none. */
export function keepToken(token) {
  if (!framed) return;
  setPref("token", token);
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API is beyond the browser floor.
  document.cookie = `${COOKIE}=${token}; Path=/; Max-Age=${token ? COOKIE_SECONDS : 0}; SameSite=None; Secure; Partitioned`;
}
