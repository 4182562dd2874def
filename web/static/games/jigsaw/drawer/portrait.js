import { paintPieces } from "../draw/cardboard.js";

/**
 * The side of a piece's picture, in the pixels of the screen that the window is now on.
 * @param {number} cssPx
 */
export const inPixels = (cssPx) => Math.round(cssPx * devicePixelRatio);

/**
 * Paints one single piece to fill a canvas.
 * @param {CanvasRenderingContext2D} context
 * @param {import("../draw/scene.js").Scene} scene
 * @param {number} piece
 * @param {number} turns
 * @param {number} px The side that the canvas is to have.
 */
export function paintPortrait(context, scene, piece, turns, px) {
  let { table } = scene;
  if (turns !== table.turns[piece]) {
    table = table.copy();
    table.move(piece, { ...table.pose(piece), turns });
  }
  // Setting the size also clears it.
  context.canvas.width = context.canvas.height = px;
  const { halfWidth, halfHeight } = table.cut.size(piece);
  const scale = px / Math.max(table.cut.side * 1.6, 2.2 * halfWidth, 2.2 * halfHeight);
  context.setTransform(scale, 0, 0, scale, px / 2 - table.x[piece] * scale, px * 0.48 - table.y[piece] * scale);
  paintPieces(context, scene.picture, table, [piece], () => ({}));
}
