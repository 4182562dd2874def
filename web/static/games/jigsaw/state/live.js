import { foreseenDrop, lieAlike, lieAsSeen } from "./foreseen.js";
import { putDown } from "./snap.js";
import { Table } from "./table.js";

/** @import { Cut } from "./cut.js" */
/** @import { ForeseenDrop } from "./foreseen.js" */
/** @import { Drop } from "./snap.js" */
/** @typedef {{ id: number, name: string }} Tray */
/** @typedef {{ playerId: string, count: number }} Tidying */
/**
 * @typedef {import("./table.js").TableUpdate & {
 *   trays?: Tray[] | null, tidied?: Tidying | null, playedMs?: number, droppedAt?: string,
 * }} TableUpdate
 */
/** @typedef {{ playerId: string, x: number, y: number, pieces: number[], rotation?: number | null }} Pointer */
/** @typedef {{ version: number, pointers: Pointer[] }} PointerUpdate */
/** @typedef {{ drops: ForeseenDrop[], version: number }} Foreseen `version` is the table's that will have them, once it is known. */

/**
 * The server's table with the viewer's own unconfirmed drops on top, and the others' pointers.
 * Fires "table", "pointers", and "tidied" with a `Tidying` as its `detail`.
 */
export class LiveTable extends EventTarget {
  /** @type {Map<string, number>} By player. */
  scores = new Map();
  /** @type {Pointer[]} */
  pointers = [];
  /** @type {Tray[]} */
  trays = [];
  version = 0;
  /** The time played up to the last move. */
  playedMs = 0;
  /** When the last move was, by the server's clock. */
  droppedAt = "";
  /** @type {Foreseen[]} */
  #foreseen = [];
  /** @type {PointerUpdate[]} Those that are ahead of the table wait for it, or a drop would look like letting go. */
  #early = [];
  /** @type {PointerUpdate} */
  #latest = { version: 0, pointers: [] };
  /** The version at which each piece was last put down. */
  #movedIn;
  /** @type {{ version: number, resolve: () => void }[]} */
  #awaited = [];
  #viewerId;

  /**
   * @param {Cut} cut
   * @param {TableUpdate} whole
   * @param {string} [viewerId]
   */
  constructor(cut, whole, viewerId) {
    super();
    this.#viewerId = viewerId;
    this.#movedIn = new Float64Array(cut.count);
    /** The server's table, without the viewer's unconfirmed drops. It is altered in place. */
    this.known = new Table(cut);
    /** Replaced at every change, and never altered. */
    this.table = this.known;
    this.receive(whole);
  }

  /** @param {TableUpdate} update */
  receive(update) {
    const before = this.#foreseen.length > 1 ? this.known.copy() : undefined;
    if (update.reset) {
      this.known = new Table(this.known.cut);
      this.#movedIn.fill(0);
    }
    this.known.apply(update);
    this.version = update.version;
    for (const { piece } of update.reset ? [] : update.groups) {
      for (const member of this.known.members(piece)) this.#movedIn[member] = update.version;
    }
    for (const { playerId, score } of update.scores) this.scores.set(playerId, score);
    this.trays = update.trays ?? this.trays;
    this.playedMs = update.playedMs ?? this.playedMs;
    this.droppedAt = update.droppedAt ?? this.droppedAt;
    if (before && this.absorb(before)) this.dispatchEvent(new Event("table"));
    else this.rebuild();
    this.showPointers();
    if (update.tidied) this.dispatchEvent(new CustomEvent("tidied", { detail: update.tidied }));
    for (const { version, resolve } of this.#awaited) if (version <= this.version) resolve();
    this.#awaited = this.#awaited.filter(({ version }) => version > this.version);
  }

  /**
   * Resolves once the table has a version, since a move's answer can come before its update.
   * @param {number} version
   * @returns {Promise<void>}
   */
  reach(version) {
    return new Promise((resolve) => (version > this.version ? this.#awaited.push({ version, resolve }) : resolve()));
  }

  /** @param {PointerUpdate} update */
  receivePointers(update) {
    this.#early.push(update);
    this.showPointers();
  }

  /** While the line is down nothing would end a hold, and its pieces could not be taken. */
  forgetPointers() {
    this.#early = [];
    this.#latest = { version: 0, pointers: [] };
    this.showPointers();
  }

  showPointers() {
    for (const update of this.#early) if (update.version <= this.version) this.#latest = update;
    this.#early = this.#early.filter(({ version }) => version > this.version);
    const { version, pointers } = this.#latest;
    // The table may also be ahead of the pointers, and already have the drop that ended a hold.
    const ended = (/** @type {number} */ piece) => this.#movedIn[piece] > version || this.table.placed[piece];
    this.pointers = pointers
      .filter(({ playerId }) => playerId !== this.#viewerId)
      .map((pointer) => (pointer.pieces.some(ended) ? { ...pointer, pieces: [] } : pointer));
    this.dispatchEvent(new Event("pointers"));
  }

  /**
   * The other player who holds a piece's group, if any.
   * @param {number} piece
   * @param {Table} [table]
   */
  holderOf(piece, { group } = this.table) {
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
   * Whether the first of some drops would be placed, or join another group.
   * @param {Drop[]} drops
   */
  wouldFit(drops) {
    return this.after(drops).hasFitted(drops[0].piece, this.table);
  }

  /**
   * What some drops would come to. They are kept as they snapped.
   * @param {Drop[]} drops
   */
  plan(drops) {
    const table = this.after(drops);
    return drops.map(({ piece }) => foreseenDrop(piece, this.table, table));
  }

  /**
   * Shows some moves at once, each until `confirm` or `withdraw`.
   * @param {Foreseen[]} moves
   */
  foresee(moves) {
    this.#foreseen.push(...moves);
    this.show(this.table, moves);
  }

  /**
   * @param {Foreseen} foreseen
   * @param {number} version
   */
  confirm(foreseen, version) {
    foreseen.version = version;
    if (version <= this.version && this.#foreseen.includes(foreseen)) this.rebuild();
  }

  /** @param {Foreseen[]} moves */
  withdraw(moves) {
    for (const foreseen of moves) foreseen.version = 0;
    this.rebuild();
  }

  /**
   * Forgets the first moves of a queue if an update has brought just those, as they were foreseen. What is shown
   * is then right as it is, so a long queue is not laid out afresh for each of its moves.
   * @param {Table} before The server's table before the update. It is altered.
   * @returns {boolean} Whether it did.
   */
  absorb(before) {
    // The last move is left to `rebuild`, which takes the server's layers and leaders.
    for (const [index, move] of this.#foreseen.slice(0, -1).entries()) {
      this.lay(before, move);
      if (lieAlike(before, this.known) && this.#foreseen[index + 1].version > this.version) {
        this.#foreseen.splice(0, index + 1);
        return true;
      }
      if (move.version > this.version) break;
    }
    return false;
  }

  rebuild() {
    this.#foreseen = this.#foreseen.filter(({ version }) => version > this.version);
    this.show(this.known, this.#foreseen);
  }

  /**
   * Shows a table with some moves on top.
   * @param {Table} base
   * @param {Foreseen[]} moves
   */
  show(base, moves) {
    const table = base.copy();
    for (const move of moves) this.lay(table, move);
    this.table = table;
    this.dispatchEvent(new Event("table"));
  }

  /**
   * Makes a move on a table, unless its pieces no longer lie where it took them from. Then either the table has
   * it already, or somebody else has moved them and the server will refuse it.
   * @param {Table} table
   * @param {Foreseen} move
   */
  lay(table, { drops }) {
    if (drops.length && lieAsSeen(table, drops)) putDown(table, drops, (piece) => Boolean(this.holderOf(piece, table)));
  }
}
