import { putDown } from "./snap.js";
import { Table } from "./table.js";

/** @import { Cut } from "./cut.js" */
/** @import { Drop } from "./snap.js" */
/** @import { TableUpdate } from "./table.js" */
/** @typedef {{ playerId: string, x: number, y: number, pieces: number[] }} Pointer */
/** @typedef {{ version: number, pointers: Pointer[] }} PointerUpdate */
/** @typedef {{ drops: Drop[], version: number }} Foreseen `version` is the table's that will have them, once it is known. */

/**
 * The server's table with the viewer's own unconfirmed drops on top, and the others' pointers.
 * Fires "table" and "pointers".
 */
export class LiveTable extends EventTarget {
  /** @type {Map<string, number>} By player. */
  scores = new Map();
  /** @type {Pointer[]} */
  pointers = [];
  version = 0;
  /** @type {Foreseen[]} */
  #foreseen = [];
  /** @type {PointerUpdate[]} Those that are ahead of the table wait for it, or a drop would look like letting go. */
  #early = [];
  /** @type {PointerUpdate} */
  #latest = { version: 0, pointers: [] };
  /** The version at which each piece was last put down. */
  #droppedAt;
  #known;
  #viewerId;

  /**
   * @param {Cut} cut
   * @param {TableUpdate} whole
   * @param {string} [viewerId]
   */
  constructor(cut, whole, viewerId) {
    super();
    this.#viewerId = viewerId;
    this.#droppedAt = new Float64Array(cut.count);
    this.#known = new Table(cut);
    /** Replaced at every change, and never altered. */
    this.table = this.#known;
    this.receive(whole);
  }

  /** @param {TableUpdate} update */
  receive(update) {
    if (update.reset) {
      this.#known = new Table(this.#known.cut);
      this.#droppedAt.fill(0);
    }
    this.#known.apply(update);
    this.version = update.version;
    for (const { piece } of update.reset ? [] : update.groups) {
      for (const member of this.#known.members(piece)) this.#droppedAt[member] = update.version;
    }
    for (const { playerId, score } of update.scores) this.scores.set(playerId, score);
    this.rebuild();
    this.showPointers();
  }

  /** @param {PointerUpdate} update */
  receivePointers(update) {
    this.#early.push(update);
    this.showPointers();
  }

  showPointers() {
    for (const update of this.#early) if (update.version <= this.version) this.#latest = update;
    this.#early = this.#early.filter(({ version }) => version > this.version);
    const { version, pointers } = this.#latest;
    // The table may also be ahead of the pointers, and already have the drop that ended a hold.
    const ended = (/** @type {number} */ piece) => this.#droppedAt[piece] > version || this.table.placed[piece];
    this.pointers = pointers
      .filter(({ playerId }) => playerId !== this.#viewerId)
      .map((pointer) => (pointer.pieces.some(ended) ? { ...pointer, pieces: [] } : pointer));
    this.dispatchEvent(new Event("pointers"));
  }

  /**
   * The other player who holds a piece's group, if any.
   * @param {number} piece
   */
  holderOf(piece) {
    const { group } = this.table;
    return this.pointers.find(({ pieces }) => pieces.some((held) => group[held] === group[piece]))?.playerId;
  }

  /**
   * The table as it would be after some drops.
   * @param {Drop[]} drops
   */
  after(drops) {
    const table = this.table.copy();
    putDown(table, drops, (piece) => Boolean(this.holderOf(piece)));
    return table;
  }

  /**
   * Shows drops at once, until `confirm` or `withdraw`.
   * @param {Drop[]} drops
   * @returns {Foreseen}
   */
  foresee(drops) {
    const table = this.after(drops);
    // Kept as they snapped, so that they change nothing if the server's table comes before its answer.
    const foreseen = { drops: drops.map(({ piece }) => ({ piece, ...table.pose(piece) })), version: Infinity };
    this.#foreseen.push(foreseen);
    this.table = table;
    this.dispatchEvent(new Event("table"));
    return foreseen;
  }

  /**
   * @param {Foreseen} foreseen
   * @param {number} version
   */
  confirm(foreseen, version) {
    foreseen.version = version;
    if (version <= this.version) this.rebuild();
  }

  /** @param {Foreseen} foreseen */
  withdraw(foreseen) {
    this.confirm(foreseen, 0);
  }

  rebuild() {
    this.#foreseen = this.#foreseen.filter(({ version }) => version > this.version);
    this.table = this.#known.copy();
    for (const { drops } of this.#foreseen) this.table = this.after(drops);
    this.dispatchEvent(new Event("table"));
  }
}
