import { h, render } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { session } from "../../core/session.js";
import { gameOf, pathOf } from "../../games/lookup.js";
import { sendToTv } from "../../room/tv-code.js";
import { icon } from "../../ui/icons.js";
import { inGroups, spacedCode } from "../../ui/link.js";
import { loading, noticePage, page } from "../../ui/page.js";
import { signInButtons } from "../../ui/signin.js";
import { RoomList } from "../home/room-list.js";
import { t } from "./strings.js";

export const styles = ["pages/tv/tv.css"];

/**
 * Lets a host pick the room for the television whose code they scanned. It never sends one unasked,
 * because anybody can write such a link.
 * @param {import("../../core/router.js").ScreenContext} context
 */
export async function show({ root, param }) {
  const code = param.toUpperCase();
  render(root, loading());
  const list = new RoomList();
  if (session.viewer) await list.read();
  const hosted = list.rooms.filter(({ host, me }) => host.id === me.id);
  if (!hosted.length) {
    return render(root, noticePage(t("noRoom"), t("noRoomWhy", { code: inGroups(code) }), signInButtons()));
  }
  const buttons = hosted.map((room) => {
    const goIn = () => navigate(pathOf(room), { replace: true });
    return h(
      "button",
      { onclick: sendToTv(room.id, () => code, goIn) },
      icon(gameOf(room).icon),
      h("span.clip", null, room.title),
    );
  });
  const heading = h("div.stack.centred", null, h("h1", null, t("choose")), spacedCode(code), h("p", null, t("check")));
  render(root, page(h("section.card.stack.narrow", null, heading, buttons)));
}
