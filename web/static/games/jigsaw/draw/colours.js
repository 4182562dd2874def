// The pieces' colours. A browser that resists fingerprinting makes them up, so they serve only for
// sorting, describing a piece and suggesting a background.

import { newSurface, release } from "./canvas.js";

/** @import { Cut } from "../state/cut.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Colour } from "../state/colours.js" */

/**
 * The average colour of the middle of each piece.
 * @param {Cut} cut
 * @param {Picture} picture
 * @returns {Colour[]}
 */
export function pieceColours(cut, picture) {
  const scale = 4 / cut.side;
  const [width, height] = [Math.ceil(cut.frame.right * scale), Math.ceil(cut.frame.bottom * scale)];
  const context = newSurface(width, height);
  context.imageSmoothingQuality = "high";
  context.scale(scale, scale);
  picture.draw(context, cut.frame, scale);
  const { data } = context.getImageData(0, 0, width, height);
  release(context);
  return cut.pieces.map(({ x, y }) => {
    const middle = Math.floor(y * scale) * width + Math.floor(x * scale);
    const samples = [middle, middle - 1, middle + 1, middle - width, middle + width];
    const mean = (/** @type {number} */ channel) =>
      samples.reduce((sum, at) => sum + (data[at * 4 + channel] ?? data[middle * 4 + channel]), 0) / samples.length;
    return [mean(0), mean(1), mean(2)];
  });
}
