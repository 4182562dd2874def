// What every page does for notifications. The rest loads only where they are on.

import { language } from "../../core/i18n.js";
import { pref } from "../../core/prefs.js";
import { navigate } from "../../core/router.js";
import { session } from "../../core/session.js";
import { restSocket } from "../../core/socket.js";

export function listenForNotifications() {
  // worker.js asks where the page is, or says where it is to go.
  navigator.serviceWorker?.addEventListener("message", ({ data, ports }) => {
    if (ports[0]) ports[0].postMessage(location.pathname);
    else if (data !== location.pathname) navigate(data);
  });
  let checkedFor = "";
  const check = async () => {
    const state = `${session.viewer?.id} ${language()}`;
    if (!pref("push") || state === checkedFor) return;
    try {
      await (await import("./device.js")).keepInStep();
      checkedFor = state;
    } catch {
      // It is tried again when the page is next hidden or shown.
    }
  };
  document.addEventListener("visibilitychange", () => {
    // The server pushes nothing of a room to somebody who has a socket in it.
    if (document.hidden && pref("push")) restSocket();
    check();
  });
  check();
}
