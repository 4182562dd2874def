import { element, h, render } from "../../core/dom.js";
import { t } from "./strings.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { SoloStore, Tile } from "./store.js" */
/** @typedef {{ width: number, height: number }} Size */

const GAP = 6;
// Inside the border box: solo.css's padding and border, and a thin scroll bar.
const MARGIN = 26;
const TARGET = 44;
// The side of a square with the least area at which a tile's picture can be made out.
const LEGIBLE = 54;

/** The tiles that are not on the board: all in view if they can be, and otherwise scrolling. */
export class Tray {
  element = element("div.solo-tray", { role: "group", "aria-label": t("tray"), "data-tray": true });
  /** @type {Size} */
  #room = { width: 0, height: 0 };
  #store;

  /** @param {SoloStore} store */
  constructor(store) {
    this.#store = store;
    // The border box, which a scroll bar that comes or goes does not change.
    new ResizeObserver(() => {
      const { offsetWidth, offsetHeight } = this.element;
      if (!offsetWidth) return;
      this.#room = { width: offsetWidth - MARGIN, height: offsetHeight - MARGIN };
      store.changed();
    }).observe(this.element, { box: "border-box" });
  }

  /**
   * @param {Tile[]} tiles Those on show.
   * @param {(tile: Tile) => Child} drawTile
   */
  update(tiles, drawTile) {
    const { photo, rows, columns } = this.#store.game;
    const ratio = photo.width / columns / (photo.height / rows);
    const allInView = gridOfAll(this.#room, ratio, rows * columns);
    Object.assign(this.element.style, {
      gap: `${GAP}px`,
      grid: allInView ?? scrollingGrid(this.#room, ratio),
      placeContent: allInView ? "center" : "start",
    });
    // A tile keeps its spot while all are in view. A scrolling tray closes its gaps instead.
    render(
      this.element,
      tiles.map((tile) => (tile.cell === null ? drawTile(tile) : allInView && h("i", { key: tile.id }))),
    );
  }
}

/**
 * The length of each of `count` tracks that share `length`.
 * @param {number} length
 * @param {number} count
 */
function share(length, count) {
  return (length + GAP) / count - GAP;
}

/** @param {number} pixels */
function track(pixels) {
  return `${Math.max(TARGET, Math.floor(pixels))}px`;
}

/**
 * The CSS grid that shows every tile as large as can be, or undefined if that is too small.
 * @param {Size} room
 * @param {number} ratio A tile's width over its height.
 * @param {number} count
 */
function gridOfAll(room, ratio, count) {
  let best = { merit: 0, width: 0, across: 0 };
  for (let across = 1; across <= count; across++) {
    const slot = { width: share(room.width, across), height: share(room.height, Math.ceil(count / across)) };
    const width = Math.min(slot.width, slot.height * ratio);
    // A full last row is worth a little size.
    const merit = count % across ? width : width * 1.15;
    if (Math.min(slot.width, slot.height) >= TARGET && merit > best.merit) best = { merit, width, across };
  }
  if (best.width < LEGIBLE * Math.sqrt(ratio)) return undefined;
  return `auto-flow ${track(best.width / ratio)} / repeat(${best.across}, ${track(best.width)})`;
}

/**
 * A CSS grid that scrolls across the way to the board, so that a swipe is never taken for a drag.
 * @param {Size} room
 * @param {number} ratio
 */
function scrollingGrid(room, ratio) {
  const sideways = matchMedia("(orientation: portrait)").matches;
  const [breadth, shape] = sideways ? [room.height, 1 / ratio] : [room.width, ratio];
  const lines = Math.max(1, Math.floor((breadth + GAP) / (Math.max(TARGET, LEGIBLE * Math.sqrt(shape)) + GAP)));
  const size = share(breadth, lines);
  const [fixed, growing] = [`repeat(${lines}, ${track(size)})`, `auto-flow ${track(size / shape)}`];
  return sideways ? `${fixed} / ${growing}` : `${growing} / ${fixed}`;
}
