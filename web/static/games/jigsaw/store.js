import { lifetimeText } from "../../room/lifetime.js";
import { RoomStore } from "../../room/store.js";
import { POINTERS_MOVED, ROOM_OPERATIONS, TABLE_UPDATED } from "./operations.js";
import { Cut } from "./state/cut.js";
import { LiveTable } from "./state/live.js";
import { t } from "./strings.js";

/** @import { Photo, Room } from "../../core/types.js" */
/** @typedef {Room & { photo: Photo & { url: string }, playedMs: number, maker: { id: string } | null }} Jigsaw */

/**
 * A jigsaw's room, and its table.
 * @extends {RoomStore<Jigsaw>}
 */
export class JigsawStore extends RoomStore {
  /** @param {import("../../room/enter.js").Visit} visit */
  constructor(visit) {
    super(visit, ROOM_OPERATIONS);
    const { table, me, rotation } = visit.room;
    /** @type {boolean} */
    this.rotation = rotation;
    this.live = new LiveTable(new Cut(visit.room), table, me.id);
    this.follow(
      TABLE_UPDATED,
      (update) => this.live.receive(update),
      () => ({ afterVersion: this.live.version }),
    );
    this.follow(POINTERS_MOVED, (update) => this.live.receivePointers(update));
  }

  /** @override */
  get ownerId() {
    return this.room.maker?.id;
  }

  /** @override */
  get wording() {
    return {
      lifetime: lifetimeText("jigsaw", this.room.expiresAt),
      claimEarly: t("claimEarly"),
      leave: this.ownerId === this.room.me.id ? t("makerLeaves") : super.wording.leave,
    };
  }
}
