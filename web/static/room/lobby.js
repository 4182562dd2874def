import { h } from "../core/dom.js";
import { inAppNote } from "../ui/handover.js";
import { icon } from "../ui/icons.js";
import { linkField, localOnlyNote, qrCode, spacedCode } from "../ui/link.js";
import { invitationList, openDirectory } from "./directory.js";
import { PhotoPicker } from "./photo.js";
import { addComputerButton, playerList } from "./players.js";
import { settings } from "./settings.js";
import { moment, steps } from "./steps.js";
import { t } from "./strings.js";
import { watchButton } from "./watch-link.js";

/** The room before a round: LOBBY, CUT and DEALT. */
export class Lobby {
  #store;
  #joinQr;
  #photo;

  /**
   * @param {import("./store.js").RoomStore} store
   * @param {string} joinQr
   */
  constructor(store, joinQr) {
    this.#store = store;
    this.#joinQr = joinQr;
    this.#photo = new PhotoPicker(store);
  }

  /** @param {import("./chat.js").Chat} chat */
  view(chat) {
    const store = this.#store;
    const { phase, players } = store.room;
    const open = phase === "LOBBY";
    const seats = h(
      "section.card.stack.seats",
      null,
      h("h2", null, icon("person"), t("players", { n: players.length })),
      playerList(store),
      store.hosting && players.length > 1 && h("p.muted", null, t("extraTimeTip")),
      open && store.hosting && players.length < 12 && addComputerButton(store),
    );
    return h(
      "main.page.stack",
      null,
      inAppNote(),
      h(
        "div.lobby",
        null,
        h("div.stack", null, open ? this.#photo.view() : moment(store), settings(store)),
        h("div.stack", null, seats, open && this.#callIn(), chat.docked()),
      ),
      steps(store, this.#photo.busy),
    );
  }

  #callIn() {
    const store = this.#store;
    const { code, joinUrl } = store.room;
    const directory = h("button", { onclick: () => openDirectory(store) }, icon("mail"), t("directory"));
    return h(
      "section.card.stack.call-in",
      null,
      h("h2", null, icon("phone"), t("invite")),
      h(
        "div.row.join-code",
        null,
        qrCode(this.#joinQr),
        h("div.grow", null, h("h3.muted", null, t("roomCode")), spacedCode(code), h("p.muted", null, t("scan"))),
      ),
      linkField(t("joinLink"), joinUrl, t("shareText")),
      localOnlyNote(),
      store.hosting && h("div.buttons", null, directory, watchButton(store)),
      invitationList(store),
    );
  }
}
