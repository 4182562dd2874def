// Making games. The client keeps one game for each member: a new game takes the place of the last.

import { mutate, query } from "../../core/api.js";
import { create } from "../../core/create.js";
import { LAST_GAME, QUIT_SOLO, START_SOLO } from "./operations.js";

/**
 * Deletes a game that another has replaced. If that fails, the game expires by itself.
 * @param {string} gameId
 */
export function discard(gameId) {
  return mutate(QUIT_SOLO, { gameId }).catch(() => {});
}

/** The id of the viewer's unfinished game, or else of a new one with the last one's photo, size and limit. */
export async function gameToPlay() {
  const [last] = (await query(LAST_GAME)).soloGames.nodes;
  if (!last) return (await create(START_SOLO, {})).game.id;
  const { id, status, rows, columns, ownLimit, limitSeconds, untimed } = last;
  if (status === "PLAYING" || status === "PAUSED") return id;
  const again = { samePhotoAs: id, rows, columns, untimed, limitSeconds: ownLimit ? limitSeconds : undefined };
  const { game } = await create(START_SOLO, again);
  await discard(id);
  return game.id;
}
