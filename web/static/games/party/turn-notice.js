// Calls back a player who has switched to another tab or app: by the tab's icon, and by a notification
// if they have asked for one. Both need the page to be still running. Once it is not, the server pushes.

import { h } from "../../core/dom.js";
import { language } from "../../core/i18n.js";
import { pref, setPref } from "../../core/prefs.js";
import { holdSocket } from "../../core/socket.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { setKind } from "../../ui/push/device.js";
import { canNotify, hasPush, pushIsOn, worker } from "../../ui/push/support.js";
import { muted } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { t } from "./strings.js";

/** @import { PartyStore } from "./store.js" */

const TURN_ICON = "/static/games/party/turn.svg";

function wantsNotice() {
  return canNotify() && pref("turn-notice") === "yes" && Notification.permission === "granted";
}

/**
 * The menu's switch for notifications, where the browser has them.
 * @param {PartyStore} store
 */
export function noticeButton(store) {
  if (!canNotify()) return null;
  const on = wantsNotice();
  const toggle = async () => {
    if (!on) {
      if ((await Notification.requestPermission()) !== "granted") return toast(t("noticeBlocked"), "error");
      await worker();
      // Where push fails, this page can still call.
      const pushed = hasPush() && (await setKind("TURN", true).catch(() => false));
      toast(t(pushed ? "noticePushed" : "noticeOn"));
    } else if (pushIsOn()) {
      await setKind("TURN", false);
    }
    setPref("turn-notice", on ? "no" : "yes");
    store.changed();
  };
  return h("button.look", { onclick: action(toggle), "aria-pressed": on }, icon(on ? "check" : "bell"), t("notice"));
}

/**
 * Calls for as long as the viewer's clock runs while they are looking elsewhere.
 * @param {PartyStore} store
 */
export function callOnMyTurn(store) {
  const { signal } = store;
  // iOS stops a hidden app at once, so there only the server can call.
  if (!(/** @type {any} */ (navigator).standalone)) holdSocket(signal);
  const link = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="icon"]'));
  const plainIcon = link.href;
  /** @type {number | undefined} */
  let calledTurn;
  // In order, or a notification that is slow to show would outlast its turn.
  let notifying = Promise.resolve();
  const update = () => {
    const elsewhere = document.hidden || !document.hasFocus();
    const turn = elsewhere && store.myClockRuns && !signal.aborted ? store.timer?.turn : undefined;
    if (turn === calledTurn) return;
    calledTurn = turn;
    link.href = turn ? TURN_ICON : plainIcon;
    // Nobody is there to read of a failure, and the title, icon and sound still call.
    if (wantsNotice()) notifying = notifying.then(() => notify(store.room, Boolean(turn))).catch(console.warn);
  };
  store.addEventListener("change", update);
  signal.addEventListener("abort", update);
  document.addEventListener("visibilitychange", update, { signal });
  for (const type of ["focus", "blur"]) addEventListener(type, update, { signal });
}

/**
 * @param {import("../../core/types.js").Room} room
 * @param {boolean} calling False only takes the room's notification away.
 */
async function notify({ id, title }, calling) {
  // The server's own has this tag, so neither is shown beside the other.
  const tag = `TURN:${id}`;
  const registration = await worker();
  for (const old of await registration.getNotifications({ tag })) old.close();
  if (!calling) return;
  const options = { tag, body: title, lang: language(), silent: muted(), data: `/room/${id}` };
  await registration.showNotification(t("yourTurn"), options);
}
