import { ApiError } from "../core/api.js";
import { h, render } from "../core/dom.js";
import { passphraseIn } from "../core/passphrase.js";
import { refresh, screenSignal } from "../core/router.js";
import { listsNewcomers, session, signUp, unnamed, updateProfile } from "../core/session.js";
import { action } from "./action.js";
import { openDialog } from "./dialog.js";
import { page } from "./page.js";
import { signInButtons } from "./signin.js";
import { t } from "./strings.js";
import { toast } from "./toast.js";

// A refusal can draw the screen afresh, and should not cost what was typed.
let draft = "";

/**
 * A form with one field, `nickname`, and a second where a newcomer needs the server's passphrase.
 * @param {string} button
 * @param {(nickname: string, passphrase?: string) => Promise<unknown>} submit
 * @param {object} [options]
 * @param {Record<string, string>} [options.wording] As for `explain`.
 * @param {boolean} [options.hasRoomCode]
 * @param {import("../core/dom.js").Child} [options.more] Fields of the caller's, above the button.
 */
export function nicknameForm(button, submit, { wording, hasRoomCode, more } = {}) {
  const needsPassphrase = !session.viewer && session.server.passphraseRequired && !hasRoomCode;
  // Not a password field: that would take no Korean, and hide a slip from somebody who types slowly.
  const passphrase = { name: "passphrase", autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const send = async (/** @type {HTMLFormElement} */ form) => {
    const typed = form.passphrase?.value;
    try {
      await submit(form.nickname.value, passphraseIn(typed ?? "") ?? typed);
    } catch (error) {
      // The door wants a passphrase after all, so the screen is drawn again with a field for it.
      if (error instanceof ApiError && error.code === "WRONG_PASSPHRASE" && !needsPassphrase && !hasRoomCode) refresh();
      throw error;
    }
    draft = "";
  };
  const field = h("input", {
    name: "nickname",
    value: draft || (unnamed() ? "" : session.viewer?.nickname),
    placeholder: t("nicknameExample"),
    autocomplete: "nickname",
    enterkeyhint: "go",
    oninput: (/** @type {any} */ event) => {
      draft = event.target.value;
    },
  });
  return h(
    "form.stack",
    { onsubmit: action(send, wording) },
    h("label.field", null, t("nicknameAsk"), field),
    needsPassphrase && h("label.field", null, t("passphrase"), h("input", passphrase)),
    more,
    h("button.primary.big", null, button),
    (!session.viewer || unnamed()) && h("p.muted.small-print", null, t(listsNewcomers() ? "listed" : "unlisted")),
  );
}

/**
 * Makes a guest, or says whose session was found in this browser instead. Resolves to whether it made one.
 * @param {() => Promise<boolean>} signUpSomehow
 */
export async function signUpOrNotice(signUpSomehow) {
  if (await signUpSomehow()) return true;
  toast(t("alreadyIn", { name: session.viewer?.nickname ?? "" }));
  return false;
}

/** @param {string} nickname */
export function takeName(nickname) {
  return updateProfile({ nickname, listed: listsNewcomers() });
}

/**
 * @param {string} nickname
 * @param {string} [passphrase]
 */
function signUpNamed(nickname, passphrase) {
  return signUpOrNotice(() => signUp({ nickname, passphrase, listed: listsNewcomers() }));
}

/**
 * Before something that others will see: asks somebody who has no name yet for one, and signs them up if need be.
 * @returns {Promise<boolean>} False when they close the dialog instead.
 */
export function ensureName() {
  const named = () => Boolean(session.viewer) && !unnamed();
  /** @type {(nickname: string, passphrase?: string) => Promise<unknown>} */
  const name = (nickname, passphrase) => (session.viewer ? takeName(nickname) : signUpNamed(nickname, passphrase));
  return new Promise((resolve) => {
    if (named()) return resolve(true);
    const dialog = openDialog(t("nickname"), ({ close }) => {
      const form = nicknameForm(t("continueWithName"), (...typed) => name(...typed).then(close));
      return session.viewer ? form : waysIn(form);
    });
    // A sign-in from the dialog replaces the screen that asked, which then has nothing to go on with.
    const screen = screenSignal();
    dialog.signal.addEventListener("abort", () => resolve(named() && !screen.aborted));
  });
}

/**
 * Every way in that this server offers a signed-out visitor.
 * @param {import("../core/dom.js").Child} [guestForm] In place of the usual form, where guests are allowed.
 */
export function waysIn(guestForm) {
  const { guests, loginUrl } = session.server;
  return [
    guests && (guestForm ?? nicknameForm(t("start"), (...typed) => signUpNamed(...typed).then(refresh))),
    !guests && !loginUrl && h("p.note", null, t("membersOnly")),
    signInButtons(),
  ];
}

/**
 * For a screen that needs a member. With nobody signed in it shows the ways in and returns false;
 * the screen is shown again after one is taken.
 * @param {HTMLElement} root
 * @param {boolean} [forAnybody] A newcomer can use it too, since it shows nobody's room or album.
 */
export function requireViewer(root, forAnybody) {
  if (session.viewer) return true;
  const why = forAnybody ? session.server.passphraseRequired && t("passphraseWhy") : t("signInWhy");
  const heading = [h("h1", null, t("signInFirst")), why && h("p.muted", null, why)];
  render(root, page(h("section.card.stack.narrow", null, heading, waysIn())));
  return false;
}
