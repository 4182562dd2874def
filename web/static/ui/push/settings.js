// The way to the notifications' settings from a menu. The dialog loads when it is asked for.

import { framed } from "../../core/credentials.js";
import { hasPush } from "./support.js";

/** Whether a menu should lead to them. On iOS it does even without push, and the dialog says how to get it. */
export function canPush() {
  return hasPush() || (isSecureContext && !framed && "standalone" in navigator);
}

export async function openNotifications() {
  return (await import("./dialog.js")).openSettings();
}
