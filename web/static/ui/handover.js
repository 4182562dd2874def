// Taking one's seat along to another device, or out of a messenger's own browser.

import { gql, mutate, REFUSAL } from "../core/api.js";
import { h } from "../core/dom.js";
import { addressWithPassphrase } from "../core/passphrase.js";
import { session } from "../core/session.js";
import { action } from "./action.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { linkField, localOnlyNote, qrCode, spacedCode } from "./link.js";
import { t } from "./strings.js";

const CREATE_SIGN_IN_LINK = gql`mutation($next: String) {
  createSignInLink(next: $next) { link { url qr code } ${REFUSAL} }
}`;

/** @returns {Promise<{ url: string, qr: string, code: string }>} */
export async function signInLink() {
  return (await mutate(CREATE_SIGN_IN_LINK, { next: location.pathname })).link;
}

export function otherDeviceButton() {
  const open = async () => {
    const { url, qr, code } = await signInLink();
    openDialog(t("otherDevice"), () => [
      h("p", null, t("otherDeviceHelp")),
      h("div.stack.centred", null, qrCode(qr), spacedCode(code)),
      linkField(t("signInLink"), url),
      h("p.muted", null, t("signInSecret")),
      localOnlyNote(),
    ]);
  };
  return h("button", { onclick: action(open) }, icon("phone"), t("otherDevice"));
}

/**
 * The address that makes this app hand `url` to the phone's browser, where there is one.
 * @param {string} url
 */
function outsideUrl(url) {
  const agent = navigator.userAgent;
  const target = new URL(url);
  if (/KAKAOTALK/i.test(agent)) return `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`;
  if (/ Line\//.test(agent)) {
    target.searchParams.set("openExternalBrowser", "1");
    return target.href;
  }
  if (!/Android/.test(agent)) return undefined;
  // Android takes the last # for the start of the intent, so the page's own fragment can come before it.
  const [scheme, rest] = target.href.split(/:(.*)/);
  return `intent:${rest}#Intent;scheme=${scheme};end`;
}

/** Shown only inside a messenger's browser, whose cookies the phone's own browser does not share. */
export function inAppNote() {
  if (!/KAKAOTALK| Line\/|NAVER\(inapp|Instagram|FBAN|FBAV|MicroMessenger|; wv\)/i.test(navigator.userAgent))
    return null;
  const open = async () => {
    const url = session.viewer ? (await signInLink()).url : addressWithPassphrase();
    const href = outsideUrl(url);
    openDialog(t("openOutside"), () => [
      href && h("a.button.primary", { href, target: "_self" }, t("openOutside")),
      h("p", null, t("openOutsideHelp")),
      linkField(t("link"), url),
      session.viewer && h("p.muted", null, t("signInSecret")),
    ]);
  };
  return h("div.note.in-app", null, h("p", null, t("inApp")), h("button", { onclick: action(open) }, t("openOutside")));
}
