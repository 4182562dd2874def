import { gql, query } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { setTitle } from "../../core/router.js";
import { watchParty } from "../../games/party/tv/view.js";
import { closeReplay } from "../../room/replay/button.js";
import { t } from "../../room/tv/strings.js";
import { keepAwake } from "../../ui/awake.js";
import { loading, noticePage } from "../../ui/page.js";

const IS_JIGSAW = gql`query($token: String!) { watchJigsaw(token: $token) { version } }`;

export const styles = [
  "ui/play.css",
  "room/players.css",
  "games/party/round.css",
  "games/jigsaw/contributions.css",
  "room/tv/tv.css",
  "games/party/tv/tv.css",
];

/** @param {import("../../core/router.js").ScreenContext} context */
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
  const watch = isJigsaw ? (await import("../../games/jigsaw/tv/view.js")).watchJigsaw : watchParty;
  if (!signal.aborted) await watch({ root, token, signal, gone });
}
