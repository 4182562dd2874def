import { gql, mutate, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { gameOf } from "../../games/lookup.js";
import { deleteRoom } from "../../room/delete.js";
import { untilText } from "../../room/lifetime.js";
import { action } from "../../ui/action.js";
import { openDialog } from "../../ui/dialog.js";
import { iconButton } from "../../ui/icons.js";
import { toast } from "../../ui/toast.js";
import { cover } from "./card.js";

/** @import { ListedRoom } from "./room-list.js" */

const HIDE_ROOM = gql`mutation($roomId: ID!) { hideRoom(roomId: $roomId) { ${REFUSAL} } }`;

const t = strings({
  title: ["Delete or hide a puzzle", "퍼즐 삭제·숨기기"],
  none: ["You have no puzzle left.", "남은 퍼즐이 없어요."],
  people: ["{n|player|players}", "{n}명"],
  host: ["Host", "대장"],
  delete: ["Delete {title}", "{title} 삭제"],
  hide: ["Hide {title}", "{title} 숨기기"],
  hidden: [
    "Hidden. Your seat stays; “Hidden puzzles” brings it back.",
    "숨겼어요. 자리는 그대로이고, ‘숨긴 퍼즐’에서 되돌릴 수 있어요.",
  ],
  more: ["Show more", "더 보기"],
});

/**
 * Opens the viewer's rooms as a list in which their own are deleted, and other people's hidden.
 * @param {import("./belongings.js").Belongings} mine
 */
export function openTidying(mine) {
  openDialog(t("title"), ({ update }) => {
    const reload = () => mine.read().then(update);
    const rows = mine.rooms.map((room) => row(room, reload));
    return [
      rows.length ? h("ul.list.tidy", null, rows) : h("p.muted", null, t("none")),
      mine.roomList.hasMore && h("button", { onclick: action(() => mine.readMore().then(update)) }, t("more")),
    ];
  });
}

/**
 * @param {ListedRoom} room
 * @param {() => Promise<void>} reload
 */
function row(room, reload) {
  const { id, photo } = room;
  const { title } = gameOf(room).card(room);
  const hosting = room.host.id === room.me.id;
  const remove = async () => (await deleteRoom({ id, title })) && reload();
  const hide = async () => {
    await mutate(HIDE_ROOM, { roomId: id });
    toast(t("hidden"));
    await reload();
  };
  const tags = h(
    "span.tags",
    null,
    h("span.tag", null, t("people", { n: room.players.length })),
    hosting && h("span.tag.warm", null, t("host")),
    room.expiresAt && h("span.tag", null, untilText(room.expiresAt)),
  );
  return h(
    "li",
    { key: id },
    cover(photo?.thumbnailUrl, gameOf(room).icon),
    h("div.grow", null, h("h3.clip", null, title), tags),
    room.owner?.id === room.me.id
      ? iconButton("trash", t("delete", { title }), action(remove))
      : !hosting && iconButton("hide", t("hide", { title }), action(hide)),
  );
}
