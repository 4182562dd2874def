import { h } from "../../core/dom.js";
import { gameOf, pathOf } from "../../games/lookup.js";
import { cover, heading, timeLeft } from "./card.js";
import { invitationRows } from "./invitations.js";
import { hasNews, newsOf } from "./news.js";
import { t } from "./strings.js";

/** @import { Belongings } from "./belongings.js" */
/** @import { ListedRoom } from "./room-list.js" */

/**
 * Whether a room belongs in this list, and not on the shelf.
 * @param {ListedRoom} room
 */
export function isToDo(room) {
  return room.phase !== "FINISHED" || hasNews(room);
}

/**
 * Invitations, gifts and unfinished games in one list.
 * @param {Belongings} mine
 */
export function toDo(mine) {
  // Today's own puzzle has its card above. So that it does not show here for a moment, this waits for the albums.
  const waiting = mine.albums.some(({ today }) => today === undefined);
  const todays = mine.albums.map(({ today }) => today?.myRoomId);
  const rooms = mine.rooms.filter((room) => isToDo(room) && (room.phase === "FINISHED" || !todays.includes(room.id)));
  const cards = rooms.map((room) => ({ room, ...gameOf(room).card(room) })).filter(({ daily }) => !(daily && waiting));
  const rows = [
    invitationRows(mine),
    [...cards.filter(({ giftFrom }) => giftFrom), ...cards.filter(({ giftFrom }) => !giftFrom)].map(roomRow),
    mine.roomless.filter((game) => !game.over).map(roomlessRow),
  ].flat();
  return rows.length > 0 && h("section.to-do", null, h("h2", null, t("toDo")), h("ul.stack", null, rows));
}

/** @param {{ room: ListedRoom } & import("../../games/types.js").Card} card */
function roomRow({ room, title, state, giftFrom, wrapped, daily }) {
  const picture = cover(room.photo?.thumbnailUrl, wrapped ? "gift" : gameOf(room).icon);
  const words = h(
    "span.grow.errand-words",
    null,
    heading(giftFrom && t("giftFrom", { name: giftFrom }), title),
    state,
    newsOf(room),
    !daily && timeLeft(room.expiresAt),
  );
  return h(
    "li.errand",
    { key: room.id, class: { special: giftFrom } },
    h("a.errand-link", { href: pathOf(room) }, picture, words),
  );
}

/** @param {import("../../games/types.js").RoomlessGame} game */
function roomlessRow({ path, title, state, thumbnailUrl, expiresAt }) {
  const words = h("span.grow.errand-words", null, h("h3", null, title), state, timeLeft(expiresAt));
  return h("li.errand", { key: path }, h("a.errand-link", { href: path }, cover(thumbnailUrl, "pieces"), words));
}
