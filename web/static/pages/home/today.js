import { h } from "../../core/dom.js";
import { isolate } from "../../core/i18n.js";
import { gameOf } from "../../games/lookup.js";
import { icon } from "../../ui/icons.js";
import { emptyState } from "../../ui/page.js";
import { dayLink, doneByMe, whenTaken } from "./day.js";
import { newsOf } from "./news.js";
import { t } from "./strings.js";

/** @import { Belongings, ListedAlbum } from "./belongings.js" */
/** @import { Day } from "./day.js" */

const MOST_NAMES = 3;

/**
 * Today's puzzle of each album.
 * @param {Belongings} mine
 */
export function todayCards(mine) {
  const cards = mine.albums.map((album) => h("li", { key: album.id }, card(album, mine)));
  return cards.length > 0 && h("ul.todays.stack", { "aria-label": t("today") }, cards);
}

/**
 * @param {ListedAlbum} album
 * @param {Belongings} mine
 */
function card({ id, title, today }, { albums, rooms }) {
  if (today === undefined) {
    return h("div.day-card.day-loading", { role: "img", "aria-label": t("todayLoading") }, h("span.spinner"));
  }
  if (!today) {
    const add = h("a.button.primary", { href: `/albums/${id}` }, icon("photo"), t("addPhotos"));
    return emptyState("album", title, t("albumIsEmpty"), add);
  }
  const room = rooms.find((each) => each.id === today.myRoomId);
  const link = dayLink(
    today,
    { href: `/today/${id}`, opened: Boolean(room) },
    h("span.eyebrow.clip", null, albums.length > 1 ? title : t("today")),
    h("h2", null, whenTaken(today) ?? (albums.length > 1 ? t("today") : title)),
    room && !doneByMe(today) && [gameOf(room).card(room).state, newsOf(room)],
  );
  return h(
    "div.day-card",
    null,
    link,
    h(
      "div.day-ways",
      null,
      h("a.button.quiet.who-did", { href: `/days/${id}` }, icon("calendar"), h("span", null, whoDid(today))),
      h("a.button.quiet", { href: `/albums/${id}` }, icon("album"), t("album")),
    ),
  );
}

/** @param {Day} today */
function whoDid({ finishers }) {
  if (!finishers.length) return t("earlierDays");
  const names = finishers.slice(0, MOST_NAMES).map(({ member }) => isolate(member.nickname));
  const more = finishers.length - names.length;
  return t("doneBy", { names: names.join(", ") + (more ? ` +${more}` : "") });
}
