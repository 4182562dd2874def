import { mutate, queryAll, queryPages } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { deleteRoom } from "../../room/delete.js";
import { untilText } from "../../room/lifetime.js";
import { action } from "../../ui/action.js";
import { icon, iconButton } from "../../ui/icons.js";
import { toast } from "../../ui/toast.js";
import { HIDE_ROOM, JIGSAWS, ROOMS } from "./operations.js";
import { pathOf } from "./room-kinds.js";
import { t } from "./strings.js";

/** @import { Phase, Room } from "../../core/types.js" */
/**
 * @typedef {{ game: "PARTY", phase: Phase } | { game: "JIGSAW", looseCount: number }} Progress
 * @typedef {Room & Progress & { createdAt: string, owner: { id: string } | null }} ListedRoom
 * @typedef {{ rooms: ListedRoom[], hasMore: boolean }} RoomList
 */

/**
 * The viewer's rooms of both games, newest first, and then their finished jigsaws, of which there may be thousands.
 * @param {number} finishedPages
 * @returns {Promise<RoomList>}
 */
export async function readRooms(finishedPages) {
  const [parties, jigsaws, finished] = await Promise.all([
    queryAll(ROOMS),
    queryAll(JIGSAWS, { finished: false }),
    queryPages(JIGSAWS, { finished: true }, finishedPages),
  ]);
  const asJigsaw = (/** @type {any} */ room) => ({ ...room, game: "JIGSAW", owner: room.maker });
  // One that is finished between two answers is in both.
  const open = [
    ...parties.map((room) => ({ ...room, game: "PARTY", owner: room.host })),
    ...jigsaws.filter(({ id }) => !finished.nodes.some((done) => done.id === id)).map(asJigsaw),
  ].sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
  return { rooms: [...open, ...finished.nodes.map(asJigsaw)], hasMore: finished.hasMore };
}

/**
 * @param {RoomList} list
 * @param {() => Promise<void>} reload
 * @param {() => Promise<void>} showMore
 */
export function myRooms({ rooms, hasMore }, reload, showMore) {
  const items = rooms.map((room) => myRoom(room, reload));
  return h(
    "section.card.stack",
    null,
    h("h2", null, icon("pieces"), t("rooms")),
    items.length ? h("ul.list", null, items) : h("p.muted", null, t("noRooms")),
    hasMore && h("button", { onclick: action(showMore) }, t("moreFinished")),
  );
}

/**
 * @param {ListedRoom} room
 * @param {() => Promise<void>} reload
 */
function myRoom(room, reload) {
  const { id, title, photo } = room;
  const hosting = room.host.id === room.me.id;
  const remove = async () => (await deleteRoom(room)) && reload();
  const hide = async () => {
    await mutate(HIDE_ROOM, { roomId: id });
    toast(t("hidden"));
    await reload();
  };
  const tags = h(
    "span.tags",
    null,
    room.game === "JIGSAW"
      ? h("span.tag", null, t("pieces", { n: room.pieceCount }))
      : h("span.tag", { class: { good: room.phase === "PLAYING" } }, t(room.phase)),
    h("span.tag", null, t("people", { n: room.players.length })),
    hosting && h("span.tag.warm", null, t("host")),
    room.expiresAt && h("span.tag", null, untilText(room.expiresAt)),
  );
  return h(
    "li",
    { key: id },
    h(
      "a.row.grow.room-link",
      { href: pathOf(room) },
      photo?.thumbnailUrl
        ? h("img.cover", { src: photo.thumbnailUrl, alt: "" })
        : h("span.cover", null, icon("pieces")),
      h("div.grow", null, h("h3.clip", null, title), tags, room.game === "JIGSAW" && progress(room)),
    ),
    room.owner?.id === room.me.id
      ? iconButton("trash", t("deleteRoom", { title }), action(remove))
      : !hosting && iconButton("hide", t("hideRoom", { title }), action(hide)),
  );
}

/** @param {{ pieceCount: number, looseCount: number }} jigsaw */
function progress({ pieceCount, looseCount }) {
  // Rounded down, so that 100% is the finish.
  const percent = Math.floor((100 * (pieceCount - looseCount)) / pieceCount);
  return h(
    "div.row.so-far",
    null,
    h("span.grow", null, h("i", { style: { width: `${percent}%` } })),
    h("b", null, looseCount ? t("percentDone", { n: percent }) : t("FINISHED")),
  );
}
