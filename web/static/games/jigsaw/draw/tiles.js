import { centreOf, distance, enclosing, grown, overlap, sizeOf } from "../state/geometry.js";
import { newSurface, release } from "./canvas.js";

/** @import { Box, Point } from "../state/geometry.js" */
/** @typedef {(context: CanvasRenderingContext2D, part: Box, scale: number) => void} Paint Paints in the table's units. */
/** @typedef {Point & { scale: number }} Projection Where the table's origin is on a canvas, and its pixels to a unit. */
/**
 * @typedef {object} Tile
 * @property {Box} box
 * @property {CanvasRenderingContext2D} [context] Missing until the tile is first painted.
 * @property {Box} [stale] The part that needs painting.
 * @property {number} changed When that part last grew, or 0 for a new tile.
 */

/** A stretch of the table at one scale, kept as small canvases that are painted one at a time. */
export class Tiles {
  /** @type {Map<number, Tile>} */
  #tiles = new Map();
  #extent;
  #paint;
  #tileSide;

  /**
   * @param {Box} extent
   * @param {number} scale
   * @param {number} tilePx
   * @param {Paint} paint
   */
  constructor(extent, scale, tilePx, paint) {
    // On whole pixels, so that a tile is copied to the screen unblurred.
    const [left, top] = [Math.floor(extent.left * scale) / scale, Math.floor(extent.top * scale) / scale];
    const [right, bottom] = [Math.ceil(extent.right * scale) / scale, Math.ceil(extent.bottom * scale) / scale];
    this.#extent = { left, top, right, bottom };
    this.#paint = paint;
    this.#tileSide = tilePx / scale;
    this.scale = scale;
  }

  /**
   * The tiles that reach into a box, painted or not.
   * @param {Box} box
   */
  over(box) {
    const [extent, side] = [this.#extent, this.#tileSide];
    const { width, height } = sizeOf(extent);
    // Less a hair, or a rounding error could add a row of tiles with no pixels.
    const [columns, rows] = [Math.ceil(width / side - 1e-6), Math.ceil(height / side - 1e-6)];
    const firstColumn = Math.max(0, Math.floor((box.left - extent.left) / side));
    const firstRow = Math.max(0, Math.floor((box.top - extent.top) / side));
    const found = [];
    for (let row = firstRow; row < Math.min(rows, (box.bottom - extent.top) / side); row++) {
      for (let column = firstColumn; column < Math.min(columns, (box.right - extent.left) / side); column++) {
        let tile = this.#tiles.get(row * columns + column);
        if (!tile) {
          const [left, top] = [extent.left + column * side, extent.top + row * side];
          const [right, bottom] = [Math.min(left + side, extent.right), Math.min(top + side, extent.bottom)];
          tile = { box: { left, top, right, bottom }, stale: { left, top, right, bottom }, changed: 0 };
          this.#tiles.set(row * columns + column, tile);
        }
        found.push(tile);
      }
    }
    return found;
  }

  /**
   * Marks parts to be painted again. Their old pixels show until then.
   * @param {Box[]} boxes
   */
  invalidate(boxes) {
    const now = performance.now();
    for (const tile of this.#tiles.values()) {
      const touched = tile.context ? boxes.filter((box) => overlap(box, tile.box)) : [];
      if (!touched.length) continue;
      tile.stale = enclosing(tile.stale ? [tile.stale, ...touched] : touched);
      tile.changed = now;
    }
  }

  /**
   * The tile in a box that most needs painting: the latest to change, or else the nearest to the middle.
   * @param {Box} box
   */
  mostUrgent(box) {
    const middle = centreOf(box);
    const away = (/** @type {Tile} */ tile) => distance(centreOf(tile.box), middle);
    const waiting = this.over(box).filter((tile) => tile.stale);
    /** @type {Tile | undefined} */
    const first = waiting[0];
    return first && waiting.reduce((a, b) => ((b.changed - a.changed || away(a) - away(b)) > 0 ? b : a));
  }

  /** @param {Tile} tile */
  paint(tile) {
    const { scale } = this;
    const { box, stale = box } = tile;
    const { width, height } = sizeOf(box);
    tile.context ??= newSurface(Math.round(width * scale), Math.round(height * scale));
    tile.stale = undefined;
    const { context } = tile;
    const left = Math.max(0, Math.floor((stale.left - box.left) * scale));
    const top = Math.max(0, Math.floor((stale.top - box.top) * scale));
    const right = Math.min(context.canvas.width, Math.ceil((stale.right - box.left) * scale));
    const bottom = Math.min(context.canvas.height, Math.ceil((stale.bottom - box.top) * scale));
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    context.setTransform(scale, 0, 0, scale, -Math.round(box.left * scale), -Math.round(box.top * scale));
    const part = {
      left: box.left + left / scale,
      top: box.top + top / scale,
      right: box.left + right / scale,
      bottom: box.top + bottom / scale,
    };
    this.#paint(context, grown(part, 1 / scale), scale);
    context.restore();
    return context.canvas;
  }

  /**
   * Frees the tiles that are no longer wanted.
   * @param {(tile: Tile) => boolean} [wanted]
   */
  keep(wanted) {
    for (const [key, tile] of this.#tiles) {
      if (wanted?.(tile)) continue;
      if (tile.context) release(tile.context);
      this.#tiles.delete(key);
    }
  }
}

/**
 * Where a box is on a canvas. Its edges are whole pixels, so tiles meet with no seam at any scale.
 * @param {Box} box
 * @param {Projection} projection
 * @returns {[left: number, top: number, width: number, height: number]}
 */
export function project(box, { x, y, scale }) {
  const [left, top] = [Math.round(x + box.left * scale), Math.round(y + box.top * scale)];
  return [left, top, Math.round(x + box.right * scale) - left, Math.round(y + box.bottom * scale) - top];
}
