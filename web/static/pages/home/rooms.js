import { mutate } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { gameOf, pathOf } from "../../games/lookup.js";
import { deleteRoom } from "../../room/delete.js";
import { untilText } from "../../room/lifetime.js";
import { action } from "../../ui/action.js";
import { icon, iconButton } from "../../ui/icons.js";
import { toast } from "../../ui/toast.js";
import { HIDE_ROOM } from "./operations.js";
import { t } from "./strings.js";

/** @import { ListedRoom, RoomList } from "./room-list.js" */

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
  const { tag, below } = gameOf(room).card(room);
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
    tag,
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
      h("div.grow", null, h("h3.clip", null, title), tags, below),
    ),
    room.owner?.id === room.me.id
      ? iconButton("trash", t("deleteRoom", { title }), action(remove))
      : !hosting && iconButton("hide", t("hideRoom", { title }), action(hide)),
  );
}
