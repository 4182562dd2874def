import { ApiError, mutate, query } from "../core/api.js";
import { render } from "../core/dom.js";
import { closeDialogs } from "../ui/dialog.js";
import { loading } from "../ui/page.js";
import { requireViewer } from "../ui/signup.js";
import { ENTER_ROOM } from "./operations.js";
import { noSeatPage } from "./removal.js";

/**
 * @typedef {object} Visit
 * @property {any} room
 * @property {AbortSignal} signal Aborts when the screen is left, or the room is gone.
 * @property {() => void} showGone Ends the visit with a page that says so.
 */

/**
 * The start of every room's screen: enters the room and reads it. Where that can't be done it shows why,
 * and returns nothing.
 * @param {import("../core/router.js").ScreenContext} context
 * @param {import("../core/api.js").Document} document A query of `gameRoom` by `$roomId`, which selects
 *   `ROOM` and `ON_ENTRY` inside `... on` the game's type.
 * @returns {Promise<Visit | undefined>}
 */
export async function enter({ root, param: roomId, signal: leaving }, document) {
  if (!requireViewer(root)) return;
  render(root, loading());
  const present = new AbortController();
  const { signal } = present;
  leaving.addEventListener("abort", () => present.abort());
  const showGone = async () => {
    if (signal.aborted) return;
    present.abort();
    closeDialogs();
    render(root, loading());
    render(root, await noSeatPage(roomId));
  };

  let room;
  try {
    await mutate(ENTER_ROOM, { roomId });
    room = (await query(document, { roomId })).gameRoom;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "NOT_FOUND") throw error;
  }
  if (signal.aborted) return;
  // Another game's room comes with no fields.
  if (room?.id) return { room, signal, showGone };
  showGone();
}
