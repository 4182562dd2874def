import { mutate } from "../../core/api.js";
import { serverNow } from "../../core/clock.js";
import { overSocket } from "../../core/socket.js";
import { BestTimes } from "./best.js";
import { PLACE_TILE, QUIT_SOLO } from "./operations.js";
import { Pausing } from "./pausing.js";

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

  /**
   * @param {SoloGame} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    super();
    this.game = game;
    this.signal = signal;
    this.bestTimes = new BestTimes(this);
    this.pausing = new Pausing(this);
  }

  /** Whether every tile's picture has arrived. */
  get loaded() {
    return this.loadedShuffle === this.game.tiles[0].id;
  }

  /** Whether the game is paused part-way, or about to be, when nothing of the picture may show. */
  get covered() {
    const { status, waiting } = this.game;
    return status === "PLAYING" ? this.pausing.stopping : status === "PAUSED" && !waiting;
  }

  get over() {
    return this.game.status === "WON" || this.game.status === "LOST";
  }

  /** The server's time from which `remainingMs` is running down, or may be. Undefined when it is known to stand still. */
  get runningSince() {
    const { status, serverTime } = this.game;
    if (status === "PLAYING") return Date.parse(serverTime);
    return status === "PAUSED" ? this.pausing.resumeSentAt : undefined;
  }

  get msLeft() {
    const since = this.runningSince;
    return Math.max(0, this.game.remainingMs - (since === undefined ? 0 : Math.max(0, serverNow() - since)));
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
    if (game.version > this.game.version) {
      this.game = game;
      this.changed();
    }
    this.pausing.heard();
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
    return this.inTurn(() => this.mutate(document, args));
  }

  /** @param {() => Promise<void>} step Runs once the one before has ended, since their order matters. */
  inTurn(step) {
    const done = this.#lastStep.then(step);
    // Its failure is the caller's, and must not stop the next.
    this.#lastStep = done.catch(() => {});
    return done;
  }

  /**
   * Runs a mutation at once. It is for a step of `inTurn`.
   * @param {Document} document
   * @param {Record<string, unknown>} [args]
   */
  async mutate(document, args) {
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
