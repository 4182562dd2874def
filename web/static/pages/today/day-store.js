import { ApiError, gql, PAGE_INFO, query } from "../../core/api.js";
import { subscribe } from "../../core/socket.js";
import { DAY } from "../home/day.js";

/** @import { Page } from "../../core/api.js" */
/** @import { Day } from "../home/day.js" */
/**
 * @typedef {{
 *   id: string, title: string, firstDay: string, myPieces: number | null, today: Day | null, days: Page,
 * }} AlbumDays
 */

const DAYS = `nodes { ${DAY} } ${PAGE_INFO}`;
const FIELDS = `id title firstDay myPieces today { ${DAY} } days { ${DAYS} }`;
const ALBUM = gql`query($id: ID!) { album(id: $id) { ${FIELDS} } }`;
const ALBUM_UPDATED = gql`subscription($id: ID!) { albumUpdated(albumId: $id) { ${FIELDS} } }`;
const EARLIER = gql`query($id: ID!, $after: String) { album(id: $id) { days(after: $after) { ${DAYS} } } }`;
const ONE_DAY = gql`query($id: ID!, $date: Date!) { album(id: $id) { day(date: $date) { ${DAY} } } }`;

/** An album's days. The latest are kept up to date, and earlier ones are read as the calendar is turned back. */
export class DayStore {
  /** @type {AlbumDays | null} Null for one that is not the viewer's. */
  album = null;
  /** @type {Map<string, Day>} By date. It lacks the days that nobody has asked for. */
  days = new Map();
  /** @type {Page | undefined} The earliest that has been read. */
  #earliest;

  /**
   * @param {string} id
   * @param {() => void} changed
   */
  constructor(id, changed) {
    this.id = id;
    this.changed = changed;
  }

  /** @param {AbortSignal} signal */
  async follow(signal) {
    const { album } = await query(ALBUM, { id: this.id });
    if (signal.aborted) return;
    this.#take(album);
    if (!album) return;
    const next = (/** @type {{ albumUpdated: AlbumDays }} */ data) => this.#take(data.albumUpdated);
    subscribe(ALBUM_UPDATED, { id: this.id }, { next, error: () => this.#take(null), signal });
  }

  /** @param {AlbumDays | null} album */
  #take(album) {
    this.album = album;
    if (album) {
      // A day whose photo was deleted has left the list.
      const { nodes, pageInfo } = album.days;
      const from = pageInfo.hasNextPage ? nodes[nodes.length - 1].date : "";
      for (const date of this.days.keys()) if (date >= from) this.days.delete(date);
      this.#add(nodes);
    }
    this.changed();
  }

  /** @param {Day[]} days */
  #add(days) {
    for (const day of days) this.days.set(day.date, day);
  }

  /** @param {string} date */
  async readBackTo(date) {
    let page = this.#earliest ?? this.album?.days;
    while (page?.pageInfo.hasNextPage && page.nodes[page.nodes.length - 1].date > date) {
      page = (await query(EARLIER, { id: this.id, after: page.pageInfo.endCursor })).album?.days;
      this.#earliest = page;
      this.#add(page?.nodes ?? []);
      this.changed();
    }
  }

  /**
   * Reads a day afresh. One that nobody has asked for gets its photo now.
   * @param {string} date
   * @returns {Promise<Day>}
   */
  async read(date) {
    const day = (await query(ONE_DAY, { id: this.id, date })).album?.day;
    if (!day) throw new ApiError("NO_PHOTO");
    this.#add([day]);
    return day;
  }
}
