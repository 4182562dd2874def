import { overSocket } from "../../core/socket.js";
import { DRAG_PIECES } from "./operations.js";

/** @import { Point } from "./state/geometry.js" */
/** @import { JigsawStore } from "./store.js" */

const DRAG_EVERY_MS = 50;
const POINT_EVERY_MS = 120;

/**
 * Tells the others where the viewer points and what they hold. Only the newest place is sent, and never again if
 * it fails. Nothing is sent while moves are waiting, since it would overtake them.
 */
export class Sender {
  /** @type {(Point & { pieces: number[], rotation?: number }) | undefined} */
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
    store.moves.addEventListener("change", () => this.sendNext());
  }

  /**
   * @param {number[]} pieces None to only point, or to let go.
   * @param {Point & { turns?: number }} pose Of the first piece.
   */
  drag(pieces, { x, y, turns }) {
    const rotation = pieces.length && turns !== undefined ? (turns & 3) * 90 : undefined;
    this.#drag = { pieces, x: Math.round(x), y: Math.round(y), rotation };
    this.sendNext();
  }

  /** Forgets a place that has not been sent. After a drop, it would take the pieces up again. */
  cancel() {
    this.#drag = undefined;
  }

  async sendNext() {
    clearTimeout(this.#timer);
    const drag = this.#drag;
    if (!drag || this.#busy || this.#store.moves.waiting.length) return;
    const waitMs = this.#draggedAt + (drag.pieces.length ? DRAG_EVERY_MS : POINT_EVERY_MS) - performance.now();
    if (waitMs > 0) {
      this.#timer = setTimeout(() => this.sendNext(), waitMs + 1);
      return;
    }
    this.#drag = undefined;
    this.#draggedAt = performance.now();
    this.#busy = true;
    await this.#store.send(DRAG_PIECES, drag, overSocket).catch((error) => this.#dragRefused(drag.pieces, error));
    this.#busy = false;
    this.sendNext();
  }
}
