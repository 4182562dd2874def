// What lies under the pieces: the table's cloth, its wooden rim, and the frame.

import { grown, sizeOf } from "../state/geometry.js";

/** @import { Cut } from "../state/cut.js" */
/** @import { Box } from "../state/geometry.js" */
/** @import { Colour } from "../state/colours.js" */
/** @import { Picture } from "./picture.js" */
/** @typedef {keyof typeof CLOTHS} Cloth */

/**
 * The most inviting first.
 * @satisfies {Record<string, Colour>}
 */
export const CLOTHS = {
  felt: [49, 88, 80],
  navy: [38, 52, 86],
  wine: [104, 44, 60],
  oak: [205, 168, 120],
  linen: [238, 227, 206],
  mist: [184, 200, 210],
  charcoal: [36, 34, 38],
};

const WOOD = "#7d5632";
const PALE_WOOD = "#d9a869";
const ENOUGH_CONTRAST = 70;
const GHOST_OPACITY = 0.3;

/**
 * @param {Cloth} cloth
 * @param {number} [brightness]
 */
export function clothColour(cloth, brightness = 1) {
  return `rgb(${CLOTHS[cloth].map((channel) => Math.round(channel * brightness))})`;
}

/** @param {Cloth} cloth */
export function isPale(cloth) {
  return CLOTHS[cloth][1] > 128;
}

/**
 * The first cloth on which the pieces that are hardest to see stand out well, or else the best.
 * @param {Colour[]} colours
 * @param {boolean} darkRoom A pale cloth must then be far better to be chosen.
 */
export function bestCloth(colours, darkRoom) {
  const contrast = (/** @type {Cloth} */ cloth) => {
    const [red, green, blue] = CLOTHS[cloth];
    const gaps = colours.map(([r, g, b]) => Math.hypot(r - red, 1.4 * (g - green), 0.8 * (b - blue)));
    return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 20)] * (darkRoom && isPale(cloth) ? 0.5 : 1);
  };
  const cloths = /** @type {Cloth[]} */ (Object.keys(CLOTHS));
  const contrasts = cloths.map(contrast);
  const wanted = Math.min(ENOUGH_CONTRAST, Math.max(...contrasts));
  return cloths[contrasts.findIndex((each) => each >= wanted)];
}

/**
 * The table with its rim.
 * @param {Cut} cut
 */
export function tableTop({ bounds, side }) {
  return grown(bounds, side * 0.2 + sizeOf(bounds).width / 100);
}

/**
 * @param {CanvasRenderingContext2D} context In the table's units.
 * @param {Box} part What needs painting.
 * @param {number} scale
 * @param {{ cut: Cut, picture: Picture, cloth: Cloth, ghost: boolean }} look
 */
export function paintCloth(context, part, scale, { cut, picture, cloth, ghost }) {
  const fill = (/** @type {Box} */ box, /** @type {string} */ colour) => {
    context.fillStyle = colour;
    context.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  };
  const { bounds, frame, side } = cut;
  const ink = isPale(cloth) ? "#3a2820" : "#ffffff";
  fill(part, floorColour(cloth));
  fill(tableTop(cut), WOOD);
  fill(grown(bounds, side * 0.2), clothColour(cloth, 0.8));
  fill(grown(bounds, side * 0.12), clothColour(cloth));
  // Stitches, by which an empty stretch of cloth is seen to move. Far out they would only be noise.
  if (side * scale > 30) {
    const spacing = side / 2;
    const first = (/** @type {number} */ from) => Math.floor(from / spacing) * spacing;
    for (
      let y = first(Math.max(part.top, bounds.top + spacing));
      y < Math.min(part.bottom, bounds.bottom);
      y += spacing
    ) {
      for (
        let x = first(Math.max(part.left, bounds.left + spacing));
        x < Math.min(part.right, bounds.right);
        x += spacing
      ) {
        fill({ left: x, top: y, right: x + side / 40, bottom: y + side / 40 }, `${ink}20`);
      }
    }
  }
  fill(grown(frame, Math.max(side * 0.05, 1.5 / scale)), isPale(cloth) ? WOOD : PALE_WOOD);
  fill(frame, clothColour(cloth, isPale(cloth) ? 0.9 : 0.78));
  if (!ghost) return;
  context.globalAlpha = GHOST_OPACITY;
  picture.draw(context, part, scale);
  context.globalAlpha = 1;
}

/**
 * What is seen beyond the table's rim.
 * @param {Cloth} cloth
 */
export function floorColour(cloth) {
  return clothColour(cloth, isPale(cloth) ? 0.84 : 0.55);
}
