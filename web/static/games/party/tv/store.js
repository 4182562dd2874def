import { gql, query } from "../../../core/api.js";
import { subscribe } from "../../../core/socket.js";
import { PHOTO, PLAYER, REPLAY, RESULT } from "../../../room/fields.js";
import { nameOf } from "../../../room/player.js";
import { BOARD_UPDATE, PAUSE, SETTINGS, TIMER, TOTAL, VOTE } from "../fields.js";
import { Pieces } from "../pieces.js";

/** @import { Replay } from "../../../core/types.js" */
/** @import { PartyRoom, Piece, Timer } from "../types.js" */
/**
 * @typedef {Pick<PartyRoom, "title" | "phase" | "settings" | "host" | "players" | "photo" | "pieceCount" | "vote" | "result"
 *   | "pause" | "latecomers" | "totals" | "pileIsNext" | "photoTakenBack">
 *   & { code: string | null, joinUrl: string | null, joinQr: string | null }} WatchedRoom
 */

const WATCHED = `title phase pieceCount code joinUrl joinQr settings { ${SETTINGS} } host { id } players { ${PLAYER} }
  photo { ${PHOTO} } vote { ${VOTE} } pause { ${PAUSE} } latecomers { ${PLAYER} } result { ${RESULT} }
  totals { ${TOTAL} } pileIsNext photoTakenBack`;
const ROOM_UPDATED = gql`subscription($token: String!) {
  watchGameRoomUpdated(token: $token) { ... on WatchedRoom { ${WATCHED} } }
}`;
const BOARD_UPDATED = gql`subscription($token: String!) { watchBoardUpdated(token: $token) { ${BOARD_UPDATE} } }`;
const TIMER_UPDATED = gql`subscription($token: String!) { watchTimerUpdated(token: $token) { timer { ${TIMER} } } }`;
const ROOM_REPLAY = gql`query($token: String!) { watchGameRoom(token: $token) { replay { ${REPLAY} } } }`;

/** A room as its watch link shows it. */
export class WatchStore {
  /** @type {WatchedRoom | undefined} */
  room;
  pieces = new Pieces();
  /** @type {Timer | null} */
  timer = null;
  #token;

  /**
   * @param {string} token
   * @param {object} handlers
   * @param {() => void} handlers.changed
   * @param {(piece: Piece) => void} handlers.locked
   * @param {() => void} handlers.gone
   * @param {AbortSignal} handlers.signal
   */
  constructor(token, { changed, locked, gone, signal }) {
    this.#token = token;
    /**
     * @param {import("../../../core/api.js").Document} document
     * @param {(update: any) => void} take
     */
    const follow = (document, take) => {
      const next = (/** @type {any} */ data) => {
        take(Object.values(data)[0]);
        changed();
      };
      subscribe(document, { token }, { next, error: gone, signal });
    };
    follow(ROOM_UPDATED, (room) => {
      this.room = room;
    });
    follow(BOARD_UPDATED, (update) => this.pieces.apply(update).forEach(locked));
    follow(TIMER_UPDATED, ({ timer }) => {
      this.timer = timer;
    });
  }

  /** @param {string | null | undefined} id */
  player(id) {
    return this.room?.players.find((player) => player.id === id);
  }

  /** @param {string | null | undefined} id */
  name(id) {
    return nameOf(this.player(id) ?? { nickname: "" });
  }

  /** @returns {Promise<Replay | null>} */
  async replay() {
    return (await query(ROOM_REPLAY, { token: this.#token })).watchGameRoom?.replay;
  }
}
