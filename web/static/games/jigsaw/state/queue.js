import { lieAsSeen } from "./foreseen.js";
import { CONFLICTS, Losses } from "./losses.js";

/** @import { ApiError, Document } from "../../../core/api.js" */
/** @import { ForeseenDrop } from "./foreseen.js" */
/** @import { LiveTable } from "./live.js" */
/** @import { Drop } from "./snap.js" */
/** @typedef {{ version: number, scored?: number, moved?: number[] | null, trayId?: number | null }} Payload */
/**
 * A move as the browser keeps it.
 * @typedef {object} KeptMove
 * @property {string} sender
 * @property {number} number
 * @property {number} seenVersion
 * @property {number} madeAt By the device's date, which unlike `performance.now()` goes on through sleep and reloads.
 * @property {Document} operation
 * @property {Record<string, unknown>} variables
 * @property {ForeseenDrop[]} drops Empty if the client can't tell what the move will do.
 * @property {boolean} followsOtherPage Whether it was made on top of moves that another page left.
 * @property {string} [undoes] The name of the move that this one is the undoing of, if that was still waiting.
 */
/**
 * `sent` means that the server may have it. `version` is the table's that has it, once that is known.
 * @typedef {KeptMove & { sent: boolean, version: number, settle?: (payload?: Payload) => void,
 *   refused?: (error: ApiError) => void }} Move
 */
/**
 * The way to the server.
 * @typedef {object} Line
 * @property {(operation: Document, variables: Record<string, unknown>) => Promise<Payload>} send Rejects with an ApiError.
 * @property {() => boolean} isUp
 * @property {() => Promise<number>} tableVersion
 * @property {(ms: number) => Promise<unknown>} pause It may end early, when the connection comes back.
 */

export const MOST_WAITING = 1000;
/** The server allows a move every 25 ms. */
const BETWEEN_MOVES_MS = 30;
const RETRY_MS = [500, 1000, 2000, 5000];
/** These say nothing about the move itself, so it is sent again for as long as it takes. */
const PASSING = ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED", "UNAUTHENTICATED"];
/** A move that the server fails on every time must not hold up the rest for ever. */
const MOST_INTERNAL_ERRORS = 4;

/** @param {KeptMove} move */
export function nameOf({ sender, number }) {
  return `${sender}.${number}`;
}

/**
 * The viewer's moves that the server has not answered. Each is shown at once, kept in the browser, and sent with
 * the same stamp until there is an answer. Only one is on its way at a time: if a later one overtook it, the
 * server would take it for a repeat.
 *
 * Fires "change" when `waiting` does, and "full". "refused" and "delayed" have an ApiError as their `detail`.
 * "through" comes when no move is left, with a list of each `Loss`.
 */
export class MoveQueue extends EventTarget {
  /** @type {Move[]} Oldest first. */
  waiting = [];
  /** Each page is a sender of its own, so that no two tabs can give out the same number. */
  #sender = crypto.getRandomValues(new Uint32Array(3)).reduce((name, part) => name + part.toString(36), "");
  #lastNumber = 0;
  #losses = new Losses();
  #sending = false;
  #live;
  #line;
  #kept;
  #signal;

  /**
   * @param {LiveTable} live
   * @param {Line} line
   * @param {import("../../../core/kept.js").Kept<KeptMove>} kept
   * @param {AbortSignal} signal Once it aborts, the first move that does not succeed is left, with the rest, for the next visit.
   */
  constructor(live, line, kept, signal) {
    super();
    this.#live = live;
    this.#line = line;
    this.#kept = kept;
    this.#signal = signal;
  }

  /** Takes over the moves that earlier pages left. They keep their stamps, so it does no harm if their page sends them too. */
  resume() {
    const left = this.#kept.all().sort((a, b) => a.number - b.number);
    const senders = new Set([...left].sort((a, b) => a.madeAt - b.madeAt).map(({ sender }) => sender));
    const inOrder = [...senders].flatMap((sender) => left.filter((move) => move.sender === sender));
    if (inOrder.length) this.#enqueue(inOrder.map((move) => ({ ...move, sent: true, version: Infinity })));
  }

  /**
   * Makes a move.
   * @param {Document} operation A mutation that takes `$roomId` and `$stamp`, and selects `version`.
   * @param {Record<string, unknown>} variables
   * @param {Drop[]} drops What to show until the server's table has the move.
   * @param {Pick<Move, "refused" | "undoes">} [options] `refused` takes the place of the event.
   * @returns {Promise<Payload | undefined>} Once the table has the move. Undefined if it was refused or taken back.
   */
  add(operation, variables, drops, { refused, undoes } = {}) {
    if (this.waiting.length >= MOST_WAITING) {
      this.dispatchEvent(new Event("full"));
      return Promise.resolve(undefined);
    }
    const stamp = { sender: this.#sender, number: ++this.#lastNumber, seenVersion: this.#live.version };
    const followsOtherPage = this.waiting.some(({ sender }) => sender !== this.#sender);
    const planned = { operation, variables, drops: this.#live.plan(drops), undoes };
    const move = { ...stamp, ...planned, madeAt: Date.now(), followsOtherPage };
    this.#kept.put(nameOf(move), move);
    return new Promise((settle) => this.#enqueue([{ ...move, sent: false, version: Infinity, settle, refused }]));
  }

  /**
   * Takes a move back, unless the server may have it.
   * @param {Move} move
   * @returns {boolean} Whether it did.
   */
  takeBack(move) {
    if (move.sent || this.#kept.wasRemoved(nameOf(move))) return false;
    this.#discard([move]);
    return true;
  }

  /** Gives up every move, as when the jigsaw is finished. */
  clear() {
    if (this.waiting.length) this.#discard(this.waiting);
  }

  /** @param {Move[]} moves */
  #enqueue(moves) {
    this.waiting = [...this.waiting, ...moves];
    this.#live.foresee(moves);
    this.dispatchEvent(new Event("change"));
    if (!this.#sending) this.#sendAll();
  }

  /** @param {Move[]} moves */
  #remove(moves) {
    this.waiting = this.waiting.filter((move) => !moves.includes(move));
    for (const move of moves) this.#kept.remove(nameOf(move));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Move[]} moves */
  #discard(moves) {
    this.#live.withdraw(moves);
    this.#remove(moves);
    for (const move of moves) move.settle?.();
  }

  async #sendAll() {
    this.#sending = true;
    let failures = 0;
    let internalErrors = 0;
    while (this.waiting.length) {
      const [move] = this.waiting;
      const error = await this.#send(move);
      if (error && this.#signal.aborted) return;
      const retry =
        error?.code === "INTERNAL" ? ++internalErrors < MOST_INTERNAL_ERRORS : PASSING.includes(error?.code ?? "");
      if (error && retry) {
        this.#tell("delayed", error);
        await this.#line.pause(error.retryAfterMs ?? RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
        continue;
      }
      failures = internalErrors = 0;
      if (error && !(await this.#restamp(move, error))) this.#refuse(move, error);
      if (this.waiting.length) await this.#line.pause(BETWEEN_MOVES_MS);
    }
    this.#sending = false;
    this.#tellLosses();
  }

  /**
   * @param {Move} move
   * @returns {Promise<ApiError | void>} Why it failed, if it did.
   */
  async #send(move) {
    const { sender, number, seenVersion, madeAt } = move;
    // The tab that made it has had its answer since, or has taken it back.
    if (sender !== this.#sender && this.#kept.wasRemoved(nameOf(move))) return this.#discard([move]);
    if (!this.#line.isUp()) return /** @type {ApiError} */ ({ code: "OFFLINE" });
    const waitedMs = Math.min(Math.max(0, Date.now() - madeAt), 2 ** 31 - 1);
    move.sent = true;
    let payload;
    try {
      payload = await this.#line.send(move.operation, {
        ...move.variables,
        stamp: { sender, number, seenVersion, waitedMs },
      });
    } catch (error) {
      return /** @type {ApiError} */ (error);
    }
    this.#losses.note(move.drops);
    this.#live.confirm(move, payload.version);
    this.#remove([move]);
    if (payload.scored) this.#cancelUndoing(move);
    this.#live.reach(payload.version).then(() => move.settle?.(payload));
  }

  /**
   * To the server, the moves of an earlier page are somebody else's. A move that was made on top of them is
   * refused for that, though the player saw them. It gets the version that has them, if they are all that has changed.
   * @param {Move} move
   * @param {ApiError} error
   * @returns {Promise<boolean>} Whether it did.
   */
  async #restamp(move, { code }) {
    if (code !== "PIECE_MOVED" || !move.drops.length || !move.followsOtherPage) return false;
    move.followsOtherPage = false;
    await this.#catchUp();
    if (!lieAsSeen(this.#live.known, move.drops)) return false;
    move.seenVersion = this.#live.version;
    return true;
  }

  /**
   * @param {Move} move
   * @param {ApiError} error
   */
  #refuse(move, error) {
    if (!this.waiting.includes(move)) return;
    const isUnwanted = this.#cancelUndoing(move);
    const isConflict = move.drops.length > 0 && CONFLICTS.includes(error.code);
    if (isConflict && !isUnwanted) this.#losses.note(move.drops, error.code);
    this.#discard([move]);
    if (isConflict || isUnwanted) return;
    if (move.refused) move.refused(error);
    else this.#tell("refused", error);
  }

  /**
   * The server can't undo a move that it refused or that fitted, and would undo the one before in its place.
   * @param {Move} move
   * @returns {boolean} Whether the player had asked to undo it.
   */
  #cancelUndoing(move) {
    const undoing = this.waiting.filter(({ undoes }) => undoes === nameOf(move));
    if (undoing.length) this.#discard(undoing);
    return undoing.length > 0;
  }

  /** A refusal can come before the update that shows its cause. */
  async #catchUp() {
    await this.#live.reach(await this.#line.tableVersion().catch(() => 0));
  }

  async #tellLosses() {
    if (!this.#losses.isEmpty) await this.#catchUp();
    // Moves that were made meanwhile come here again when they are through.
    if (!this.#sending) this.#tell("through", this.#losses.take(this.#live.known));
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
