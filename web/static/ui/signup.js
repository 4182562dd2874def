import { h, render } from "../core/dom.js";
import { refresh } from "../core/router.js";
import { session, signIn, signUp, unnamed } from "../core/session.js";
import { action } from "./action.js";
import { openDialog } from "./dialog.js";
import { page } from "./page.js";
import { t } from "./strings.js";

// Switching the language draws the screen afresh, and should not cost what was typed.
let draft = "";

/**
 * A form with one field, `nickname`.
 * @param {string} button
 * @param {(nickname: string) => Promise<unknown>} submit
 * @param {Record<string, string>} [wording] As for `explain`.
 */
export function nicknameForm(button, submit, wording) {
  const send = async (/** @type {HTMLFormElement} */ form) => {
    await submit(form.nickname.value);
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
    h("button.primary.big", null, button),
  );
}

function askForCode() {
  const submit = async (/** @type {HTMLFormElement} */ form) => {
    await signIn(form.code.value);
    refresh();
  };
  const wording = { NOT_FOUND: t("badSignIn"), INVALID_INPUT: t("badSignIn") };
  const field = {
    name: "code",
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  openDialog(t("codeTitle"), () =>
    h(
      "form.stack",
      { onsubmit: action(submit, wording) },
      h("p", null, t("codeHelp")),
      h("label.field", null, t("code"), h("input", field)),
      h("button.primary", null, t("continue")),
    ),
  );
}

/**
 * Every way in that this server offers a signed-out visitor.
 * @param {string} [button]
 * @param {() => unknown} [then] Runs once a guest has signed up.
 */
export function waysIn(button = t("start"), then = refresh) {
  const { guests, loginUrl } = session.server;
  const submit = async (/** @type {string} */ nickname) => {
    await signUp(nickname);
    await then();
  };
  return [
    guests && nicknameForm(button, submit),
    loginUrl && h(guests ? "a.button" : "a.button.primary.big", { href: loginUrl, target: "_self" }, t("login")),
    !guests && !loginUrl && h("p.note", null, t("membersOnly")),
    h("button.quiet", { onclick: askForCode }, t("haveCode")),
  ];
}

/**
 * For a screen that needs a member. With nobody signed in it shows the ways in and returns false;
 * the screen is shown again after one is taken.
 * @param {HTMLElement} root
 */
export function requireViewer(root) {
  if (session.viewer) return true;
  const heading = [h("h1", null, t("signInFirst")), h("p.muted", null, t("signInWhy"))];
  render(root, page(h("section.card.stack.narrow", null, heading, waysIn())));
  return false;
}
