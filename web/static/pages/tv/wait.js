import { gql, mutate, REFUSAL } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { navigate, refresh, setTitle } from "../../core/router.js";
import { subscribe } from "../../core/socket.js";
import { focusForRemote } from "../../room/tv/parts.js";
import { keepAwake } from "../../ui/awake.js";
import { ConnectionBanner } from "../../ui/connection.js";
import { localOnlyNote, qrCode, spacedCode } from "../../ui/link.js";
import { loading, page } from "../../ui/page.js";
import { t } from "./strings.js";

/** @typedef {{ code: string, qr: string, watchToken: string | null, sameNetwork: boolean }} Tv */

const CREATE_TV_CODE = gql`mutation { createTvCode { secret ${REFUSAL} } }`;
const TV_UPDATED = gql`subscription($secret: String!) { tvUpdated(secret: $secret) { code qr watchToken sameNetwork } }`;

export const styles = ["pages/tv/tv.css"];

/**
 * Shows a code until a host sends a room with it, and a new one whenever it expires. Its QR code leads
 * the host's phone to choose.js.
 * @param {import("../../core/router.js").ScreenContext} context
 */
export async function show({ root, signal }) {
  render(root, loading());
  setTitle(t("title"));
  keepAwake(signal);
  const { secret } = await mutate(CREATE_TV_CODE);
  const banner = new ConnectionBanner();
  const next = (/** @type {{ tvUpdated: Tv }} */ { tvUpdated: tv }) => {
    const watch = () => navigate(`/watch/${tv.watchToken}`);
    if (tv.watchToken && tv.sameNetwork) return watch();
    render(root, banner, page(tv.watchToken ? question(watch) : invitation(tv)));
    focusForRemote(root);
  };
  render(root, banner, loading());
  subscribe(TV_UPDATED, { secret }, { next, error: refresh, signal });
}

/** @param {Tv} tv */
function invitation({ code, qr }) {
  return h(
    "section.card.stack.centred.tv",
    null,
    h("h1", null, t("title")),
    h(
      "div.tv-ways",
      null,
      h("div.stack.centred", null, h("p", null, t("scan")), qrCode(qr)),
      h("div.stack.centred", null, h("p", null, t("orType")), spacedCode(code)),
    ),
    localOnlyNote(),
  );
}

/**
 * A stranger who hit on the code must not get their photo, or even their room's title, onto a family's screen.
 * @param {() => void} watch
 */
function question(watch) {
  return h(
    "section.card.stack.centred.tv",
    { key: "question" },
    h("h1", null, t("sentTitle")),
    h("p", null, t("sentText")),
    h(
      "div.buttons",
      null,
      h("button", { onclick: refresh }, t("refuse")),
      h("button.primary", { onclick: watch }, t("accept")),
    ),
  );
}
