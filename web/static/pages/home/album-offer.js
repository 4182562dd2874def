import { h } from "../../core/dom.js";
import { pref, setPref } from "../../core/prefs.js";
import { icon, iconButton } from "../../ui/icons.js";
import { t } from "./strings.js";

/**
 * For somebody who has finished a game and has no album, until they wave it away.
 * @param {import("./belongings.js").Belongings} mine
 */
export function albumOffer({ albums, rooms, keepsakes, roomless, changed }) {
  const finishedOne = keepsakes.length > 0 || rooms.some((room) => room.result) || roomless.some((game) => game.won);
  if (albums.length || !finishedOne || pref("albumOffer") === "declined") return null;
  const decline = () => {
    setPref("albumOffer", "declined");
    changed();
  };
  return h(
    "section.card.album-offer",
    null,
    h("div.row", null, h("h2.grow", null, t("offerTitle")), iconButton("close", t("notNow"), decline)),
    h("p.muted", null, t("offerText")),
    h("a.button", { href: "/albums?new" }, icon("album"), t("makeAlbum")),
  );
}
