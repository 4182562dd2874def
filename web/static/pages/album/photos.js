import { gql, query } from "../../core/api.js";
import { ALBUM_PHOTO } from "../../core/photo.js";

/** @import { Album, AlbumPhoto } from "./types.js" */
/**
 * A month's run of the album's photos. `start` is the index of its first, and `month` is empty for the undated.
 * @typedef {{ month: string, start: number, count: number }} Section
 */

export const PHOTO = `${ALBUM_PHOTO} rotation neverDaily mayEdit addedBy { id nickname }`;
const PAGE = gql`query($id: ID!, $first: Int!, $takenBy: Date!, $skip: Int!) {
  album(id: $id) { photos(first: $first, takenBy: $takenBy, skip: $skip) { nodes { ${PHOTO} } } }
}`;

const PAGE_SIZE = 60;
/** On each side of the last page that was read. */
const PAGES_KEPT = 5;
const RETRY_MS = 2000;
/** Only undated photos follow this day. */
const BEFORE_PHOTOGRAPHY = "1800-01-01";

/**
 * An album's photos by index, of which only those near the wanted ones are read and kept. Each is kept under its
 * place in its month, so that a change to one month leaves the others on show. Fires "change".
 */
export class PhotoList extends EventTarget {
  /** @type {Section[]} */
  sections = [];
  total = 0;
  #albumId = "";
  #version = 0;
  /** @type {Map<string, { photo: AlbumPhoto, page: number }>} */
  #held = new Map();
  /** @type {Map<number, number>} The album's version when each page was asked for. */
  #readAt = new Map();
  /** @type {number[]} */
  #wantedPages = [];
  #reading = false;

  /** @param {Album} album */
  update({ id, version, months }) {
    if (version === this.#version) return;
    this.#albumId = id;
    this.#version = version;
    this.total = 0;
    this.sections = months.map(({ month, photoCount: count }) => {
      this.total += count;
      return { month: month ?? "", start: this.total - count, count };
    });
    this.dispatchEvent(new Event("change"));
    this.#read();
  }

  /** @param {number} index Less than `total`. */
  sectionAt(index) {
    return /** @type {Section} */ (this.sections.find(({ start, count }) => index < start + count));
  }

  /**
   * Undefined until it has been read. It may be out of date, unless `isCurrent`.
   * @param {number} index
   */
  at(index) {
    if (index < 0 || index >= this.total) return undefined;
    const { month, start } = this.sectionAt(index);
    return this.#held.get(`${month} ${index - start}`)?.photo;
  }

  /** @param {number} index */
  isCurrent(index) {
    return this.#readAt.get(pageOf(index)) === this.#version;
  }

  /**
   * A photo's index, by the newest page that has it.
   * @param {string | undefined} id
   */
  indexOf(id) {
    const pages = id ? [...this.#readAt].sort(([, a], [, b]) => b - a) : [];
    for (const [page] of pages) {
      for (let index = page * PAGE_SIZE; pageOf(index) === page; index++) if (this.at(index)?.id === id) return index;
    }
    return undefined;
  }

  /**
   * Reads the photos from one index to another, and keeps them current until others are wanted.
   * @param {number} first
   * @param {number} last
   */
  want(first, last) {
    this.#wantedPages = [];
    for (let page = pageOf(Math.max(first, 0)); page <= pageOf(last); page++) this.#wantedPages.push(page);
    this.#read();
  }

  wantNone() {
    this.#wantedPages = [];
  }

  /** The stalest of the wanted pages, so that each has its turn while the album keeps changing. */
  #nextPage() {
    const age = (/** @type {number} */ page) => this.#version - (this.#readAt.get(page) ?? 0);
    const due = this.#wantedPages.filter((page) => page * PAGE_SIZE < this.total && age(page) !== 0);
    return due.sort((a, b) => age(b) - age(a)).shift();
  }

  async #read() {
    if (this.#reading) return;
    this.#reading = true;
    for (let page = this.#nextPage(); page !== undefined; page = this.#nextPage()) {
      // The screen says when the connection or the album is lost.
      await this.#readPage(page).catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
    }
    this.#reading = false;
  }

  /** @param {number} page */
  async #readPage(page) {
    const version = this.#version;
    let { month, start } = this.sectionAt(page * PAGE_SIZE);
    let offset = page * PAGE_SIZE - start;
    const from = { takenBy: month ? lastDayOf(month) : BEFORE_PHOTOGRAPHY, skip: offset };
    const { album } = await query(PAGE, { id: this.#albumId, first: PAGE_SIZE, ...from });
    for (const photo of /** @type {AlbumPhoto[]} */ (album.photos.nodes)) {
      const own = photo.takenOn ? `${photo.takenOn.slice(0, 7)}-01` : "";
      if (own !== month) [month, offset] = [own, 0];
      this.#held.set(`${month} ${offset++}`, { photo, page });
    }
    this.#readAt.set(page, version);
    const far = (/** @type {number} */ other) => Math.abs(other - page) > PAGES_KEPT;
    for (const [place, held] of this.#held) if (far(held.page)) this.#held.delete(place);
    for (const other of this.#readAt.keys()) if (far(other)) this.#readAt.delete(other);
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {number} index */
function pageOf(index) {
  return Math.floor(index / PAGE_SIZE);
}

/** @param {string} month Its first day. */
function lastDayOf(month) {
  const [year, number] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number, 0)).toISOString().slice(0, 10);
}
