import { mutate } from "../core/api.js";
import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { confirmDialog } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { t } from "./strings.js";

/** @import { Room } from "../core/types.js" */

export const LISTED_ROOM = "id title phase host { id } me { id } players { id } photo { thumbnailUrl }";

/**
 * @param {Room[]} rooms
 * @param {() => Promise<void>} reload
 */
export function myRooms(rooms, reload) {
  const items = rooms.map((room) => myRoom(room, reload));
  return h(
    "section.card.stack",
    null,
    h("h2", null, icon("pieces"), t("rooms")),
    items.length ? h("ul.list", null, items) : h("p.muted", null, t("noRooms")),
  );
}

/**
 * Asks, then deletes. Resolves to whether it did.
 * @param {Room} room
 */
export async function deleteRoom({ id, title }) {
  const question = { title: t("deleteTitle", { title }), text: t("deleteText"), confirm: t("delete"), danger: true };
  if (!(await confirmDialog(question))) return false;
  await mutate("deleteRoom", { roomId: id });
  return true;
}

/**
 * @param {Room} room
 * @param {() => Promise<void>} reload
 */
function myRoom(room, reload) {
  const { id, title, phase, photo } = room;
  const hosting = room.host.id === room.me.id;
  const remove = async () => (await deleteRoom(room)) && reload();
  const hide = async () => {
    await mutate("hideRoom", { roomId: id });
    toast(t("hidden"));
    await reload();
  };
  const tags = h(
    "span.tags",
    null,
    h("span.tag", { class: { good: phase === "PLAYING" } }, t(phase)),
    h("span.tag", null, t("people", { n: room.players.length })),
    hosting && h("span.tag.warm", null, t("host")),
  );
  return h(
    "li",
    { key: id },
    h(
      "a.row.grow.room-link",
      { href: `/room/${id}` },
      photo?.thumbnailUrl
        ? h("img.cover", { src: photo.thumbnailUrl, alt: "" })
        : h("span.cover", null, icon("pieces")),
      h("div.grow", null, h("h3.clip", null, title), tags),
    ),
    hosting
      ? iconButton("trash", t("deleteRoom", { title }), action(remove))
      : iconButton("hide", t("hideRoom", { title }), action(hide)),
  );
}
