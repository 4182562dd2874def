import { overSocket } from "../../core/socket.js";
import { DRAG_PIECES, DROP_PIECES } from "./operations.js";

/** @import { Point } from "./state/geometry.js" */
/** @import { Drop } from "./state/snap.js" */
/** @import { JigsawStore } from "./store.js" */

const DRAG_EVERY_MS = 50;
const POINT_EVERY_MS = 120;

/** Sends the viewer's drops in order, one at a time, and between them only the newest place of the pointer. */
export class Sender {
  /** @type {(() => Promise<unknown>)[]} */
  #drops = [];
  /** @type {(Point & { pieces: number[] }) | undefined} */
  #drag;
  #draggedAt = -Infinity;
  #busy = false;
  #timer = 0;
  #store;
  #dragRefused;

  /**
   * @param {JigsawStore} store
   * @param {(pieces: number[], error: unknown) => void} dragRefused
   */
  constructor(store, dragRefused) {
    this.#store = store;
    this.#dragRefused = dragRefused;
  }

  /**
   * @param {number[]} pieces None to only point, or to let go.
   * @param {Point} point
   */
  drag(pieces, { x, y }) {
    this.#drag = { pieces, x: Math.round(x), y: Math.round(y) };
    this.sendNext();
  }

  /**
   * @param {Drop[]} drops
   * @returns {Promise<number>} The version of the table that has them.
   */
  drop(drops) {
    const variables = { drops: drops.map(({ piece, x, y, turns }) => ({ piece, x, y, rotation: turns * 90 })) };
    this.#drag = undefined;
    return new Promise((resolve, reject) => {
      this.#drops.push(() =>
        this.#store.send(DROP_PIECES, variables, overSocket).then(({ version }) => resolve(version), reject),
      );
      this.sendNext();
    });
  }

  async sendNext() {
    clearTimeout(this.#timer);
    const drag = this.#drag;
    if (this.#busy) return;
    let sending = this.#drops.shift()?.();
    if (!sending) {
      if (!drag) return;
      const waitMs = this.#draggedAt + (drag.pieces.length ? DRAG_EVERY_MS : POINT_EVERY_MS) - performance.now();
      if (waitMs > 0) {
        this.#timer = setTimeout(() => this.sendNext(), waitMs + 1);
        return;
      }
      this.#drag = undefined;
      sending = this.#store.send(DRAG_PIECES, drag, overSocket).catch((error) => this.#dragRefused(drag.pieces, error));
      this.#draggedAt = performance.now();
    }
    this.#busy = true;
    await sending;
    this.#busy = false;
    this.sendNext();
  }
}
