import { h } from "../../core/dom.js";
import { LobbyPhoto } from "../../room/photo.js";
import { avatar, playerTags } from "../../room/player.js";
import { absentHostNote } from "../../room/players.js";
import { inAppNote } from "../../ui/handover.js";
import { icon } from "../../ui/icons.js";
import { qrCode } from "../../ui/link.js";
import { awayNote } from "./absence.js";
import { latecomersNote, openCallIn } from "./latecomers.js";
import { nextPhoto } from "./pile.js";
import { addComputerButton } from "./players.js";
import { t as game } from "./round-strings.js";
import { settingsBrief, settingsButton } from "./settings.js";
import { moment, steps } from "./steps.js";
import { t } from "./strings.js";

/** @import { PartyStore } from "./store.js" */

/** The room before a round, in LOBBY, CUT and DEALT: the photo, who is here, and Start. */
export class Lobby {
  #store;
  #photo;

  /** @param {PartyStore} store */
  constructor(store) {
    this.#store = store;
    this.#photo = new LobbyPhoto(store);
  }

  /** @param {import("../../room/chat.js").Chat} chat */
  view(chat) {
    const store = this.#store;
    const photo = this.#photo;
    return h(
      "main.page.stack.lobby-page",
      null,
      inAppNote(),
      store.room.photoTakenBack && h("p.note", { role: "alert" }, game("photoTakenBack")),
      awayNote(store),
      h(
        "div.lobby",
        null,
        h("div.stack", null, store.seatsOpen ? nextPhoto(store, photo) : moment(store)),
        h("div.stack", null, whoIsHere(store), chat.docked()),
      ),
      steps(store, photo.busy, settingsButton(store, photo)),
    );
  }
}

/** @param {PartyStore} store */
function whoIsHere(store) {
  const n = store.room.players.length;
  const face = (/** @type {import("../../core/types.js").Player} */ player) =>
    h("li", { key: player.id }, avatar(player), h("h3.clip", null, player.nickname), playerTags(player, store.roles));
  // Somebody who is alone has the invitation at the foot, in place of Start.
  const alone = store.seatsOpen && n < 2;
  const invite = h("button", { onclick: () => openCallIn(store) }, icon("invite"), t("invite"));
  return h(
    "section.card.stack.seats",
    null,
    h("div.row.seats-head", null, h("h2", null, t("players", { n })), store.seatsOpen && !alone && invite),
    h(
      "div.row.arrivals",
      null,
      h("ul.players.grow", null, store.seats.map(face)),
      alone && addComputerButton(store),
      store.seatsOpen && h("figure.lobby-qr", null, qrCode(store.joinQr), h("figcaption.muted", null, t("scanToJoin"))),
    ),
    h("p.muted", null, settingsBrief(store)),
    latecomersNote(store),
    absentHostNote(store),
  );
}
