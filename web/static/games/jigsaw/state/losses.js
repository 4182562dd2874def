import { isAchieved } from "./foreseen.js";

/** @import { ForeseenDrop } from "./foreseen.js" */
/** @import { Table } from "./table.js" */
/** @typedef {{ drops: ForeseenDrop[], code: string }} Loss A move, and the code of its refusal. */

/** The refusals that mean that somebody else got to a piece first. */
export const CONFLICTS = ["PIECE_MOVED", "PIECE_HELD", "PIECE_LOCKED"];

/** Collects the moves that were refused in a conflict, so that the player is told once, and only of real losses. */
export class Losses {
  /** @type {Loss[]} */
  #refused = [];

  get isEmpty() {
    return !this.#refused.length;
  }

  /**
   * Notes the server's answer to a move. An earlier refusal no longer matters once the same pieces have been moved again.
   * @param {ForeseenDrop[]} drops
   * @param {string} [code] If it was refused.
   */
  note(drops, code) {
    const isMovedAgain = (/** @type {ForeseenDrop} */ earlier) => drops.some(({ piece }) => piece === earlier.piece);
    this.#refused = this.#refused.filter((loss) => !loss.drops.every(isMovedAgain));
    if (code) this.#refused.push({ drops, code });
  }

  /**
   * Forgets the refusals, and returns those whose purpose nobody else has achieved.
   * @param {Table} table The server's, from after the last refusal.
   */
  take(table) {
    return this.#refused.splice(0).filter(({ drops }) => !drops.every((drop) => isAchieved(table, drop)));
  }
}
