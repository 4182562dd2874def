import { mutate } from "../core/api.js";
import { serverNow } from "../core/clock.js";
import { pref, setPref } from "../core/prefs.js";
import { overSocket } from "../core/socket.js";

/** @typedef {{ id: string, imageUrl: string, cell: number | null }} Tile */
/**
 * @typedef {{
 *   id: string, version: number, status: "PLAYING" | "PAUSED" | "WON" | "LOST", rows: number, columns: number,
 *   photo: { width: number, height: number, url: string }, tiles: Tile[],
 *   limitSeconds: number, remainingMs: number, serverTime: string,
 * }} SoloGame
 */
/** @typedef {{ tileId: string, cell: number | null }} Move */

export const GAME = `id version status rows columns limitSeconds remainingMs serverTime
  photo { width height url } tiles { id imageUrl cell }`;

/**
 * Stops a new game's clock until its first tile is picked up, so that the limit is seen before it runs.
 * @param {string} gameId
 */
export async function holdClock(gameId) {
  const { game } = await mutate("pauseSolo", { gameId }, "game { version }");
  setPref("soloWaiting", `${gameId} ${game.version}`);
}

/** One solo game as the server last told it, and the moves on their way there. Fires "change". */
export class SoloStore extends EventTarget {
  /** Whether this page is deleting the game, so that its going is no news. */
  ending = false;
  /** @type {Move[]} */
  #unanswered = [];
  /** @type {Promise<unknown>} */
  #lastSent = Promise.resolve();

  /**
   * @param {SoloGame} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    super();
    this.game = game;
    this.signal = signal;
  }

  /** Whether `holdClock` still holds it: paused on the server, but with the tiles on show. */
  get waiting() {
    return pref("soloWaiting") === `${this.game.id} ${this.game.version}`;
  }

  get covered() {
    return this.game.status === "PAUSED" && !this.waiting;
  }

  get over() {
    return this.game.status === "WON" || this.game.status === "LOST";
  }

  get msLeft() {
    const { status, remainingMs, serverTime } = this.game;
    const passed = status === "PLAYING" ? Math.max(0, serverNow() - Date.parse(serverTime)) : 0;
    return Math.max(0, remainingMs - passed);
  }

  /** The tiles as the player has just left them. */
  get tiles() {
    const tiles = this.game.tiles.map((tile) => ({ ...tile }));
    for (const { tileId, cell } of this.#unanswered) {
      const moved = tiles.find((tile) => tile.id === tileId);
      const displaced = tiles.find((tile) => cell !== null && tile.cell === cell);
      if (moved && displaced) displaced.cell = moved.cell;
      if (moved) moved.cell = cell;
    }
    return tiles;
  }

  get placedCount() {
    return this.tiles.filter((tile) => tile.cell !== null).length;
  }

  /**
   * Updates and the answers to commands may come in either order.
   * @param {SoloGame} game
   */
  take(game) {
    if (game.version <= this.game.version) return;
    this.game = game;
    this.changed();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Runs a mutation on this game once the one before is answered, since their order matters.
   * @param {string} field
   * @param {Record<string, unknown>} [args]
   */
  async send(field, args) {
    const sent = this.#lastSent.then(() =>
      mutate(field, { gameId: this.game.id, ...args }, `game { ${GAME} }`, overSocket),
    );
    // Its failure is this call's to throw, and must not stop the next.
    this.#lastSent = sent.catch(() => {});
    this.take((await sent).game);
  }

  async quit() {
    this.ending = true;
    try {
      await mutate("quitSolo", { gameId: this.game.id });
    } catch (error) {
      this.ending = false;
      throw error;
    }
  }

  /**
   * Shows a move at once, and undoes it if it is refused.
   * @param {Move} move
   */
  async place(move) {
    this.#unanswered.push(move);
    this.changed();
    try {
      await this.send("placeTile", move);
    } finally {
      this.#unanswered.shift();
      this.changed();
    }
  }
}
