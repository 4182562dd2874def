// Becoming somebody who already plays here: by a code from another device, or by the platform's login.

import { apiEvents } from "../core/api.js";
import { h } from "../core/dom.js";
import { navigate, refresh } from "../core/router.js";
import { session, signIn } from "../core/session.js";
import { action } from "./action.js";
import { t } from "./strings.js";

/** @import { TypedCode } from "./typed-code.js" */

/**
 * The props of a field for a code or a link.
 * @type {import("../core/dom.js").Props}
 */
export const CODE_FIELD = { name: "code", autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };

/** @param {TypedCode} typed */
export function signsIn({ screen }) {
  return screen === "signin" || screen === "recover";
}

/**
 * Signs in with a sign-in or recovery code, whoever was signed in before.
 * @param {TypedCode} typed
 * @param {() => unknown} goOn Shows the screen that comes next.
 */
export async function redeem({ screen, code }, goOn) {
  await signIn(code);
  goOn();
  // Afterwards, since leaving a screen closes its dialogs.
  if (screen === "recover") apiEvents.dispatchEvent(new Event("recovered"));
}

/**
 * Signs in with a code, and stays on this page.
 * @param {TypedCode} typed
 */
export async function signInHere(typed) {
  if (session.viewer?.guest) {
    // Those pages ask before they replace a guest.
    const [code, next] = [typed.code, location.pathname].map(encodeURIComponent);
    return navigate(typed.screen === "recover" ? `/recover?next=${next}#${code}` : `/signin/${code}?next=${next}`);
  }
  await redeem(typed, refresh);
}

/** The dialog loads when it is opened, which keeps the first screen small. */
export async function askForCode() {
  (await import("./code-dialog.js")).openCodeDialog();
}

/** The platform's login, for a visitor or a guest, where the server has one. */
export function loginButton(loginUrl = session.server.loginUrl) {
  const { guests } = session.server;
  if (!loginUrl || session.viewer?.guest === false) return null;
  return h(guests ? "a.button" : "a.button.primary.big", { href: loginUrl, target: "_self" }, t("login"));
}

/** For a visitor, or a guest who may really be somebody else. */
export function signInButtons() {
  if (session.viewer?.guest === false) return null;
  return [loginButton(), h("button.quiet", { onclick: action(askForCode) }, t("haveCode"))];
}
