/** @import { BoardUpdate, Piece } from "./types.js" */

/** The pieces on the board. Updates and the answers to moves may come in either order. */
export class Pieces {
  /** @type {Map<string, Piece>} */
  #byId = new Map();
  #resetVersion = -1;

  /** @param {string} id */
  get(id) {
    return this.#byId.get(id);
  }

  all() {
    return [...this.#byId.values()];
  }

  /**
   * @param {BoardUpdate} update
   * @returns {Piece[]} Those that this update locked.
   */
  apply({ version, reset, pieces }) {
    // The answer to a move in a round that has since been restarted.
    if (!reset && version < this.#resetVersion) return [];
    const before = this.#byId;
    if (reset) {
      this.#byId = new Map();
      this.#resetVersion = version;
    }
    const locked = [];
    for (const piece of pieces) {
      const old = before.get(piece.id);
      this.#byId.set(piece.id, old && old.version > piece.version ? old : piece);
      if (piece.state === "LOCKED" && (old ? old.state !== "LOCKED" : !reset)) locked.push(piece);
    }
    return locked;
  }
}
