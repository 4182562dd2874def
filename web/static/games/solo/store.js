import { mutate } from "../../core/api.js";
import { serverNow } from "../../core/clock.js";
import { overSocket } from "../../core/socket.js";
import { BestTimes } from "./best.js";
import { PAUSE_SOLO, PLACE_TILE, QUIT_SOLO, RESUME_SOLO } from "./operations.js";

/** @import { Document } from "../../core/api.js" */
/** @typedef {{ id: string, imageUrl: string, cell: number | null, misplaced: boolean }} Tile */
/**
 * @typedef {{
 *   id: string, version: number, status: "PLAYING" | "PAUSED" | "WON" | "LOST", rows: number, columns: number,
 *   photo: { width: number, height: number, url: string, fromAlbum: boolean }, tiles: Tile[],
 *   limitSeconds: number, ownLimit: boolean, waiting: boolean, remainingMs: number, serverTime: string,
 *   untimed: boolean, countedMs: number | null,
 * }} SoloGame
 */
/** @typedef {{ tileId: string, cell: number | null }} Move */

/** One solo game as the server last told it, and the moves on their way there. Fires "change". */
export class SoloStore extends EventTarget {
  /** Whether this page is deleting the game, so that its going is no news. */
  ending = false;
  /** The first tile's id in the last shuffle whose pictures all arrived. */
  loadedShuffle = "";
  /** @type {Move[]} */
  #unanswered = [];
  /** @type {Promise<unknown>} */
  #lastStep = Promise.resolve();
  /** How many calls of `whileStopped` are under way, and whether one of them stopped the clock. */
  #works = 0;
  #stoppedForWork = false;

  /**
   * @param {SoloGame} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    super();
    this.game = game;
    this.signal = signal;
    this.bestTimes = new BestTimes(this);
  }

  /** Whether every tile's picture has arrived. */
  get loaded() {
    return this.loadedShuffle === this.game.tiles[0].id;
  }

  /** Whether the game is paused part-way, when nothing of the picture may show. */
  get covered() {
    const { status, waiting } = this.game;
    return status === "PLAYING" ? this.#stoppedForWork : status === "PAUSED" && !waiting;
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
      if (moved && displaced) Object.assign(displaced, { cell: moved.cell, misplaced: false });
      if (moved) Object.assign(moved, { cell, misplaced: false });
    }
    return tiles;
  }

  get placedCount() {
    return this.tiles.filter((tile) => tile.cell !== null).length;
  }

  get full() {
    return this.placedCount === this.game.tiles.length;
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
   * Runs a mutation on this game, after those sent before it.
   * @param {Document} document
   * @param {Record<string, unknown>} [args]
   */
  send(document, args) {
    return this.#inTurn(() => this.#mutate(document, args));
  }

  /**
   * Stops a running clock for as long as `work` keeps the player from playing. A game that the
   * player had paused stays so.
   * @param {() => Promise<unknown>} work
   */
  async whileStopped(work) {
    this.#works++;
    const stop = async () => {
      if (this.game.status !== "PLAYING" || this.signal.aborted) return;
      this.#stoppedForWork = true;
      this.changed();
      await this.#mutate(PAUSE_SOLO);
    };
    const goOn = async () => {
      if (this.#works > 0 || !this.#stoppedForWork) return;
      this.#stoppedForWork = false;
      this.changed();
      if (this.covered && !this.ending && !this.signal.aborted) await this.#mutate(RESUME_SOLO);
    };
    // If either fails, the screen shows how the game stands: running, or paused with its Resume.
    this.#inTurn(stop).catch(() => {});
    try {
      await work();
    } finally {
      this.#works--;
      this.#inTurn(goOn).catch(() => {});
    }
  }

  /** @param {() => Promise<void>} step Runs once the one before has ended, since their order matters. */
  #inTurn(step) {
    const done = this.#lastStep.then(step);
    // Its failure is the caller's, and must not stop the next.
    this.#lastStep = done.catch(() => {});
    return done;
  }

  /**
   * @param {Document} document
   * @param {Record<string, unknown>} [args]
   */
  async #mutate(document, args) {
    this.take((await mutate(document, { gameId: this.game.id, ...args }, overSocket)).game);
  }

  async quit() {
    this.ending = true;
    try {
      await mutate(QUIT_SOLO, { gameId: this.game.id });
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
      await this.send(PLACE_TILE, move);
    } finally {
      this.#unanswered.shift();
      this.changed();
    }
  }
}
