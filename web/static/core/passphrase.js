// The link that the server prints has its passphrase as the fragment. The browser keeps it until
// somebody is signed in, so that a reload does not lose it.

import { pref, setPref } from "./prefs.js";

const FRAGMENT = "#passphrase=";

/**
 * The passphrase of a link, which may be pasted with a sentence around it.
 * @param {string} text
 */
export function passphraseIn(text) {
  return text.split(FRAGMENT)[1]?.match(/^[\w-]+/)?.[0];
}

export function keptPassphrase() {
  return pref("passphrase") || undefined;
}

/** @param {string} passphrase Empty for none. */
export function keepPassphrase(passphrase) {
  if (passphrase || keptPassphrase()) setPref("passphrase", passphrase);
}

/** Takes a passphrase out of the address bar, where it would be shared and bookmarked with the page. */
export function takePassphraseFromAddress() {
  const passphrase = passphraseIn(location.hash);
  if (!passphrase) return false;
  keepPassphrase(passphrase);
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** The page's address, for another browser that should get in as this one would. */
export function addressWithPassphrase() {
  const passphrase = keptPassphrase();
  return passphrase && !location.hash ? new URL(FRAGMENT + passphrase, location.href).href : location.href;
}
