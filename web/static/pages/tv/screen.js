// /tv on a television waits for a room. Its QR code leads the host's phone to /tv/CODE.

import { chooseRoom } from "./choose.js";
import { waitForRoom } from "./wait.js";

export const styles = ["pages/tv/tv.css"];

/** @param {import("../../core/router.js").ScreenContext} context */
export function show(context) {
  return context.param ? chooseRoom(context) : waitForRoom(context);
}
