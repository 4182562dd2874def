import { query } from "../core/api.js";
import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { icon } from "../ui/icons.js";
import { linkField, localOnlyNote, qrCode } from "../ui/link.js";
import { t } from "./strings.js";

/** @import { RoomStore } from "./store.js" */

/** @param {RoomStore} store */
export function watchButton(store) {
  return h("button", { onclick: action(() => openWatchLink(store)) }, icon("tv"), t("tv"));
}

/** @param {RoomStore} store */
async function openWatchLink(store) {
  // The QR code is too large to come with every update of the room.
  const { room } = await query("query($id: ID!) { room(id: $id) { watchLink { qr } } }", { id: store.room.id });
  /** @type {string | undefined} */
  let qr = room?.watchLink?.qr;
  const create = async (/** @type {boolean} */ showJoinCode) => {
    try {
      qr = (await store.send("createWatchLink", { showJoinCode }, "room { watchLink { qr } }")).room.watchLink.qr;
    } finally {
      store.changed();
    }
  };
  store.dialog(t("tv"), () => {
    const link = store.room.watchLink;
    const help = h("p", null, t("tvHelp"));
    if (!link) return [help, h("button.primary", { onclick: action(() => create(false)) }, t("tvCreate"))];
    const showCode = { type: "checkbox", checked: link.showJoinCode, onchange: action((box) => create(box.checked)) };
    return [
      help,
      h("div.stack.centred", null, qrCode(qr)),
      linkField(t("tvLink"), link.url, store.room.title),
      h("label.check", null, h("input", showCode), t("tvShowCode")),
      localOnlyNote(),
      h(
        "div.buttons",
        null,
        h("a.button", { href: link.url, target: "_blank" }, t("tvOpen")),
        h("button.danger", { onclick: store.action("revokeWatchLink") }, t("tvRevoke")),
      ),
    ];
  });
}
