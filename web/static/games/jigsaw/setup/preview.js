/** @import { ChosenPhoto } from "../../../core/photo.js" */
/** @import { Cut } from "./counts.js" */

// About the most that the page gives the preview. Lines that are drawn much larger turn jagged when shrunk.
const WIDEST_SHOWN = 620;
const CARDBOARD = "#d9a869";

/**
 * Draws a photo, or bare cardboard where there is none to show, with the lines of a cut over it.
 * @param {HTMLCanvasElement} canvas
 * @param {ChosenPhoto | undefined} photo
 * @param {Cut | undefined} cut
 */
export function drawPreview(canvas, photo, cut) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const longEdge = Math.round(Math.min(innerWidth, WIDEST_SHOWN) * Math.max(1, devicePixelRatio));
  if (photo?.visible) {
    photo.draw(canvas, longEdge);
  } else {
    canvas.width = longEdge;
    canvas.height = (longEdge * 3) / 4;
    context.fillStyle = CARDBOARD;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  if (!cut) return;

  const scale = canvas.width / cut.width;
  const pieceSide = Math.sqrt((cut.width * cut.height) / cut.pieces.length);
  const lineWidth = Math.min(pieceSide / 28, Math.max(cut.width, cut.height) / 320);
  const pieces = cut.pieces.map(({ x, y, outline }) => ({ x, y, path: new Path2D(outline) }));
  context.lineWidth = lineWidth;
  // A light line beside a dark one shows on any photo.
  for (const { colour, offset } of [
    { colour: "#fff6", offset: lineWidth },
    { colour: "#0007", offset: 0 },
  ]) {
    context.strokeStyle = colour;
    for (const { x, y, path } of pieces) {
      context.setTransform(scale, 0, 0, scale, (x + offset) * scale, (y + offset) * scale);
      context.stroke(path);
    }
  }
}
