import { connection, connectionState } from "../../core/socket.js";
import { dateOf } from "../../room/lifetime.js";
import { RoomStore } from "../../room/store.js";
import { Moves } from "./moves/moves.js";
import { JIGSAW_UPDATED, POINTERS_MOVED, TABLE_UPDATED } from "./operations.js";
import { Cut } from "./state/cut.js";
import { LiveTable } from "./state/live.js";
import { t } from "./strings.js";

/** @import { Photo, Room } from "../../core/types.js" */
/**
 * @typedef {Room & {
 *   photo: Photo & { url: string }, size: number, playedMs: number, dailyDate: string | null,
 *   mystery: boolean, gift: boolean, giftFrom: string | null, hasNote: boolean, note: string | null,
 *   albumPhoto: { albumId: string, caption: string | null, takenOn: string | null } | null,
 * }} Jigsaw
 */

/**
 * A jigsaw's room, its table, and the viewer's moves on their way to it.
 * @extends {RoomStore<Jigsaw>}
 */
export class JigsawStore extends RoomStore {
  /** @param {import("../../room/enter.js").Visit} visit */
  constructor(visit) {
    super(visit, JIGSAW_UPDATED);
    const { table, me, rotation } = visit.room;
    /** @type {boolean} */
    this.rotation = rotation;
    /** Whether the whole picture is kept from this player. The table stays so while the finish is celebrated. */
    this.mystery = !visit.room.photo.thumbnailUrl;
    this.live = new LiveTable(new Cut(visit.room), table, me.id);
    this.follow(
      TABLE_UPDATED,
      (update) => this.live.receive(update),
      () => ({ afterVersion: this.live.version }),
    );
    this.follow(POINTERS_MOVED, (update) => this.live.receivePointers(update));
    const forgetPointers = () => connectionState() === "online" || this.live.forgetPointers();
    connection.addEventListener("change", forgetPointers, { signal: this.signal });

    this.moves = new Moves(this);
    this.moves.resume();
    const dropMovesAtFinish = () => this.room.result && this.live.known.isWhole() && this.moves.clear();
    this.addEventListener("update", dropMovesAtFinish);
    dropMovesAtFinish();
  }

  /** @override */
  get wording() {
    const { expiresAt } = this.room;
    return {
      lifetime: expiresAt ? t("expires", { date: dateOf(expiresAt) }) : t("lasting"),
      claimEarly: t("claimEarly"),
      leave: this.ownerId === this.room.me.id ? t("makerLeaves") : super.wording.leave,
    };
  }
}
