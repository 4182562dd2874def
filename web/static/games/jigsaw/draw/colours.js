// The pieces' colours. A browser that resists fingerprinting makes them up, so they serve only for
// sorting, describing a piece and suggesting a background.

import { newSurface, release } from "./canvas.js";

/** @import { Cut } from "../state/cut.js" */
/** @import { Picture } from "./picture.js" */
/** @typedef {[red: number, green: number, blue: number]} Colour */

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

/** In the order of sorting, round the colour wheel. */
const NAMES = /** @type {const} */ ([
  "red",
  "brown",
  "orange",
  "yellow",
  "green",
  "blue",
  "purple",
  "white",
  "grey",
  "black",
]);

/**
 * @param {Colour} colour
 * @returns {(typeof NAMES)[number]}
 */
export function colourName([red, green, blue]) {
  const high = Math.max(red, green, blue);
  const chroma = high - Math.min(red, green, blue);
  if (high < 45) return "black";
  if (chroma < 20) return high > 200 ? "white" : "grey";
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  if (hue < 15 || hue >= 335) return "red";
  if (hue < 48) return high < 170 ? "brown" : "orange";
  if (hue < 66) return high < 150 ? "green" : "yellow";
  if (hue < 175) return "green";
  return hue < 260 ? "blue" : "purple";
}

/**
 * A number by which like colours sort together, each from light to dark.
 * @param {Colour} colour
 */
export function colourOrder(colour) {
  return NAMES.indexOf(colourName(colour)) * 1000 - colour[0] - colour[1] - colour[2];
}
