import { h } from "../core/dom.js";
import { icon } from "../ui/icons.js";
import { linkField, localOnlyNote, qrCode, spacedCode } from "../ui/link.js";
import { invitationList, openDirectory } from "./directory.js";
import { t } from "./strings.js";
import { watchButton } from "./watch-link.js";

/**
 * Every way to bring people in: the QR code, the code, the link, invitations and the TV.
 * @param {import("./store.js").RoomStore} store
 */
export function callIn(store) {
  const { code, joinUrl } = store.room;
  const directory = h("button", { onclick: () => openDirectory(store) }, icon("mail"), t("directory"));
  return h(
    "section.card.stack.call-in",
    null,
    h("h2", null, icon("phone"), t("invite")),
    h(
      "div.row.join-code",
      null,
      qrCode(store.joinQr),
      h("div.grow", null, h("h3.muted", null, t("roomCode")), spacedCode(code), h("p.muted", null, t("scan"))),
    ),
    linkField(t("joinLink"), joinUrl, t("shareText")),
    localOnlyNote(),
    store.hosting && store.seatsOpen && h("div.buttons", null, directory, watchButton(store)),
    invitationList(store),
  );
}
