// The geometry of turning and cropping, in fractions of the turned photo.

/** @import { Framing } from "../core/photo.js" */
/** @typedef {{ x: "left" | "right", y: "top" | "bottom" }} Corner */

const SMALLEST_SIDE = 0.1;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * The same part of the photo, a quarter turn clockwise.
 * @param {Framing} framing
 * @returns {Framing}
 */
export function turnedRight({ turns, left, top, right, bottom }) {
  return { turns: (turns + 1) % 4, left: 1 - bottom, top: left, right: 1 - top, bottom: right };
}

/** @param {Framing} framing */
export function turnedLeft(framing) {
  return turnedRight(turnedRight(turnedRight(framing)));
}

/**
 * With one corner moved, or with none the whole frame. It stays on the photo.
 * @param {Framing} framing
 * @param {Corner | undefined} corner
 * @param {number} across
 * @param {number} down
 * @returns {Framing}
 */
export function moved(framing, corner, across, down) {
  const { turns, left, top, right, bottom } = framing;
  if (!corner) {
    const [x, y] = [clamp(across, -left, 1 - right), clamp(down, -top, 1 - bottom)];
    return { turns, left: left + x, top: top + y, right: right + x, bottom: bottom + y };
  }
  const edges = {
    left: clamp(left + across, 0, right - SMALLEST_SIDE),
    top: clamp(top + down, 0, bottom - SMALLEST_SIDE),
    right: clamp(right + across, left + SMALLEST_SIDE, 1),
    bottom: clamp(bottom + down, top + SMALLEST_SIDE, 1),
  };
  return { ...framing, [corner.x]: edges[corner.x], [corner.y]: edges[corner.y] };
}
