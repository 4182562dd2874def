import { RoomStore } from "../../room/store.js";
import { BOARD_UPDATED, JOIN_QR, MESSAGES, ROOM_UPDATED, TIMER_UPDATED, WATCH_QR } from "./operations.js";
import { Pieces } from "./pieces.js";
import { Wishes } from "./wishes.js";

/** @import { BoardUpdate, PartyRoom, Piece, Timer } from "./types.js" */

/**
 * A party room with its board and clocks. It also fires "lock", with a piece as its `detail`.
 * @extends {RoomStore<PartyRoom>}
 */
export class PartyStore extends RoomStore {
  pieces = new Pieces();
  wishes = new Wishes(this);
  /** @type {Timer | null} */
  timer = null;

  /** @param {import("../../room/enter.js").Visit} visit */
  constructor(visit) {
    super(visit, { updated: ROOM_UPDATED, messages: MESSAGES, joinQr: JOIN_QR, watchQr: WATCH_QR });
    this.follow(BOARD_UPDATED, (update) => this.applyBoard(update));
    this.follow(TIMER_UPDATED, ({ timer }) => {
      this.timer = timer;
      this.changed();
    });
  }

  get seatsOpen() {
    return this.room.phase === "LOBBY";
  }

  get seats() {
    return [...this.room.players, ...this.room.latecomers];
  }

  get myClockRuns() {
    return this.myTurn && !this.timer?.paused;
  }

  get myTurn() {
    return this.timer?.playerId === this.room.me.id;
  }

  /**
   * A piece on the board or in the viewer's hand.
   * @param {string} id
   * @returns {Piece | undefined}
   */
  piece(id) {
    return this.pieces.get(id) ?? this.room.hand.find((piece) => piece.id === id);
  }

  /** @param {BoardUpdate} update */
  applyBoard(update) {
    for (const detail of this.pieces.apply(update)) this.dispatchEvent(new CustomEvent("lock", { detail }));
    this.changed();
  }
}
