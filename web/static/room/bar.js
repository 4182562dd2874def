import { h } from "../core/dom.js";
import { berth } from "../ui/berth.js";
import { icon, iconButton } from "../ui/icons.js";
import { homeButton } from "../ui/page.js";
import { muteButton } from "../ui/sound.js";
import { openMenu } from "./menu.js";
import { t } from "./strings.js";

/** @import { Child } from "../core/dom.js" */

/**
 * @param {import("./store.js").RoomStore} store
 * @param {Child} heading
 * @param {Child} chatButton
 * @param {import("./menu.js").GameMenu} [game]
 */
export function roomBar(store, heading, chatButton, game) {
  return h(
    "header.bar.room-bar",
    null,
    homeButton(),
    h("div.grow", berth("row"), heading),
    store.room.watchable &&
      h("span.on-air", { role: "img", "aria-label": t("watchable"), title: t("watchable") }, icon("tv")),
    store.calls.button(),
    muteButton(() => store.changed()),
    chatButton,
    iconButton("menu", t("menu"), () => openMenu(store, game)),
  );
}
