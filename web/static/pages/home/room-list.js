import { queryPages } from "../../core/api.js";
import { subscribe } from "../../core/socket.js";
import { ROOMS, ROOMS_UPDATED } from "./operations.js";

/**
 * @typedef {Pick<import("../../core/types.js").Room,
 *   "id" | "game" | "title" | "phase" | "expiresAt" | "host" | "owner" | "me" | "players" | "photo" | "result">
 *   & { createdAt: string, unreadCount: number, news: { nickname: string, pieces: number }[] }} ListedRoom
 */

/**
 * The viewer's rooms of every game: all that are unfinished, then the finished ones, a page at a time because
 * there may be thousands. Each part has the last active first.
 */
export class RoomList {
  #open = new Part(false, Infinity);
  #finished = new Part(true, 1);

  /** @returns {ListedRoom[]} */
  get rooms() {
    // A room is in both parts for a moment as it finishes, and can be on two pages that were read apart.
    const all = [...this.#open.rooms, ...this.#finished.rooms];
    return [...new Map(all.map((room) => [room.id, room])).values()];
  }

  get hasMore() {
    return this.#finished.hasMore;
  }

  async read() {
    await Promise.all([this.#open.read(), this.#finished.read()]);
  }

  readMore() {
    this.#finished.pages++;
    return this.#finished.read();
  }

  /**
   * Keeps the list up to date until `signal` aborts.
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  follow(changed, signal) {
    for (const part of [this.#open, this.#finished]) {
      /** @param {{ gameRoomsUpdated: import("../../core/api.js").Page }} data */
      const next = (data) => {
        // If a later page can't be read, the connection banner says why, and reconnecting brings a new update.
        part.read(data.gameRoomsUpdated).then(changed, () => {});
      };
      subscribe(ROOMS_UPDATED, { finished: part.finished }, { next, signal });
    }
  }
}

/** The first `pages` of the finished rooms, or of the others. */
class Part {
  /** @type {ListedRoom[]} */
  rooms = [];
  hasMore = false;
  #reads = 0;
  #shownRead = 0;

  /**
   * @param {boolean} finished
   * @param {number} pages
   */
  constructor(finished, pages) {
    this.finished = finished;
    this.pages = pages;
  }

  /** @param {import("../../core/api.js").Page} [first] The subscription sends only this page, so the rest are asked for. */
  async read(first) {
    const thisRead = ++this.#reads;
    const { nodes, hasMore } = await queryPages(ROOMS, { finished: this.finished }, this.pages, first);
    // A slow answer to an earlier read could bring back a room that has just been deleted.
    if (thisRead < this.#shownRead) return;
    this.#shownRead = thisRead;
    this.rooms = nodes;
    this.hasMore = hasMore;
  }
}
