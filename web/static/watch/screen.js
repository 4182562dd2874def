import { gql, query } from "../core/api.js";
import { h, render } from "../core/dom.js";
import { setTitle } from "../core/router.js";
import { closeReplay } from "../replay/button.js";
import { keepAwake } from "../ui/awake.js";
import { loading, noticePage } from "../ui/page.js";
import { watchParty } from "./party.js";
import { t } from "./strings.js";

/**
 * @typedef {object} Watching
 * @property {HTMLElement} root
 * @property {string} token
 * @property {AbortSignal} signal Aborts when the screen is left, or the link has ended.
 * @property {() => void} gone Shows that the link has ended.
 */

const IS_JIGSAW = gql`query($token: String!) { watchJigsaw(token: $token) { version } }`;

export const styles = ["game/game.css", "watch/watch.css"];

/** @param {import("../core/router.js").ScreenContext} context */
export async function show({ root, param: token, signal: leaving }) {
  const present = new AbortController();
  const { signal } = present;
  leaving.addEventListener("abort", () => present.abort());
  const gone = () => {
    present.abort();
    closeReplay();
    setTitle();
    render(root, noticePage(t("gone"), t("goneWhy"), h("a.button.primary", { href: "/tv" }, t("another"))));
  };
  keepAwake(signal);
  render(root, loading());
  const { watchJigsaw: isJigsaw } = await query(IS_JIGSAW, { token });
  const watch = isJigsaw ? (await import("./jigsaw.js")).watchJigsaw : watchParty;
  if (!signal.aborted) await watch({ root, token, signal, gone });
}
