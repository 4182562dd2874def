// How a page finds a game in the table.

import * as table from "./index.js";

/** @import { Game } from "./types.js" */

/** @type {Record<string, Game>} */
const byName = table;

export const games = Object.values(byName).sort((a, b) => a.order - b.order);

/** What the games' cards need of a listed room. */
export const CARD_FIELDS = games.map(({ rooms }) => rooms?.cardFields ?? "").join(" ");

/** @param {{ game: string }} room Or a keepsake, or anything else that has the API's `game`. */
export function gameOf({ game }) {
  const rooms = byName[game]?.rooms;
  if (!rooms) throw new Error(`games/index.js has no game with rooms that is named ${game}.`);
  return rooms;
}

/**
 * The viewer's room for an album's puzzle of today.
 * @param {string} albumId
 */
export function playToday(albumId) {
  const play = games.find((game) => game.playToday)?.playToday;
  if (!play) throw new Error("games/index.js has no game for the daily puzzle.");
  return play(albumId);
}

/** @param {{ id: string, game: string }} room */
export function pathOf(room) {
  return gameOf(room).path(room.id);
}
