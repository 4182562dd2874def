import { ApiError, gql, query } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { hasScreen, navigate } from "../../core/router.js";
import { session } from "../../core/session.js";
import { action } from "../../ui/action.js";
import { explain } from "../../ui/errors.js";
import { withName } from "../../ui/long-name.js";
import { loading, noticePage } from "../../ui/page.js";
import { noWayBackNote } from "../../ui/recovery/code.js";
import { loginButton, redeem } from "../../ui/signin.js";
import { t as common } from "../../ui/strings.js";
import { t } from "./strings.js";

const LOGIN = gql`query($next: String) { server { loginUrl(next: $next) } }`;

/** Where the link leads. Anyone can write a link, so only this client's own screens count. */
function destination() {
  const next = new URLSearchParams(location.search).get("next") ?? "/";
  return /^\/(?![/\\])[!-~]*$/.test(next) && hasScreen(new URL(next, location.origin).pathname) ? next : "/";
}

/** @param {import("../../core/router.js").ScreenContext} context */
export function show(context) {
  return signInByLink(context, { screen: "signin", code: context.param });
}

/**
 * @param {import("../../core/router.js").ScreenContext} context
 * @param {import("../../ui/typed-code.js").TypedCode} typed
 */
export async function signInByLink({ root, signal }, typed) {
  const next = destination();
  const { viewer } = session;
  const goOn = viewer && withName("a.button", (values) => t("goOn", values), viewer.nickname, { href: next });
  const use = async () => {
    try {
      await redeem(typed, () => signal.aborted || navigate(next, { replace: true }));
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "NOT_FOUND") throw error;
      // The session's own way to the login would come back to this link, and not to where it leads.
      const login = loginButton((await query(LOGIN, { next })).server.loginUrl);
      const why = explain(error, { NOT_FOUND: login ? t("loginAgain") : common("badSignIn") });
      if (!signal.aborted) render(root, noticePage(t("signInFailed"), why, goOn, login));
    }
  };
  render(root, loading());
  if (!viewer?.guest) return use();
  // A guest has no password to come back with, so a link never replaces one unasked.
  const name = viewer.nickname;
  const text = [h("p.muted", null, t("switchText", { name })), await noWayBackNote(name)];
  render(root, noticePage(t("switchTitle"), text, h("button.primary", { onclick: action(use) }, t("useLink"))));
}
