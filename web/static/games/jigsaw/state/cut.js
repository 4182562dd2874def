import { distance } from "./geometry.js";
import { flatten } from "./outline.js";

/** @import { Box, Point } from "./geometry.js" */
/** @typedef {{ x: number, y: number, outline: string, neighbours: number[], edge: boolean }} CutPiece */
/**
 * @typedef {object} CutFields
 * @property {{ width: number, height: number }} photo
 * @property {CutPiece[]} pieces
 * @property {number} snapDistance
 * @property {{ left: number, top: number, width: number, height: number }} bounds
 */

/** What never changes in a jigsaw. A piece is its index, and lengths are in the photo's pixels. */
export class Cut {
  /** @type {{ halfWidth: number, halfHeight: number }[]} Measured when first needed, so that a table opens at once. */
  #sizes;
  /** @type {Path2D[]} */
  #paths;
  /** @type {{ rows: number, columns: number } | undefined} */
  #grid;

  /** @param {CutFields} jigsaw */
  constructor({ photo, pieces, snapDistance, bounds }) {
    this.pieces = pieces;
    this.count = pieces.length;
    this.#sizes = new Array(pieces.length);
    this.#paths = new Array(pieces.length);
    this.snapDistance = snapDistance;
    /** The side of a square that is as large as the average piece. */
    this.side = Math.sqrt((photo.width * photo.height) / pieces.length);
    /** @type {Box} */
    this.frame = { left: 0, top: 0, right: photo.width, bottom: photo.height };
    /** @type {Box} */
    this.bounds = {
      left: bounds.left,
      top: bounds.top,
      right: bounds.left + bounds.width,
      bottom: bounds.top + bounds.height,
    };
    /** No outline is further than this from its centre, which rules most pieces out of a search unmeasured. */
    this.reach = pieces.reduce(
      (most, piece) => Math.max(most, ...piece.neighbours.map((other) => distance(piece, pieces[other]))),
      this.side * 1.5,
    );
  }

  /**
   * How far an upright piece reaches from its centre.
   * @param {number} piece
   */
  size(piece) {
    if (!this.#sizes[piece]) {
      const corners = flatten(this.pieces[piece].outline);
      const size = { halfWidth: 0, halfHeight: 0 };
      for (let i = 0; i < corners.length; i += 2) {
        size.halfWidth = Math.max(size.halfWidth, Math.abs(corners[i]));
        size.halfHeight = Math.max(size.halfHeight, Math.abs(corners[i + 1]));
      }
      this.#sizes[piece] = size;
    }
    return this.#sizes[piece];
  }

  /**
   * The row and column, from 1, of a point in the frame. There are as many as there are pieces along the picture's
   * left side and its top, which for irregular pieces is a rough guide.
   * @param {Point} point
   */
  cellAt({ x, y }) {
    const reachingZero = (/** @type {"x" | "y"} */ axis) =>
      this.pieces.filter((piece) => {
        const offsets = piece.edge ? flatten(piece.outline).filter((_, at) => at % 2 === Number(axis === "y")) : [];
        return piece[axis] + Math.min(...offsets) < 1;
      }).length;
    this.#grid ??= { rows: reachingZero("x"), columns: reachingZero("y") };
    return {
      row: Math.ceil((y / this.frame.bottom) * this.#grid.rows) || 1,
      column: Math.ceil((x / this.frame.right) * this.#grid.columns) || 1,
    };
  }

  /**
   * The outlines of some pieces, where they lie in the picture.
   * @param {number[]} pieces
   */
  path(pieces) {
    const paths = pieces.map((piece) => {
      if (!this.#paths[piece]) {
        const { x, y, outline } = this.pieces[piece];
        this.#paths[piece] = new Path2D();
        this.#paths[piece].addPath(new Path2D(outline), { e: x, f: y });
      }
      return this.#paths[piece];
    });
    if (paths.length === 1) return paths[0];
    const all = new Path2D();
    for (const path of paths) all.addPath(path);
    return all;
  }
}
