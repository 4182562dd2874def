import { RoomStore } from "../../room/store.js";
import { BOARD_UPDATED, ROOM_UPDATED, TIMER_UPDATED } from "./operations.js";
import { Pieces } from "./pieces.js";
import { t } from "./strings.js";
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
    super(visit, ROOM_UPDATED);
    this.follow(BOARD_UPDATED, (update) => this.applyBoard(update));
    this.follow(TIMER_UPDATED, ({ timer }) => {
      this.timer = timer;
      this.changed();
    });
  }

  get wording() {
    const usual = super.wording;
    return { ...usual, lifetime: `${usual.lifetime} ${t("lifetime")}` };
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
