import { h } from "../../core/dom.js";
import { callIn } from "../../room/call-in.js";
import { t as shared } from "../../room/strings.js";
import { t } from "./strings.js";

/** @import { PartyStore } from "./store.js" */

/**
 * The ways in. Whoever arrives after the cut waits for the next round.
 * @param {PartyStore} store
 */
export function openCallIn(store) {
  store.dialog(shared("invite"), () => [!store.seatsOpen && h("p", null, t("lateHelp")), callIn(store)], "ways-in");
}

/**
 * Says who is waiting for the next round.
 * @param {PartyStore} store
 */
export function latecomersNote(store) {
  const { latecomers } = store.room;
  if (store.me.latecomer) return h("p.note", null, t("watching"));
  const name = latecomers.map(({ nickname }) => nickname).join(", ");
  return latecomers.length > 0 && h("p.note", null, t("joinNext", { name }));
}
