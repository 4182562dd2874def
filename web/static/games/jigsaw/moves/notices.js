// What the player is told about moves that wait, or that the server did not take, and about the others' tidying.

import { withCommas } from "../../../core/i18n.js";
import { connection, connectionState } from "../../../core/socket.js";
import { explain } from "../../../ui/errors.js";
import { cue } from "../../../ui/sound.js";
import { announce, dismissErrors, toast } from "../../../ui/toast.js";
import { MOST_WAITING } from "../state/queue.js";
import { t } from "./strings.js";

/** @import { ApiError } from "../../../core/api.js" */
/** @import { ConnectionBanner } from "../../../ui/connection.js" */
/** @import { Tidying } from "../state/live.js" */
/** @import { Loss } from "../state/losses.js" */
/** @import { JigsawStore } from "../store.js" */

/** @param {Loss[]} lost */
function lossInWords(lost) {
  if (lost.length > 1) return t("lostMany", { n: lost.length });
  return t(lost[0].code === "PIECE_HELD" ? "lostHeld" : "lostMoved");
}

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {(detail: any) => void} listener
 * @param {AbortSignal} signal
 */
function on(target, type, listener, signal) {
  target.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @param {JigsawStore} store */
function isFinished({ room, live }) {
  return Boolean(room.result) || live.known.isWhole();
}

/**
 * @param {JigsawStore} store
 * @param {ConnectionBanner} banner
 */
function tellOfWaiting(store, banner) {
  const { moves, live, signal } = store;
  let told = { count: 0, whole: false };
  const update = () => {
    if (isFinished(store)) return banner.setBrief("");
    const n = moves.stalled ? moves.waiting.length : 0;
    const whole = n > 0 && live.table.isWhole();
    const waiting = n ? t("waiting", { n }) : "";
    if (whole) banner.setBrief(t("allDone", { what: waiting }));
    else if (connectionState() === "offline") banner.setBrief(t("offline", { what: waiting || t("playOn") }));
    else banner.setBrief(waiting);
    // The count is spoken as it rises, but not as the moves go through.
    if (n > told.count) announce(waiting);
    if (whole && !told.whole) toast(t("whole"));
    told = { count: n, whole };
  };
  on(moves, "change", update, signal);
  on(moves, "stall", update, signal);
  on(connection, "change", update, signal);
  on(live, "table", update, signal);
  update();
}

/** @param {JigsawStore} store */
function tellOfOutcomes(store) {
  const { moves, signal } = store;
  /** Whether the player has seen moves wait, and has been told of nothing that went wrong with them. */
  let hasWaited = false;
  /** @type {string | undefined} */
  let toldReason;
  const complain = (/** @type {string} */ text) => {
    if (isFinished(store)) return;
    cue("refused");
    toast(text, "error");
  };
  /** @param {ApiError} error */
  const refused = (error) => {
    hasWaited = false;
    complain(explain(error));
  };
  /** @param {ApiError} error Its `reason` is something like a full disk, which waiting alone will not mend. */
  const delayed = (error) => {
    if (error.reason && error.reason !== toldReason) complain(explain(error));
    toldReason = error.reason ?? toldReason;
  };
  /** @param {Loss[]} lost */
  const through = (lost) => {
    if (lost.length) complain(lossInWords(lost));
    else if (hasWaited && !isFinished(store)) toast(t("saved"));
    hasWaited = false;
    toldReason = undefined;
  };
  on(moves, "stall", () => (hasWaited ||= moves.stalled), signal);
  on(moves, "full", () => complain(t("full", { n: withCommas(MOST_WAITING) })), signal);
  on(moves, "refused", refused, signal);
  on(moves, "delayed", delayed, signal);
  on(moves, "through", through, signal);
}

/**
 * @param {JigsawStore} store
 * @param {ConnectionBanner} banner
 */
export function tellOfMoves(store, banner) {
  const { live, signal } = store;
  tellOfWaiting(store, banner);
  tellOfOutcomes(store);
  /** @param {Tidying} tidying */
  const tidied = ({ playerId, count }) => {
    if (playerId !== store.room.me.id) toast(t("tidiedBy", { name: store.name(playerId), n: count }));
  };
  on(live, "tidied", tidied, signal);
  let finished = Boolean(store.room.result);
  const clearForFinish = () => {
    if (!finished && store.room.result) dismissErrors();
    finished = Boolean(store.room.result);
  };
  on(store, "change", clearForFinish, signal);
}
