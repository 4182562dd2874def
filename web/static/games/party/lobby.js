import { h } from "../../core/dom.js";
import { callIn } from "../../room/call-in.js";
import { PhotoPicker } from "../../room/photo.js";
import { absentHostNote, playerList } from "../../room/players.js";
import { inAppNote } from "../../ui/handover.js";
import { icon } from "../../ui/icons.js";
import { latecomersNote } from "./latecomers.js";
import { nextPhoto } from "./pile.js";
import { addComputerButton, playerOptions } from "./players.js";
import { settings } from "./settings.js";
import { moment, steps } from "./steps.js";
import { t } from "./strings.js";

/** The room before a round: LOBBY, CUT and DEALT. */
export class Lobby {
  #store;
  #photo;

  /** @param {import("./store.js").PartyStore} store */
  constructor(store) {
    this.#store = store;
    this.#photo = new PhotoPicker(store);
  }

  /** @param {import("../../room/chat.js").Chat} chat */
  view(chat) {
    const store = this.#store;
    const { phase, players } = store.room;
    const open = phase === "LOBBY";
    const seats = h(
      "section.card.stack.seats",
      null,
      h("h2", null, icon("person"), t("players", { n: players.length })),
      playerList(store, playerOptions(store)),
      latecomersNote(store),
      absentHostNote(store),
      store.hosting && players.length > 1 && h("p.muted", null, t("extraTimeTip")),
      open && store.hosting && players.length < 12 && addComputerButton(store),
    );
    return h(
      "main.page.stack.lobby-page",
      null,
      inAppNote(),
      h(
        "div.lobby",
        null,
        h("div.stack", null, open ? nextPhoto(store, this.#photo) : moment(store), settings(store)),
        h("div.stack", null, seats, open && callIn(store), chat.docked()),
      ),
      steps(store, this.#photo.busy),
    );
  }
}
