import { element } from "../../core/dom.js";

/** @import { ReplayStep } from "../../core/types.js" */

const LONGEST_SIDE_PX = 1400;

/** The pieces of a replay that are in place so far, where they have outlines. There can be 5,000, so they share one canvas. */
export class Outlines {
  canvas = /** @type {HTMLCanvasElement} */ (element("canvas.replay-outlines"));
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #count = 0;
  #photo;
  #scale;
  #steps;

  /**
   * @param {HTMLImageElement} image
   * @param {ReplayStep[]} steps
   */
  constructor(image, steps) {
    const { naturalWidth, naturalHeight } = image;
    this.#scale = LONGEST_SIDE_PX / Math.max(naturalWidth, naturalHeight);
    this.#steps = steps;
    const [width, height] = [Math.ceil(naturalWidth * this.#scale), Math.ceil(naturalHeight * this.#scale)];
    Object.assign(this.canvas, { width, height });
    // A pattern keeps the pixels that the canvas has at this moment.
    this.#context.imageSmoothingQuality = "high";
    this.#context.drawImage(image, 0, 0, width, height);
    this.#photo = /** @type {CanvasPattern} */ (this.#context.createPattern(this.canvas, "no-repeat"));
    this.#context.clearRect(0, 0, width, height);
  }

  /** @param {number} count */
  show(count) {
    const [context, scale] = [this.#context, this.#scale];
    if (count < this.#count) {
      context.clearRect(0, 0, this.canvas.width, this.canvas.height);
      this.#count = 0;
    }
    const added = new Path2D();
    for (const { outline, left, top, width, height } of this.#steps.slice(this.#count, count)) {
      const place = { a: scale, d: scale, e: (left + width / 2) * scale, f: (top + height / 2) * scale };
      added.addPath(new Path2D(outline ?? ""), place);
    }
    context.fillStyle = this.#photo;
    context.fill(added);
    context.strokeStyle = "#00000040";
    context.stroke(added);
    this.#count = count;
  }
}
