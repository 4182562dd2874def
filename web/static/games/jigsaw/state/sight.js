// Works out views that show something on the parts of the screen that nothing lies over.

import { around, centreOf, distance, overlap, pushInside, sizeOf } from "./geometry.js";

/** @import { Box, Point } from "./geometry.js" */
/** @typedef {Point & { zoom: number }} View The table's point in the middle, and the CSS pixels to one unit. */

/**
 * The largest boxes in a screen that no cover reaches into. They overlap each other.
 * @param {Box} screen
 * @param {Box[]} covers
 */
export function clearParts(screen, covers) {
  const beside = (/** @type {Box} */ part, /** @type {Box} */ cover) =>
    [
      { ...part, right: cover.left },
      { ...part, left: cover.right },
      { ...part, bottom: cover.top },
      { ...part, top: cover.bottom },
    ].filter(({ left, top, right, bottom }) => left < right && top < bottom);
  return covers.reduce(
    (parts, cover) => parts.flatMap((part) => (overlap(part, cover) ? beside(part, cover) : [part])),
    [screen],
  );
}

/**
 * The closest zoom at which a box of the table fits in a part of the screen.
 * @param {Box} box
 * @param {Box} part
 */
export function zoomToFit(box, part) {
  const [wanted, room] = [sizeOf(box), sizeOf(part)];
  return Math.min(room.width / wanted.width, room.height / wanted.height);
}

/**
 * The view that shows a box of the table inside one of some parts of the screen. It zooms out from a preferred
 * view only if it must, and then moves as little as it can.
 * @param {Box} box
 * @param {View} preferred
 * @param {Box} screen
 * @param {Box[]} parts At least one.
 * @returns {View}
 */
export function viewShowing(box, preferred, screen, parts) {
  const zoom = Math.min(preferred.zoom, Math.max(...parts.map((part) => zoomToFit(box, part))));
  const middle = centreOf(screen);
  const views = parts
    .filter((part) => zoomToFit(box, part) >= zoom)
    .map((part) => {
      const [{ x, y }, { width, height }] = [centreOf(part), sizeOf(part)];
      const centre = { x: preferred.x + (x - middle.x) / zoom, y: preferred.y + (y - middle.y) / zoom };
      const push = pushInside(box, around(centre, width / 2 / zoom, height / 2 / zoom));
      return { x: preferred.x - push.x, y: preferred.y - push.y, zoom };
    });
  return views.reduce((best, view) => (distance(view, preferred) < distance(best, preferred) ? view : best));
}
