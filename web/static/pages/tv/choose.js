import { h, render } from "../../core/dom.js";
import { language } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { session } from "../../core/session.js";
import { gameOf, pathOf } from "../../games/lookup.js";
import { sendToTv } from "../../room/tv-code.js";
import { inGroups, spacedCode } from "../../ui/link.js";
import { loading, noticePage, page } from "../../ui/page.js";
import { signInButtons } from "../../ui/signin.js";
import { cover } from "../home/card.js";
import { RoomList } from "../home/room-list.js";
import { t } from "./strings.js";

export const styles = ["pages/home/home.css", "pages/tv/tv.css"];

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
  const buttons = hosted.map((room) => roomButton(room, code));
  const heading = h("div.stack.centred", null, h("h1", null, t("choose")), spacedCode(code), h("p", null, t("check")));
  render(root, page(h("section.card.stack.narrow", null, heading, buttons)));
}

/**
 * Rooms often have the same title, and may have the same picture, so it also says how far one is and when it began.
 * @param {import("../home/room-list.js").ListedRoom} room
 * @param {string} code
 */
function roomButton(room, code) {
  const game = gameOf(room);
  const { title, state } = game.card(room);
  const goIn = () => navigate(pathOf(room), { replace: true });
  const when = new Date(room.createdAt).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return h(
    "button.tv-room",
    { onclick: sendToTv(room.id, () => code, goIn) },
    cover(room.photo?.thumbnailUrl, game.icon),
    h("span.grow", null, h("span.clip", null, title), state, h("span.muted", null, t("started", { when }))),
  );
}
