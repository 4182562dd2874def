import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { icon } from "../ui/icons.js";
import { linkField, localOnlyNote, qrCode } from "../ui/link.js";
import { CREATE_WATCH_LINK, REVOKE_WATCH_LINK, WATCH_QR } from "./operations.js";
import { t } from "./strings.js";
import { tvCodeForm } from "./tv-code.js";

/** @import { RoomStore } from "./store.js" */

/** @param {RoomStore} store */
export function watchButton(store) {
  return h("button", { onclick: action(() => openWatchLink(store)) }, icon("tv"), t("tv"));
}

/** @param {RoomStore} store */
async function openWatchLink(store) {
  // The QR code is too large to come with every update of the room.
  const readQr = async () => (await store.read(WATCH_QR))?.watchLink?.qr;
  /** @type {string | undefined} */
  let qr = await readQr();
  const showQr = async () => {
    qr = await readQr();
    store.changed();
  };
  const create = async (/** @type {boolean} */ showJoinCode) => {
    try {
      await store.send(CREATE_WATCH_LINK, { showJoinCode });
    } finally {
      await showQr();
    }
  };
  const body = () => {
    const link = store.room.watchLink;
    const help = [tvCodeForm(store.room, showQr), h("p.muted", null, t("tvHelp"))];
    if (!link) return [help, h("button", { onclick: action(() => create(false)) }, t("tvCreate"))];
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
        h("button.danger", { onclick: store.action(REVOKE_WATCH_LINK) }, t("tvRevoke")),
      ),
    ];
  };
  store.dialog(t("tv"), body, "plain.steady");
}
