import { ApiError } from "../core/api.js";
import { h, render } from "../core/dom.js";
import { hasScreen, navigate } from "../core/router.js";
import { session, signIn } from "../core/session.js";
import { action } from "../ui/action.js";
import { loading, noticePage } from "../ui/page.js";
import { t as common } from "../ui/strings.js";
import { t } from "./strings.js";

/** Where the link leads. Anyone can write a link, so only this client's own screens count. */
function destination() {
  const next = new URLSearchParams(location.search).get("next") ?? "/";
  return /^\/(?![/\\])[!-~]*$/.test(next) && hasScreen(new URL(next, location.origin).pathname) ? next : "/";
}

/** @param {import("../core/router.js").ScreenContext} context */
export async function show({ root, param: code, signal }) {
  const next = destination();
  const { viewer } = session;
  const goOn = viewer && h("a.button", { href: next }, t("goOn", { name: viewer.nickname }));
  const redeem = async () => {
    try {
      await signIn(code);
      if (!signal.aborted) navigate(next, { replace: true });
    } catch (error) {
      if (!(error instanceof ApiError) || !["NOT_FOUND", "INVALID_INPUT"].includes(error.code)) throw error;
      render(root, noticePage(t("signInFailed"), common("badSignIn"), goOn));
    }
  };
  // A guest has no way back into their seats, so a link never replaces one unasked.
  if (viewer?.guest) {
    const use = h("button.primary", { onclick: action(redeem) }, t("useLink"));
    return render(root, noticePage(t("switchTitle"), t("switchText", { name: viewer.nickname }), use));
  }
  render(root, loading());
  await redeem();
}
