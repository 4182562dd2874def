import { distance } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Drop } from "./snap.js" */
/** @import { Table } from "./table.js" */

/**
 * A drop that would fit, as near as can be to where the player is looking: a piece that joins a group
 * or the placed pieces. On a table with neither, a corner.
 * @param {Table} table
 * @param {Point} looking
 * @param {(piece: number) => boolean} free Whether the player could take this piece.
 * @returns {Drop | undefined}
 */
export function findFit(table, looking, free) {
  const { pieces, frame } = table.cut;
  const movable = [...pieces.keys()].filter((piece) => !table.placed[piece] && free(piece));
  const grows = (/** @type {number} */ piece, /** @type {number} */ other) =>
    table.placed[other] ||
    (table.group[other] !== table.group[piece] && table.size[other] > 1 && table.size[other] >= table.size[piece]);
  const fits = movable.flatMap((piece) =>
    pieces[piece].neighbours
      .filter((other) => grows(piece, other))
      .map((other) => ({ piece, ...table.poseBeside(piece, other) })),
  );
  if (fits.length) return nearest(fits, looking);
  const corner = {
    x: looking.x > frame.right / 2 ? frame.right : 0,
    y: looking.y > frame.bottom / 2 ? frame.bottom : 0,
  };
  return nearest(
    movable.map((piece) => ({ piece, ...table.home(piece) })),
    corner,
  );
}

/**
 * @param {Drop[]} drops
 * @param {Point} point
 * @returns {Drop | undefined}
 */
function nearest(drops, point) {
  return drops.reduce((best, drop) => (distance(drop, point) < distance(best, point) ? drop : best), drops[0]);
}
