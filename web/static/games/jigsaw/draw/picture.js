import { newSurface, release } from "./canvas.js";

/** @import { Box } from "../state/geometry.js" */

const SMALLEST_COPY_PX = 200;

/** The photo, with copies at a half, a quarter and so on, since a canvas shrinks well only by up to half. */
export class Picture {
  /** @type {CanvasRenderingContext2D[]} */
  #halves = [];
  #photo;

  /** @param {ImageBitmap} photo */
  constructor(photo) {
    this.#photo = photo;
    /** @type {ImageBitmap | HTMLCanvasElement} */
    let larger = photo;
    while (Math.max(larger.width, larger.height) > 2 * SMALLEST_COPY_PX) {
      const half = newSurface(Math.ceil(larger.width / 2), Math.ceil(larger.height / 2));
      half.drawImage(larger, 0, 0, half.canvas.width, half.canvas.height);
      this.#halves.push(half);
      larger = half.canvas;
    }
  }

  /**
   * Draws a part of the photo, at its own coordinates.
   * @param {CanvasRenderingContext2D} context
   * @param {Box} part
   * @param {number} scale The canvas's pixels to one of the photo's.
   */
  draw(context, part, scale) {
    const halvings = Math.min(Math.floor(-Math.log2(scale)), this.#halves.length);
    const copy = halvings > 0 ? this.#halves[halvings - 1].canvas : this.#photo;
    const [across, down] = [this.#photo.width / copy.width, this.#photo.height / copy.height];
    // Whole pixels with some to spare, so that parts drawn side by side match.
    const left = Math.max(0, Math.floor(part.left / across) - 2);
    const top = Math.max(0, Math.floor(part.top / down) - 2);
    const width = Math.min(copy.width, Math.ceil(part.right / across) + 2) - left;
    const height = Math.min(copy.height, Math.ceil(part.bottom / down) + 2) - top;
    if (width <= 0 || height <= 0) return;
    context.drawImage(copy, left, top, width, height, left * across, top * down, width * across, height * down);
  }

  release() {
    this.#photo.close();
    this.#halves.forEach(release);
  }
}
