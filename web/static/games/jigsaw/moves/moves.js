import { Kept } from "../../../core/kept.js";
import { session } from "../../../core/session.js";
import { connection, connectionState } from "../../../core/socket.js";
import { DROP_PIECES } from "../operations.js";
import { fits } from "../state/foreseen.js";
import { MoveQueue } from "../state/queue.js";
import { lineOf } from "./line.js";

/** @import { ApiError, Document } from "../../../core/api.js" */
/** @import { Drop } from "../state/snap.js" */

/** A move that is answered sooner than this is not worth a word. */
const ORDINARY_WAIT_MS = 2000;

/** Every move that the viewer makes on a jigsaw's table goes through here. Fires "stall" when `stalled` changes. */
export class Moves extends MoveQueue {
  /** Whether moves have had to wait. It stays so until all of them are through. */
  stalled = false;
  /** Whether the last move joined or placed anything. */
  lastFitted = false;
  #timer = 0;
  #openedAt = Date.now();

  /** @param {import("../store.js").JigsawStore} store */
  constructor(store) {
    const { live, room, signal } = store;
    super(live, lineOf(store), new Kept(String(session.viewer?.id), `moves.${room.id}`), signal);
    this.addEventListener("change", () => this.#watchWait());
    connection.addEventListener("change", () => this.#watchWait(), { signal });
  }

  /** Whether a move that is made now would have to wait. */
  get wouldWait() {
    return this.stalled || connectionState() === "offline";
  }

  /**
   * Puts groups down.
   * @param {Drop[]} exact
   */
  drop(exact) {
    const drops = exact.map((drop) => ({ ...drop, x: Math.round(drop.x), y: Math.round(drop.y) }));
    const inputs = drops.map(({ piece, x, y, turns }) => ({ piece, x, y, rotation: turns * 90 }));
    const answered = this.send(DROP_PIECES, { drops: inputs }, drops);
    this.lastFitted = this.waiting[this.waiting.length - 1].drops.some(fits);
    return answered;
  }

  /**
   * Makes any other move.
   * @param {Document} operation A mutation that takes `$roomId` and `$stamp: MoveStamp`, and selects `MOVED`.
   * @param {Record<string, unknown>} [variables]
   * @param {Drop[]} [drops] What to show until the server's table has the move.
   * @param {(error: ApiError) => void} [refused] Explains a refusal, in place of the usual toast.
   */
  send(operation, variables = {}, drops = [], refused = undefined) {
    this.lastFitted = false;
    return this.add(operation, variables, drops, { refused });
  }

  #watchWait() {
    const [first] = this.waiting;
    clearTimeout(this.#timer);
    if (first) {
      const waitedMs = Math.max(0, Date.now() - Math.max(first.madeAt, this.#openedAt));
      this.#timer = setTimeout(() => this.#setStalled(true), ORDINARY_WAIT_MS - waitedMs);
    }
    this.#setStalled(Boolean(first) && this.wouldWait);
  }

  /** @param {boolean} stalled */
  #setStalled(stalled) {
    if (stalled === this.stalled) return;
    this.stalled = stalled;
    this.dispatchEvent(new Event("stall"));
  }
}
