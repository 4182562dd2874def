// Making games. The client keeps one a member: a new game takes the place of the last.

import { ApiError, mutate, query } from "../core/api.js";
import { withProgress } from "../core/photo.js";
import { pref, setPref } from "../core/prefs.js";
import { GAME, holdClock } from "./store.js";

/** @import { SoloGame } from "./store.js" */

/**
 * Runs `startSolo` or `resetSolo` with a photo, or with none for the built-in picture.
 * @param {"startSolo" | "resetSolo"} field
 * @param {Record<string, unknown> & { photo?: Blob }} args
 * @param {(fraction: number) => void} [onProgress]
 * @returns {Promise<SoloGame>}
 */
export async function deal(field, args, onProgress = () => {}) {
  const { game } = await mutate(field, args, `game { ${GAME} }`, args.photo && withProgress(onProgress));
  setPref("soloBuiltIn", args.photo ? "" : game.id);
  return game;
}

/** @param {SoloGame} game */
export function hasBuiltInPicture(game) {
  return pref("soloBuiltIn") === game.id;
}

/**
 * A game's photo, to cut to another size: a new game can only be given an upload.
 * @param {SoloGame} game
 */
export async function photoOf(game) {
  // The page may connect only to its own origin, and the server's public one can be another name for it.
  const { pathname, search } = new URL(game.photo.url, location.href);
  const response = await fetch(pathname + search).catch(() => Promise.reject(new ApiError("OFFLINE")));
  if (!response.ok) throw new ApiError("NOT_FOUND");
  return response.blob();
}

/**
 * Deletes a game that another has replaced. If that fails, the game expires by itself.
 * @param {string} gameId
 */
export function discard(gameId) {
  return mutate("quitSolo", { gameId }).catch(() => {});
}

/** The id of the viewer's unfinished game, or else of a new one with every default. */
export async function gameToPlay() {
  const [last] = (await query("{ soloGames(first: 1) { nodes { id status } } }")).soloGames.nodes;
  if (last?.status === "PLAYING" || last?.status === "PAUSED") return last.id;
  if (last) await discard(last.id);
  const { id } = await deal("startSolo", {});
  await holdClock(id);
  return id;
}
