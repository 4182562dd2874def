import { query } from "../core/api.js";
import { subscribe } from "../core/socket.js";
import { BOARD_UPDATE, PHOTO, PLAYER, REPLAY, RESULT, SETTINGS, TIMER, VOTE } from "../game/fields.js";
import { Pieces } from "../game/pieces.js";
import { nameOf } from "../game/player.js";

/** @import { Piece, Replay, Room, Timer } from "../core/types.js" */
/**
 * @typedef {Pick<Room, "title" | "phase" | "settings" | "host" | "players" | "photo" | "pieceCount" | "vote" | "result">
 *   & { code: string | null, joinUrl: string | null, joinQr: string | null }} WatchedRoom
 */

const WATCHED = `title phase pieceCount code joinUrl joinQr settings { ${SETTINGS} } host { id } players { ${PLAYER} }
  photo { ${PHOTO} } vote { ${VOTE} } result { ${RESULT} }`;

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
     * @param {string} field
     * @param {string} selection
     * @param {(update: any) => void} take
     */
    const follow = (field, selection, take) => {
      const document = `subscription($token: String!) { ${field}(token: $token) { ${selection} } }`;
      const next = (/** @type {any} */ data) => {
        take(data[field]);
        changed();
      };
      subscribe(document, { token }, { next, error: gone, signal });
    };
    follow("watchUpdated", WATCHED, (room) => {
      this.room = room;
    });
    follow("watchBoardUpdated", BOARD_UPDATE, (update) => this.pieces.apply(update).forEach(locked));
    follow("watchTimerUpdated", `timer { ${TIMER} }`, ({ timer }) => {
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
    const document = `query($token: String!) { watch(token: $token) { replay { ${REPLAY} } } }`;
    return (await query(document, { token: this.#token })).watch?.replay;
  }
}
