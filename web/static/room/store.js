import { mutate, query } from "../core/api.js";
import { subscribe } from "../core/socket.js";
import { action } from "../ui/action.js";
import { openDialog } from "../ui/dialog.js";
import { Calls } from "./calls.js";
import { dateOf } from "./lifetime.js";
import { JOIN_QR } from "./operations.js";
import { nameOf } from "./player.js";
import { t } from "./strings.js";

/** @import { Document } from "../core/api.js" */
/** @import { Player, Room } from "../core/types.js" */

/**
 * One room as the server last told it. Fires "change" when it must be drawn again, "update" at anything that the
 * server sends about it, and "read" when its unread messages have been seen. A game extends it with its own state.
 * @template {Room} [GameRoom=Room]
 */
export class RoomStore extends EventTarget {
  #onGone;
  /** The QR code is too large to come with every update, so it is read again when the code changes. */
  #qr;

  /**
   * @param {{ room: GameRoom & { joinQr: string }, signal: AbortSignal, showGone: () => void }} visit From `enter`.
   * @param {Document} updated A subscription to `gameRoomUpdated` by `$roomId`, with `ROOM` and the game's own fields.
   */
  constructor({ room, signal, showGone }, updated) {
    super();
    /** @type {GameRoom} */
    this.room = room;
    this.#qr = { code: room.code, joinQr: room.joinQr };
    this.signal = signal;
    this.#onGone = showGone;
    this.calls = new Calls(this);
    this.follow(updated, (next) => {
      this.room = next;
      this.changed();
      // If this fails, the next update tries again.
      if (!this.joinQr) this.#readQr().catch(() => {});
    });
  }

  /** Undefined while that of a new code loads. */
  get joinQr() {
    return this.#qr.code === this.room.code ? this.#qr.joinQr : undefined;
  }

  async #readQr() {
    this.#qr = (await this.read(JOIN_QR)) ?? this.#qr;
    this.changed();
  }

  get me() {
    return /** @type {Player} */ (this.player(this.room.me.id));
  }

  get hosting() {
    return this.room.host.id === this.room.me.id;
  }

  /** The player who alone may delete the room, and whose seat no host can take. */
  get ownerId() {
    return this.room.owner?.id;
  }

  /** What the room says of itself. A game overrides what its own rules change. */
  get wording() {
    const { expiresAt } = this.room;
    return {
      lifetime: expiresAt ? t("expires", { date: dateOf(expiresAt) }) : "",
      claimEarly: t("claimEarly"),
      leave: t("leaveText"),
    };
  }

  get roles() {
    return { hostId: this.room.host.id, meId: this.room.me.id };
  }

  /** Whether a seat can be taken or given up just now. */
  get seatsOpen() {
    return true;
  }

  /**
   * `seatsOpen` for one seat.
   * @param {Player} player
   */
  seatOpen(player) {
    return this.seatsOpen || player.latecomer;
  }

  /** Everybody who has a seat, even if they only watch. */
  get seats() {
    return this.room.players;
  }

  /** @param {string | null | undefined} id */
  player(id) {
    return this.seats.find((player) => player.id === id);
  }

  /** @param {string | null | undefined} id */
  name(id) {
    return nameOf(this.player(id) ?? { nickname: "" });
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Resolves once the room is as wanted, since a mutation's answer can come before its push. It
   * also resolves when the screen is left, or when `signal` aborts.
   * @param {(room: GameRoom) => boolean} wanted
   * @param {AbortSignal} signal
   */
  async until(wanted, signal) {
    while (!wanted(this.room) && !this.signal.aborted && !signal.aborted) {
      await new Promise((resolve) => {
        this.addEventListener("change", resolve, { once: true });
        for (const end of [this.signal, signal]) end.addEventListener("abort", resolve, { once: true });
      });
    }
  }

  /**
   * Subscribes to one field of this room until the screen is left.
   * @param {Document} document
   * @param {(update: any) => void} take
   * @param {() => Record<string, unknown>} [variables] Besides `roomId`, asked at each reconnection.
   */
  follow(document, take, variables) {
    subscribe(document, () => ({ roomId: this.room.id, ...variables?.() }), {
      next: (data) => {
        take(Object.values(data)[0]);
        this.dispatchEvent(new Event("update"));
      },
      error: this.#onGone,
      signal: this.signal,
    });
  }

  /**
   * Runs a query of one field with this room's `roomId`, and returns that field.
   * @param {Document} document
   * @param {Record<string, unknown>} [variables]
   * @returns {Promise<any>}
   */
  async read(document, variables) {
    return Object.values(await query(document, { roomId: this.room.id, ...variables }))[0];
  }

  /**
   * Runs a mutation with this room's `roomId`. What it changes arrives by subscription, as it does for everyone.
   * @param {Document} document
   * @param {Record<string, unknown>} [variables]
   * @param {import("../core/api.js").Transport} [transport]
   */
  send(document, variables, transport) {
    return mutate(document, { roomId: this.room.id, ...variables }, transport);
  }

  /**
   * A listener that runs a mutation on this room.
   * @param {Document} document
   * @param {Record<string, unknown>} [variables]
   * @param {Record<string, string>} [wording]
   */
  action(document, variables, wording) {
    return action(() => this.send(document, variables), wording);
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
