import { h } from "../../core/dom.js";
import { extraTime } from "./players.js";
import { turnTime } from "./settings.js";
import { t } from "./strings.js";

/**
 * The host's controls for the clocks of a round in play.
 * @param {import("./store.js").PartyStore} store
 */
export function openTimes(store) {
  store.dialog(t("changeTimes"), () => [
    h("p.muted", null, t("fromNextTurn")),
    turnTime(store),
    h("h3", null, t("extraTime")),
    store.seats.map((player) => extraTime(store, player, player.nickname)),
  ]);
}
