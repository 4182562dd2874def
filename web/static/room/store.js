import { mutate } from "../core/api.js";
import { subscribe } from "../core/socket.js";
import { BOARD_UPDATE, PHOTO, PIECE, PLAYER, RESULT, SETTINGS, TIMER, VOTE } from "../game/fields.js";
import { Pieces } from "../game/pieces.js";
import { nameOf } from "../game/player.js";
import { action } from "../ui/action.js";
import { openDialog } from "../ui/dialog.js";

/** @import { BoardUpdate, Piece, Player, Room, Timer } from "../core/types.js" */

export const ROOM = `id version title code joinUrl phase pieceCount round watchable
  settings { ${SETTINGS} } host { id } me { id } players { ${PLAYER} } photo { ${PHOTO} } hand { ${PIECE} }
  vote { ${VOTE} } result { ${RESULT} } keepsake { id result { round } } watchLink { url showJoinCode }
  invitations { id status invitee { id nickname tag } deliveries { channel status } }`;

/** One room as the server last told it. Fires "change", and "lock" with a piece as its `detail`. */
export class RoomStore extends EventTarget {
  pieces = new Pieces();
  /** @type {Timer | null} */
  timer = null;

  /**
   * @param {Room} room
   * @param {AbortSignal} signal
   * @param {() => void} onGone
   */
  constructor(room, signal, onGone) {
    super();
    this.room = room;
    this.signal = signal;
    /**
     * @param {string} field
     * @param {string} selection
     * @param {(update: any) => void} take
     */
    const follow = (field, selection, take) => {
      const document = `subscription($id: ID!) { ${field}(roomId: $id) { ${selection} } }`;
      subscribe(document, { id: room.id }, { next: (data) => take(data[field]), error: onGone, signal });
    };
    follow("roomUpdated", ROOM, (next) => {
      this.room = next;
      this.changed();
    });
    follow("boardUpdated", BOARD_UPDATE, (update) => this.applyBoard(update));
    follow("timerUpdated", `timer { ${TIMER} }`, ({ timer }) => {
      this.timer = timer;
      this.changed();
    });
  }

  get me() {
    return /** @type {Player} */ (this.player(this.room.me.id));
  }

  get hosting() {
    return this.room.host.id === this.room.me.id;
  }

  get myTurn() {
    return this.timer?.playerId === this.room.me.id;
  }

  get roles() {
    return { hostId: this.room.host.id, meId: this.room.me.id };
  }

  /** @param {string | null | undefined} id */
  player(id) {
    return this.room.players.find((player) => player.id === id);
  }

  /** @param {string | null | undefined} id */
  name(id) {
    return nameOf(this.player(id) ?? { nickname: "" });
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

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Runs a mutation on this room. What it changes arrives by subscription, as it does for everyone.
   * @param {string} field
   * @param {Record<string, unknown>} [args]
   * @param {string} [selection]
   */
  send(field, args, selection) {
    return mutate(field, { roomId: this.room.id, ...args }, selection);
  }

  /**
   * A listener that runs a mutation on this room.
   * @param {string} field
   * @param {Record<string, unknown>} [args]
   * @param {Record<string, string>} [wording]
   */
  action(field, args, wording) {
    return action(() => this.send(field, args), wording);
  }

  /**
   * Opens a dialog that is drawn again whenever the room changes.
   * @type {typeof openDialog}
   */
  dialog = (title, body, className) => {
    const dialog = openDialog(title, body, className);
    this.addEventListener("change", dialog.update, { signal: dialog.signal });
    return dialog;
  };
}
