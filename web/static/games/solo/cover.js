// What the page says about a pause, and about a clock that it has not been able to stop.

import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { connection, connectionState } from "../../core/socket.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { announce, toast } from "../../ui/toast.js";
import { t as solo } from "./strings.js";

/** @import { SoloStore } from "./store.js" */

const t = strings({
  stopping: ["Stopping the clock…", "시계를 멈추는 중…"],
  starting: ["Starting the clock…", "시계를 켜는 중…"],
  stillRuns: ["The clock is still running.", "시간이 아직 흐르고 있어요."],
  mayRun: ["The clock may be running.", "시간이 흐르고 있을 수 있어요."],
  offline: ["No connection. {warning}", "연결 끊김. {warning}"],
  notPaused: [
    "The puzzle could not be paused. Its clock may still be running.",
    "퍼즐을 멈추지 못했어요. 시간이 아직 흐르고 있을 수 있어요.",
  ],
});

/**
 * Empty when there is no clock, or it is known to stand still.
 * @param {SoloStore} store
 */
function clockWarning({ game, runningSince }) {
  if (game.untimed || runningSince === undefined) return "";
  return t(game.status === "PLAYING" ? "stillRuns" : "mayRun");
}

/**
 * What stands in the board's place from when a pause is asked for until the game goes on.
 * @param {SoloStore} store
 */
export function cover(store) {
  const { pausing, loaded } = store;
  const warning = clockWarning(store);
  return h(
    "section.solo-cover.stack.centred",
    { class: { stopped: !warning } },
    icon(warning ? "clock" : "moon"),
    h("h2", null, warning ? t(pausing.stopping ? "stopping" : "starting") : solo("paused")),
    loaded && h("button.sunny.big", { onclick: action(() => pausing.resume()) }, icon("play"), solo("resume")),
    h("p", null, warning || solo(loaded ? "keptADay" : "loadingTiles")),
  );
}

/**
 * Has the banner say that the clock does not wait for the connection. A dialog can hide the cover and the clock, but
 * not the banner.
 * @param {SoloStore} store
 * @param {import("../../ui/connection.js").ConnectionBanner} banner
 */
export function warnWhileOffline(store, banner) {
  let shown = "";
  const update = () => {
    const warning = connectionState() === "offline" ? clockWarning(store) : "";
    if (warning === shown) return;
    shown = warning;
    banner.setBrief(warning && t("offline", { warning }));
    if (warning) announce(warning);
  };
  for (const source of [store, connection]) source.addEventListener("change", update, { signal: store.signal });
}

/**
 * For a player who has left the screen, and takes the game to be paused.
 * @param {SoloStore["game"]} game
 * @param {import("../../core/api.js").ApiError} error Why the pause failed.
 */
export function tellNotPaused({ untimed }, { code }) {
  const over = code === "TIME_UP" || code === "WRONG_PHASE" || code === "NOT_FOUND";
  if (!untimed && !over) toast(t("notPaused"), "error");
}
