import { overSocket } from "../../core/socket.js";
import { GRAB_PIECE, MOVE_PIECE, ROTATE_PIECE } from "./operations.js";

/** @import { Piece } from "./types.js" */
/**
 * @typedef {object} Move
 * @property {keyof typeof MOVES} field
 * @property {{
 *   pieceId: string, turn?: number, x?: number, y?: number, drop?: boolean, rotation?: number,
 *   unlessLocksAt?: { x: number, y: number },
 * }} args
 */

const MOVES = { grabPiece: GRAB_PIECE, movePiece: MOVE_PIECE, rotatePiece: ROTATE_PIECE };
const DRAG_EVERY_MS = 50;

/** Sends the viewer's moves in order, one at a time, and of a drag only its newest place. */
export class Mover {
  /** @type {Move[]} */
  #waiting = [];
  /** @type {Move | undefined} */
  #inFlight;
  #running = false;
  #draggedAt = -Infinity;
  #store;
  #outcome;

  /**
   * @param {import("./store.js").PartyStore} store
   * @param {{ refused: (error: unknown) => void, missed: () => void }} outcome `missed` is a drop that did not lock.
   */
  constructor(store, outcome) {
    this.#store = store;
    this.#outcome = outcome;
  }

  /**
   * @param {Move["field"]} field
   * @param {Move["args"]} args
   */
  send(field, args) {
    const last = this.#waiting[this.#waiting.length - 1];
    if (field === "movePiece" && last?.args.drop === false && last.args.pieceId === args.pieceId) this.#waiting.pop();
    this.#waiting.push({ field, args });
    if (!this.#running) this.#run();
  }

  /**
   * A piece where the unanswered moves would put it. Only the server's answer ever locks it.
   * @param {Piece} piece
   * @returns {Piece}
   */
  foresee(piece) {
    const seen = { ...piece };
    for (const move of [this.#inFlight, ...this.#waiting]) {
      if (move?.args.pieceId !== piece.id || piece.state === "LOCKED") continue;
      const { x = seen.x, y = seen.y, rotation = seen.rotation } = move.args;
      Object.assign(seen, { x, y, rotation });
    }
    return seen;
  }

  async #run() {
    this.#running = true;
    while (this.#waiting.length) {
      const dragging = this.#waiting[0].args.drop === false;
      const wait = this.#draggedAt + DRAG_EVERY_MS - performance.now();
      if (dragging && wait > 0) {
        await new Promise((resolve) => setTimeout(resolve, wait + 1));
        continue;
      }
      const answered = this.#deliver(/** @type {Move} */ (this.#waiting.shift()));
      // The time is noted after sending, so that a slow send does not shorten the wait before the next move.
      if (dragging) this.#draggedAt = performance.now();
      await answered;
    }
    this.#running = false;
  }

  /** @param {Move} move */
  async #deliver(move) {
    const store = this.#store;
    // A refusal or a lock makes the rest of this piece's moves pointless.
    const forgetRest = () => {
      this.#waiting = this.#waiting.filter(({ args }) => args.pieceId !== move.args.pieceId);
    };
    this.#inFlight = move;
    try {
      const { version, piece } = await store.send(MOVES[move.field], move.args, overSocket);
      this.#inFlight = undefined;
      if (piece.state === "LOCKED") forgetRest();
      else if (move.args.drop) this.#outcome.missed();
      store.applyBoard({ version, reset: false, pieces: [piece] });
    } catch (error) {
      this.#inFlight = undefined;
      forgetRest();
      this.#outcome.refused(error);
      store.changed();
    }
  }
}
