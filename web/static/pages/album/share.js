import { gql, query } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { complain } from "../../ui/action.js";
import { linkField, localOnlyNote, qrCode, spacedCode } from "../../ui/link.js";
import { t } from "./strings.js";

const QR = gql`query($id: ID!) { album(id: $id) { code joinQr } }`;

/**
 * The album's link, to send, copy, scan or read aloud.
 * @param {import("./store.js").AlbumStore} store
 */
export function openShare(store) {
  /** @type {{ code: string, joinQr?: string }} */
  let drawn = { code: "" };
  const drawCode = async () => {
    drawn = { code: store.album.code };
    const { album } = await query(QR, { id: store.id });
    if (album?.code === drawn.code) drawn = album;
    dialog.update();
  };
  const dialog = store.dialog(t("invite"), () => {
    const { title, code, joinUrl } = store.album;
    // Also when a keeper changes the code while this is open.
    if (drawn.code !== code) drawCode().catch(complain);
    return [
      h("p", null, t("inviteHelp")),
      linkField(t("albumLink"), joinUrl, t("inviteText", { title })),
      h("div.stack.centred.album-code", null, qrCode(drawn.joinQr), spacedCode(code)),
      localOnlyNote(),
    ];
  });
}
