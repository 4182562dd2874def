import { h } from "../../core/dom.js";
import { isolate } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { t } from "./strings.js";

/** @import { ListedRoom } from "./room-list.js" */

const MOST_NAMES = 3;

/** @param {ListedRoom} room */
export function hasNews({ unreadCount, news }) {
  return unreadCount > 0 || news.length > 0;
}

/**
 * What has happened in a room since the viewer last saw it.
 * @param {ListedRoom} room
 */
export function newsOf(room) {
  if (!hasNews(room)) return null;
  const { unreadCount: n, news } = room;
  const added =
    news.length === 1
      ? [t("added", { name: news[0].nickname, n: news[0].pieces })]
      : news.slice(0, MOST_NAMES).map(({ nickname, pieces }) => `${isolate(nickname)} +${pieces}`);
  return h(
    "span.tags.card-news",
    null,
    added.map((text) => h("span.tag.warm", null, text)),
    news.length > MOST_NAMES && h("span.tag.warm", null, "…"),
    n > 0 && h("span.tag.unread", { role: "img", "aria-label": t("unread", { n }) }, icon("chat"), n),
  );
}
