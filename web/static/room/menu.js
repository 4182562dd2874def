import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { action } from "../ui/action.js";
import { confirmDialog } from "../ui/dialog.js";
import { inAppNote, otherDeviceButton } from "../ui/handover.js";
import { languageButton } from "../ui/page.js";
import { deleteRoom } from "./delete.js";
import { doorButton } from "./door.js";
import { LEAVE_ROOM } from "./operations.js";
import { playerList } from "./players.js";
import { renameRoomButton } from "./rename.js";
import { t } from "./strings.js";
import { watchButton } from "./watch-link.js";

/**
 * What a game adds to the room's menu.
 * @typedef {object} GameMenu
 * @property {(close: () => void) => import("../core/dom.js").Child} [items] Buttons, which come first.
 * @property {import("./players.js").GameOptions} [playerOptions]
 */

/**
 * @param {import("./store.js").RoomStore} store
 * @param {GameMenu} [game]
 */
export function openMenu(store, { items, playerOptions } = {}) {
  store.dialog(t("menu"), ({ close }) => {
    const { room, hosting } = store;
    const remove = async () => (await deleteRoom(room)) && navigate("/");
    return [
      inAppNote(),
      h(
        "div.menu",
        null,
        items?.(close),
        hosting && renameRoomButton(store),
        hosting && watchButton(store),
        hosting && doorButton(store),
        otherDeviceButton(),
      ),
      playerList(store, playerOptions),
      h("p.muted", null, store.wording.lifetime),
      h(
        "div.buttons",
        null,
        languageButton(),
        store.seatOpen(store.me) && h("button", { onclick: action(() => leave(store)) }, t("leave")),
        store.ownerId === room.me.id && h("button.danger", { onclick: action(remove) }, t("delete")),
      ),
    ];
  });
}

/** @param {import("./store.js").RoomStore} store */
async function leave(store) {
  const last = store.seats.every((player) => player.computer || player.id === store.room.me.id);
  const text = last ? t("leaveLast") : store.wording.leave;
  if (!(await confirmDialog({ title: t("leaveAsk"), text, confirm: t("leave"), danger: last }))) return;
  await store.send(LEAVE_ROOM);
  navigate("/");
}
