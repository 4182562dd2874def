// Taking one's seat along to another device, or out of a messenger's own browser or another site's iframe.

import { gql, mutate, REFUSAL } from "../core/api.js";
import { framed, keepsCookies } from "../core/credentials.js";
import { h } from "../core/dom.js";
import { addressWithPassphrase } from "../core/passphrase.js";
import { session } from "../core/session.js";
import { action } from "./action.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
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
    const { linkField, localOnlyNote, qrCode, spacedCode } = await import("./link.js");
    const { url, qr, code } = await signInLink();
    openDialog(
      t("otherDevice"),
      () => [
        h("p", null, t("otherDeviceHelp")),
        h("div.stack.centred", null, qrCode(qr), spacedCode(code)),
        linkField(t("signInLink"), url),
        h("p.muted", null, t("signInSecret")),
        localOnlyNote(),
      ],
      "plain.steady",
    );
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

/**
 * A note whose button gives a link to this page, for a window that has other cookies. It signs the viewer in there.
 * @param {string} text
 * @param {string} way The button's text.
 * @param {(url: string) => import("../core/dom.js").Child} help
 */
function wayOutNote(text, way, help) {
  const open = async () => {
    const { linkField } = await import("./link.js");
    const url = session.viewer ? (await signInLink()).url : addressWithPassphrase();
    openDialog(
      way,
      () => [help(url), linkField(t("link"), url), session.viewer && h("p.muted", null, t("signInSecret"))],
      "plain.steady",
    );
  };
  return h("div.note.in-app", null, h("p", null, text), h("button", { onclick: action(open) }, way));
}

/** Shown only where a sign-in may not last: in a messenger's browser, or in an iframe that is allowed no cookie. */
export function inAppNote() {
  if (/KAKAOTALK| Line\/|NAVER\(inapp|Instagram|FBAN|FBAV|MicroMessenger|; wv\)/i.test(navigator.userAgent)) {
    return wayOutNote(t("inApp"), t("openOutside"), (url) => {
      const href = outsideUrl(url);
      const handOver = href && h("a.button.primary", { href, target: "_self" }, t("openOutside"));
      return [handOver, h("p", null, t("openOutsideHelp"))];
    });
  }
  // The platform signs its own members in again.
  const mayBeGuest = session.viewer ? session.viewer.guest : session.server.guests;
  if (!framed || !mayBeGuest || keepsCookies()) return null;
  return wayOutNote(t("inFrame"), t("ownTab"), (href) =>
    h("a.button.primary", { href, target: "_blank" }, t("ownTab")),
  );
}
