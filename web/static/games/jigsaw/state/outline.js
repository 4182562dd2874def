// A piece's outline as a polygon. The canvas could test a point against the path itself, but Firefox
// always answers no when it is set to resist fingerprinting.

/** @import { Point } from "./geometry.js" */

const POINTS_PER_CURVE = 5;

/**
 * @param {string} outline Path data as the server writes it: M, then any of l, c and s, then z.
 * @returns {number[]} The corners, as x, y, x, y…
 */
export function flatten(outline) {
  /** @type {number[]} */
  const corners = [];
  const tokens = outline.match(/[Mlcs]|-?[\d.]+/g) ?? [];
  let x = 0;
  let y = 0;
  // From the last curve's second handle to its end, which is where an `s` puts its first handle.
  let onwardX = 0;
  let onwardY = 0;
  // Plain variables and no arrays, since opening a table does this for 100,000 curves.
  for (let at = 0; at < tokens.length; ) {
    const command = tokens[at++];
    const curved = command === "c" || command === "s";
    const x1 = command === "c" ? Number(tokens[at++]) : onwardX;
    const y1 = command === "c" ? Number(tokens[at++]) : onwardY;
    const x2 = curved ? Number(tokens[at++]) : 0;
    const y2 = curved ? Number(tokens[at++]) : 0;
    const endX = Number(tokens[at++]);
    const endY = Number(tokens[at++]);
    for (let step = 1; curved && step < POINTS_PER_CURVE; step++) {
      const t = step / POINTS_PER_CURVE;
      const first = 3 * (1 - t) * (1 - t) * t;
      const second = 3 * (1 - t) * t * t;
      const end = t * t * t;
      corners.push(x + first * x1 + second * x2 + end * endX, y + first * y1 + second * y2 + end * endY);
    }
    onwardX = endX - x2;
    onwardY = endY - y2;
    x += endX;
    y += endY;
    corners.push(x, y);
  }
  return corners;
}

/**
 * How far a point is from a polygon, which is 0 inside it.
 * @param {number[]} corners
 * @param {Point} point
 */
export function distanceTo(corners, { x, y }) {
  let inside = false;
  let nearest = Infinity;
  for (let i = 0; i < corners.length; i += 2) {
    const next = (i + 2) % corners.length;
    const [fromX, fromY, toY] = [corners[i] - x, corners[i + 1] - y, corners[next + 1] - y];
    const [alongX, alongY] = [corners[next] - corners[i], toY - fromY];
    if (fromY > 0 !== toY > 0 && fromX - (fromY * alongX) / alongY > 0) inside = !inside;
    const share = Math.max(0, Math.min(1, -(fromX * alongX + fromY * alongY) / (alongX ** 2 + alongY ** 2) || 0));
    nearest = Math.min(nearest, Math.hypot(fromX + share * alongX, fromY + share * alongY));
  }
  return inside ? 0 : nearest;
}
