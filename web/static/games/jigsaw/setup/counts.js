// The numbers of pieces on offer, and which of them a photo can be cut into.

import { ApiError, gql, query } from "../../../core/api.js";

/** @typedef {"CLASSIC" | "IRREGULAR"} Shape */
/** @typedef {{ width: number, height: number }} Size */
/**
 * Its size is that of the server's copy. `count` is the one of `COUNTS` that was asked for.
 * @typedef {Size & { count: number, pieces: { x: number, y: number, outline: string }[] }} Cut
 */

const PREVIEW_CUT = gql`query($width: Int!, $height: Int!, $pieces: Int!, $shape: PieceShape!) {
  previewCut(width: $width, height: $height, pieces: $pieces, shape: $shape) { width height pieces { x y outline } }
}`;

/** A rough guide to the minutes that one person takes, by the number of pieces. */
export const USUAL_MINUTES = new Map([
  [6, 1],
  [12, 2],
  [24, 4],
  [50, 10],
  [100, 25],
  [200, 60],
  [300, 120],
  [500, 240],
  [1000, 600],
  [2000, 1800],
  [3000, 3000],
  [5000, 6000],
]);
export const COUNTS = [...USUAL_MINUTES.keys()];

/**
 * The count on offer that is most like a jigsaw's own.
 * @param {number} pieces
 */
export function nearestCount(pieces) {
  const distance = (/** @type {number} */ count) => Math.abs(Math.log(count / pieces));
  return COUNTS.reduce((best, count) => (distance(count) < distance(best) ? count : best));
}

/**
 * A cut into the wanted number of pieces, or else into the nearest that the server allows: fewer for
 * a small photo, more for a narrow one. Undefined when none will do.
 * @param {Size} size
 * @param {number} wanted
 * @param {Shape} shape
 * @returns {Promise<Cut | undefined>}
 */
export async function nearestCut(size, wanted, shape) {
  const fewer = COUNTS.filter((count) => count < wanted).reverse();
  for (const count of [wanted, ...fewer, ...COUNTS.filter((count) => count > wanted)]) {
    try {
      return { count, ...(await query(PREVIEW_CUT, { ...size, pieces: count, shape })).previewCut };
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "PHOTO_TOO_SMALL")) throw error;
    }
  }
}
