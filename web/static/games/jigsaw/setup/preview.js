import { element } from "../../../core/dom.js";
import { loadImage } from "../../../core/images.js";
import { t } from "./strings.js";

/** @import { Cut } from "./counts.js" */
/** @import { Draft } from "./draft.js" */

// About the most that the page gives the preview. Lines that are drawn much larger turn jagged when shrunk.
const WIDEST_SHOWN = 620;
const CARDBOARD = "#d9a869";

/** A draft's photo, or bare cardboard where there is none to show, with the lines of a cut over it. */
export class Preview {
  canvas = /** @type {HTMLCanvasElement} */ (element("canvas.print", { role: "img" }));
  /** @type {{ url?: string | null, image?: HTMLImageElement }} Of a photo that is on the server. */
  #thumbnail = {};
  /** @type {Cut | undefined} */
  #cut;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * @param {Draft} draft
   * @param {Cut | undefined} cut
   */
  show(draft, cut) {
    const { canvas } = this;
    const { file, stored } = draft;
    this.#cut = cut;
    if (stored?.thumbnailUrl !== this.#thumbnail.url) this.#loadThumbnail(draft);
    const longEdge = Math.round(Math.min(innerWidth, WIDEST_SHOWN) * Math.max(1, devicePixelRatio));
    if (file) file.draw(canvas, longEdge);
    else drawFlat(canvas, longEdge, stored ?? { width: 4, height: 3 }, this.#thumbnail.image);
    if (cut) drawCut(canvas, cut);
    canvas.setAttribute("aria-label", cut ? t("preview", { n: cut.pieces.length }) : t("photo"));
  }

  /** @param {Draft} draft */
  async #loadThumbnail(draft) {
    const url = draft.stored?.thumbnailUrl;
    this.#thumbnail = { url };
    // It fails only when the screen is left.
    const image = url && (await loadImage(url, this.#signal).catch(() => undefined));
    if (!image || url !== this.#thumbnail.url) return;
    this.#thumbnail = { url, image };
    this.show(draft, this.#cut);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} longEdge
 * @param {import("./counts.js").Size} proportions
 * @param {HTMLImageElement | undefined} image
 */
function drawFlat(canvas, longEdge, { width, height }, image) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = longEdge / Math.max(width, height);
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  context.fillStyle = CARDBOARD;
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (image) context.drawImage(image, 0, 0, canvas.width, canvas.height);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Cut} cut
 */
function drawCut(canvas, cut) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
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
