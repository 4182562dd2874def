import { enclosing, grown, overlap, sizeOf } from "../state/geometry.js";
import { fringe } from "./cardboard.js";
import { project, Tiles } from "./tiles.js";

/** @import { Box } from "../state/geometry.js" */
/** @import { Paint, Projection } from "./tiles.js" */

const TILE_PX = 256;

/**
 * Something that is painted once and then only copied: the still table, or the pieces in a hand. It has
 * sharp tiles of what is in view. Where those are yet to be painted, it shows the tiles from before the
 * last zoom, or else a rough copy of the whole.
 */
export class Layer {
  /** @type {Tiles | undefined} */
  #sharp;
  /** @type {Tiles | undefined} */
  #earlier;
  #rough;
  #extent;
  #side;
  #paint;

  /**
   * @param {Box} extent
   * @param {number} side A piece's side.
   * @param {number} roughSidePx A piece's side in the rough copy, unless that would make it too large.
   * @param {Paint} paint
   */
  constructor(extent, side, roughSidePx, paint) {
    this.#extent = extent;
    this.#side = side;
    this.#paint = paint;
    const { width, height } = sizeOf(extent);
    this.#rough = this.tilesAt(Math.min(roughSidePx / side, 1800 / Math.sqrt(width * height)));
  }

  /** @param {number} scale */
  tilesAt(scale) {
    // Smaller tiles where pieces are tiny, so that no one tile takes long to paint.
    return new Tiles(this.#extent, scale, this.#side * scale < 28 ? TILE_PX / 2 : TILE_PX, this.#paint);
  }

  paintRoughCopy() {
    for (const tile of this.#rough.over(this.#extent)) this.#rough.paint(tile);
  }

  /** @param {Box[]} boxes Where pieces have come, gone or changed. */
  invalidate(boxes) {
    for (const tiles of [this.#sharp, this.#earlier, this.#rough]) {
      tiles?.invalidate(boxes.map((box) => grown(box, fringe(this.#side, tiles.scale))));
    }
    this.#earlier?.keep((tile) => !tile.stale);
  }

  /**
   * Whether all that is shown of a box is up to date.
   * @param {Box} box
   */
  isFresh(box) {
    return !this.#sharp?.over(box).some((tile) => tile.context && tile.stale);
  }

  /**
   * Paints the one tile that is most needed.
   * @param {Box} view
   * @param {number} scale
   * @param {boolean} zooming Tiles are then stretched, up to twice, instead of being painted for every step.
   * @returns {HTMLCanvasElement | undefined} The tile, if any needed painting.
   */
  paintNext(view, scale, zooming) {
    const stretch = scale / (this.#sharp?.scale ?? 0);
    if (!this.#sharp || (stretch !== 1 && (!zooming || stretch > 2 || stretch < 0.7))) {
      const painted = (/** @type {Tiles | undefined} */ tiles) =>
        (tiles?.over(view).filter((tile) => tile.context).length ?? 0) / (tiles?.scale ?? 1) ** 2;
      const keepsEarlier = painted(this.#earlier) > 2 * painted(this.#sharp);
      (keepsEarlier ? this.#sharp : this.#earlier)?.keep();
      if (!keepsEarlier) this.#earlier = this.#sharp;
      this.#earlier?.keep((tile) => overlap(tile.box, view));
      this.#sharp = this.tilesAt(scale);
    }
    const sharp = this.#sharp;
    const near = grown(view, TILE_PX / 2 / sharp.scale);
    const kept = grown(view, TILE_PX / sharp.scale);
    sharp.keep((tile) => overlap(tile.box, kept));

    const inView = sharp.mostUrgent(view);
    if (inView) return sharp.paint(inView);
    this.#earlier?.keep();
    this.#earlier = undefined;
    const rough = this.#rough.mostUrgent(this.#extent);
    if (rough) return this.#rough.paint(rough);
    const nearby = sharp.mostUrgent(near);
    return nearby && sharp.paint(nearby);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Box} view
   * @param {Projection} projection
   */
  draw(context, view, projection) {
    let needed = view;
    context.save();
    for (const tiles of [this.#sharp, this.#earlier, this.#rough]) {
      if (!tiles) continue;
      const missing = [];
      for (const tile of tiles.over(needed)) {
        if (tile.context) context.drawImage(tile.context.canvas, ...project(tile.box, projection));
        else missing.push(tile.box);
      }
      if (!missing.length) break;
      needed = enclosing(missing);
      context.beginPath();
      for (const box of missing) context.rect(...project(box, projection));
      context.clip();
    }
    context.restore();
  }

  release() {
    for (const tiles of [this.#sharp, this.#earlier, this.#rough]) tiles?.keep();
  }
}
