import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { RENAME_SEAT, SET_TITLE } from "./operations.js";
import { t } from "./strings.js";

/** @import { RoomStore } from "./store.js" */

/** @param {RoomStore} store */
export function renameRoomButton(store) {
  return renameButton(store, SET_TITLE, t("renameRoom"), t("title"), store.room.title);
}

/** @param {RoomStore} store */
export function renameSeatButton(store) {
  return renameButton(store, RENAME_SEAT, t("renameSeat"), t("seatName"), store.me.nickname);
}

/**
 * @param {RoomStore} store
 * @param {import("../core/api.js").Document} document A mutation that takes `$text`.
 * @param {string} heading
 * @param {string} label
 * @param {string} value
 */
function renameButton(store, document, heading, label, value) {
  const open = () =>
    openDialog(
      heading,
      ({ close }) => {
        const save = (/** @type {HTMLFormElement} */ form) =>
          store.send(document, { text: form.text.value }).then(close);
        return h(
          "form.stack",
          { onsubmit: action(save, { INVALID_INPUT: t("badTitle") }) },
          h("label.field", null, label, h("input", { name: "text", value, autofocus: true, autocomplete: "off" })),
          h("button.primary", null, t("save")),
        );
      },
      "plain.steady",
    );
  return h("button", { onclick: open }, icon("pencil"), heading);
}
