import { h } from "../../core/dom.js";
import { gameOf, pathOf } from "../../games/lookup.js";
import { daysLeft } from "../../room/keepsake/days-left.js";
import { action } from "../../ui/action.js";
import { dayOf, monthName } from "../../ui/dates.js";
import { cover, timeLeft } from "./card.js";
import { t } from "./strings.js";
import { isToDo } from "./to-do.js";

/** @import { Belongings } from "./belongings.js" */

/**
 * @typedef {{
 *   path: string, title: string, thumbnailUrl?: string | null, endedAt: string, left: import("../../core/dom.js").Child,
 * }} Finished
 */

/**
 * Finished games and keepsakes, by month.
 * @param {Belongings} mine
 */
export function shelf(mine) {
  /** @type {Map<string, Finished[]>} */
  const months = new Map();
  for (const each of finishedOf(mine)) {
    const month = monthName(dayOf(each.endedAt));
    months.set(month, [...(months.get(month) ?? []), each]);
  }
  if (!months.size) return null;
  return h(
    "section.shelf",
    null,
    h("h2", null, t("finished")),
    [...months].map(([month, all]) => [h("h3.muted", { key: month }, month), h("ul", { key: month }, all.map(print))]),
    mine.roomList.hasMore && h("button", { onclick: action(() => mine.readMore()) }, t("moreFinished")),
  );
}

/**
 * @param {Belongings} mine
 * @returns {Finished[]} Newest first.
 */
function finishedOf({ rooms, keepsakes }) {
  const standing = rooms.flatMap((room) => {
    if (!room.result || isToDo(room)) return [];
    const { photo, result, expiresAt } = room;
    const { title } = gameOf(room).card(room);
    const left = !keepsakes.some((kept) => kept.result.endedAt === result.endedAt) && timeLeft(expiresAt);
    return { path: pathOf(room), title, thumbnailUrl: photo?.thumbnailUrl, endedAt: result.endedAt, left };
  });
  // While a room still shows the finish that a keepsake is of, the picture stands here once.
  const shown = new Set(standing.map(({ endedAt }) => endedAt));
  const kept = keepsakes.flatMap((keepsake) => {
    const { id, title, photo, result } = keepsake;
    if (shown.has(result.endedAt)) return [];
    const left = h("span.muted.time-left", null, daysLeft(keepsake));
    return { path: `/keepsake/${id}`, title, thumbnailUrl: photo.thumbnailUrl, endedAt: result.endedAt, left };
  });
  return [...standing, ...kept].sort((a, b) => Date.parse(b.endedAt) - Date.parse(a.endedAt));
}

/** @param {Finished} finished */
function print({ path, title, thumbnailUrl, left }) {
  return h("li", { key: path }, h("a", { href: path }, cover(thumbnailUrl, "hide"), h("b", null, title), left));
}
