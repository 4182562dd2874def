// What the player is told about moves that wait, or that the server did not take, and about the others' tidying.

import { withCommas } from "../../../core/i18n.js";
import { explain } from "../../../ui/errors.js";
import { cue } from "../../../ui/sound.js";
import { announce, dismissErrors, toast } from "../../../ui/toast.js";
import { MOST_WAITING } from "../state/queue.js";
import { t } from "./strings.js";

/** @import { ApiError } from "../../../core/api.js" */
/** @import { ConnectionBanner } from "../../../ui/connection.js" */
/** @import { Loss } from "../state/losses.js" */
/** @import { Table } from "../state/table.js" */
/** @import { JigsawStore } from "../store.js" */

const isWhole = (/** @type {Table} */ table) => table.placed.every(Boolean);

/** @param {Loss[]} lost */
function lossInWords(lost) {
  if (lost.length > 1) return t("lostMany", { n: lost.length });
  return t(lost[0].code === "PIECE_HELD" ? "lostHeld" : "lostMoved");
}

/**
 * @param {JigsawStore} store
 * @param {ConnectionBanner} banner
 */
export function tellOfMoves(store, banner) {
  const { moves, live, signal } = store;
  const isFinished = () => Boolean(store.room.result) || isWhole(live.known);
  /** @type {(type: string, listener: (detail: any) => void) => void} */
  const on = (type, listener) =>
    moves.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  /** Since moves began to wait: how many the player was last told of, and what else they have been told. */
  let told = { count: 0, whole: false, reason: false };

  const showWaiting = () => {
    const n = moves.stalled ? moves.waiting.length : 0;
    const whole = n > 0 && isWhole(live.table);
    const detail = t(whole ? "wholeWaiting" : "waiting", { n });
    banner.setWork(n ? { text: t("sending"), detail } : undefined);
    // The count is spoken as it rises, but not as the moves go through.
    if (n > told.count) announce(detail);
    if (whole && !told.whole && !isFinished()) toast(t("whole"));
    told = { count: n, whole, reason: n > 0 && told.reason };
  };
  on("change", showWaiting);
  on("stall", showWaiting);
  on("delayed", (/** @type {ApiError} */ error) => {
    // Such as a full disk, which waiting alone will not mend.
    if (!error.reason || told.reason || !moves.stalled) return;
    told.reason = true;
    toast(explain(error), "error");
  });

  let waited = false;
  on("stall", () => {
    waited ||= moves.stalled;
  });
  const complain = (/** @type {string} */ text) => {
    waited = false;
    if (isFinished()) return;
    cue("refused");
    toast(text, "error");
  };
  on("full", () => complain(t("full", { n: withCommas(MOST_WAITING) })));
  on("refused", (error) => complain(explain(error)));
  on("through", (/** @type {Loss[]} */ lost) => {
    if (lost.length) complain(lossInWords(lost));
    else if (waited && !isFinished()) toast(t("saved"));
    waited = false;
  });

  live.addEventListener("tidied", (event) => {
    const { playerId, count } = /** @type {CustomEvent<import("../state/live.js").Tidying>} */ (event).detail;
    if (playerId !== store.room.me.id) toast(t("tidiedBy", { name: store.name(playerId), n: count }));
  });

  const finish = () => {
    if (!store.room.result) return;
    store.removeEventListener("change", finish);
    dismissErrors();
  };
  store.addEventListener("change", finish);
}
