import { element, h, render } from "../core/dom.js";
import { t } from "./strings.js";

/** @import { Child } from "../core/dom.js" */
/** @import { SoloStore, Tile } from "./store.js" */

// solo.css has the same two.
const GAP = 6;
const PADDING = 8;
const TARGET = 44;
// The side of a square with the least area at which a tile's picture can be made out.
const LEGIBLE = 58;

/** The tiles that are not on the board: all in view if they can be, and otherwise scrolling. */
export class Tray {
  element = element("div.solo-tray", { role: "group", "aria-label": t("tray"), "data-tray": true });
  #room = { width: 0, height: 0 };
  #store;

  /** @param {SoloStore} store */
  constructor(store) {
    this.#store = store;
    // The border box, which a scroll bar that comes or goes does not change.
    new ResizeObserver(() => {
      this.#room = { width: this.element.offsetWidth - 2 * PADDING, height: this.element.offsetHeight - 2 * PADDING };
      requestAnimationFrame(() => store.changed());
    }).observe(this.element, { box: "border-box" });
  }

  /**
   * @param {Tile[]} tiles Those on show.
   * @param {(tile: Tile) => Child} drawTile
   */
  update(tiles, drawTile) {
    const { photo, rows, columns } = this.#store.game;
    const ratio = photo.width / columns / (photo.height / rows);
    const { width, scrolls, across } = arrange(this.#room, ratio, rows * columns);
    // The tray scrolls across the way to the board, so that a swipe is never taken for a drag.
    const sideways = scrolls && matchMedia("(orientation: portrait)").matches;
    const size = { width: Math.max(TARGET, width), height: Math.max(TARGET, width / ratio) };
    const fitting = (/** @type {"width" | "height"} */ side) =>
      Math.max(1, Math.floor((this.#room[side] + GAP) / (size[side] + GAP)));
    const track = (/** @type {number} */ count, /** @type {number} */ pixels) => `repeat(${count}, ${pixels}px)`;
    this.element.style.grid = sideways
      ? `${track(fitting("height"), size.height)} / auto-flow ${size.width}px`
      : `auto-flow ${size.height}px / ${track(scrolls ? fitting("width") : across, size.width)}`;
    // A tile keeps its spot while all are in view. A scrolling tray closes its gaps instead.
    render(
      this.element,
      tiles.map((tile) => (tile.cell === null ? drawTile(tile) : !scrolls && h("i", { key: tile.id }))),
    );
    return this.element;
  }
}

/**
 * The widest that tiles can be with all in view, or a legible width if that is too small.
 * @param {{ width: number, height: number }} room
 * @param {number} ratio A tile's width over its height.
 * @param {number} count
 */
function arrange(room, ratio, count) {
  let best = { width: 0, across: 1, scrolls: false };
  for (let across = 1; across <= count; across++) {
    const slotWidth = (room.width + GAP) / across - GAP;
    const slotHeight = (room.height + GAP) / Math.ceil(count / across) - GAP;
    const width = Math.floor(Math.min(slotWidth, slotHeight * ratio));
    if (Math.min(slotWidth, slotHeight) >= TARGET && width > best.width) best = { width, across, scrolls: false };
  }
  const legible = Math.floor(Math.min(LEGIBLE * Math.sqrt(ratio), room.width, room.height * ratio));
  return best.width >= legible * 0.85 ? best : { width: legible, across: 1, scrolls: true };
}
