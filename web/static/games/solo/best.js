// The player's best time for each size.

import { mutate, query } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { openBestTimes, t } from "../../ui/best-times.js";
import { inWords } from "../../ui/duration.js";
import { icon } from "../../ui/icons.js";
import { BEST_TIMES, CLEAR_BEST_TIMES } from "./operations.js";

/** @typedef {{ rows: number, columns: number, timeMs: number }} BestTime */

/** @param {number} ms How long a clock ran. */
export function timeInWords(ms) {
  return inWords(Math.max(1, Math.floor(ms / 1000)));
}

/** Reads the best times at first and after each win, and changes the store when they come. */
export class BestTimes {
  /** @type {BestTime[]} Empty while they are being read, so that none is out of date. */
  #all = [];
  #store;

  /** @param {import("./store.js").SoloStore} store */
  constructor(store) {
    this.#store = store;
    let { status } = store.game;
    store.addEventListener("change", () => {
      if (store.game.status === "WON" && status !== "WON") this.#read();
      status = store.game.status;
    });
    this.#read();
  }

  #read = async () => {
    this.#all = [];
    // The game goes on without them.
    this.#all = (await query(BEST_TIMES).catch(() => undefined))?.bestTimes ?? [];
    this.#store.changed();
  };

  /** @param {{ rows: number, columns: number }} size */
  #of({ rows, columns }) {
    return this.#all.find((best) => best.rows === rows && best.columns === columns);
  }

  /** How the game that has just been won compares. */
  verdict() {
    const { game } = this.#store;
    const best = game.countedMs === null ? undefined : this.#of(game);
    if (!best) return undefined;
    const text = best.timeMs === game.countedMs ? t("newBest") : t("best", { time: timeInWords(best.timeMs) });
    return h("p.solo-best", { role: "status" }, text);
  }

  /**
   * Names the best time for a size, and opens the list. There is none before the first win.
   * @param {{ rows: number, columns: number }} size
   * @param {() => void} cleared
   */
  button(size, cleared) {
    const best = this.#of(size);
    const text = best ? t("best", { time: timeInWords(best.timeMs) }) : t("bestTimes");
    return this.#all.length > 0 && h("button", { onclick: () => this.#list(cleared) }, icon("star"), text);
  }

  /** @param {() => void} cleared */
  #list(cleared) {
    const times = this.#all.map(({ rows, columns, timeMs }) => ({
      size: `${rows} × ${columns}`,
      time: timeInWords(timeMs),
    }));
    openBestTimes(times, async () => {
      await mutate(CLEAR_BEST_TIMES, {});
      await this.#read();
      cleared();
    });
  }
}
