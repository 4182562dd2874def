// The finished picture as it lay on the table, over a caption. The browser draws it, because names can be in
// any script and the server has no fonts.

import { isolate } from "../../core/i18n.js";
import { canvasesCanBeRead } from "../../core/photo.js";
import { dayOf, longDay } from "../../ui/dates.js";
import { inWords } from "../../ui/duration.js";
import { t } from "./strings.js";

/** @typedef {Pick<import("../../core/types.js").ReplayStep, "left" | "top" | "width" | "height" | "outline">} Piece */
/**
 * @typedef {object} Finished
 * @property {string} title
 * @property {{ width: number, height: number }} photo
 * @property {{ endedAt: string, standings: { nickname: string, score: number }[] }} result
 * @property {{ playedMs: number, steps: Piece[] }} replay
 */
/** @typedef {{ text: string, font: string, colour: string, height: number }} Line */

// In the poster's pixels.
const PHOTO_LONG_EDGE = 1900;
const MARGIN = 64;
/** A tall, narrow photo still leaves room for the words. */
const NARROWEST_CAPTION = 1100;

const PAPER = "#fffaf0";
const INK = "#33261c";
const FAINT_INK = "#75624f";

/**
 * @param {Blob} photo
 * @param {Finished} finished
 * @returns {Promise<Blob | undefined>} A JPEG, or nothing where a canvas can't be read back or memory is short.
 */
export async function drawPoster(photo, finished) {
  if (!canvasesCanBeRead()) return;
  const canvas = document.createElement("canvas");
  const image = new Image();
  image.src = URL.createObjectURL(photo);
  try {
    await image.decode();
    paint(canvas, image, finished);
    return await new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? undefined), "image/jpeg", 0.92));
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
    // iOS counts a canvas against its limit until it is collected or emptied.
    canvas.width = 0;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement} image
 * @param {Finished} finished
 */
function paint(canvas, image, finished) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { width, height } = finished.photo;
  const scale = PHOTO_LONG_EDGE / Math.max(width, height);
  const inner = Math.max(width * scale, NARROWEST_CAPTION);
  const lines = caption(context, finished, inner);
  const captionTop = MARGIN + height * scale + MARGIN / 2;
  canvas.width = Math.round(inner + 2 * MARGIN);
  canvas.height = Math.round(lines.reduce((bottom, line) => bottom + line.height, captionTop) + MARGIN * 0.7);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);

  context.save();
  context.translate((canvas.width - width * scale) / 2, MARGIN);
  context.scale(scale, scale);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  strokeCuts(context, finished.replay.steps, Math.sqrt((width * height) / finished.replay.steps.length), 1 / scale);
  context.restore();

  context.textAlign = "center";
  context.textBaseline = "middle";
  let top = captionTop;
  for (const { text, font, colour, height } of lines) {
    Object.assign(context, { font, fillStyle: colour });
    context.fillText(text, canvas.width / 2, top + height / 2, inner);
    top += height;
  }
}

/**
 * A dark line with a light one beside it shows on any photo, and looks like a groove.
 * @param {CanvasRenderingContext2D} context In the photo's pixels.
 * @param {Piece[]} pieces
 * @param {number} side Of a piece.
 * @param {number} pixel Of the poster.
 */
function strokeCuts(context, pieces, side, pixel) {
  // One path of thousands of outlines would take far longer to stroke than they do one by one.
  const paths = pieces.map(({ outline, left, top, width, height }) => {
    const path = new Path2D();
    if (outline) path.addPath(new Path2D(outline), { e: left + width / 2, f: top + height / 2 });
    else path.rect(left, top, width, height);
    return path;
  });
  const groove = Math.min(Math.max(side / 50, pixel), 6 * pixel);
  Object.assign(context, { lineWidth: groove, lineJoin: "round", strokeStyle: "#ffffff50" });
  context.translate(groove * 0.7, groove * 0.7);
  for (const path of paths) context.stroke(path);
  context.translate(-groove * 0.7, -groove * 0.7);
  context.strokeStyle = "#00000070";
  for (const path of paths) context.stroke(path);
}

/**
 * The title, who added pieces, and how long it took.
 * @param {CanvasRenderingContext2D} context
 * @param {Finished} finished
 * @param {number} width
 * @returns {Line[]}
 */
function caption(context, { title, result, replay }, width) {
  const { fontFamily } = getComputedStyle(document.body);
  /** @type {(parts: string[], gap: string, weight: number, px: number, colour: string) => Line[]} */
  const paragraph = (parts, gap, weight, px, colour) => {
    const font = `${weight} ${px}px ${fontFamily}`;
    context.font = font;
    return wrap(context, parts, gap, width).map((text) => ({ text, font, colour, height: px * 1.5 }));
  };
  const names = result.standings.filter(({ score }) => score > 0).map(({ nickname }) => nickname);
  const facts = [
    t("pieces", { n: replay.steps.length }),
    inWords(Math.max(1, Math.round(replay.playedMs / 1000))),
    longDay(dayOf(result.endedAt)),
  ];
  // A room that was given no title has its maker's name for one.
  const heading = names.includes(title) ? [] : title.split(" ");
  return [
    ...paragraph(heading, " ", 800, 76, INK),
    ...paragraph(names.map(isolate), "  ·  ", 700, names.length > 12 ? 38 : 56, INK),
    ...paragraph(facts, "  ·  ", 500, 46, FAINT_INK),
  ];
}

/**
 * Joins parts into lines that fit. One that is too long by itself is left for `fillText` to squeeze.
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} parts
 * @param {string} gap
 * @param {number} width
 */
function wrap(context, parts, gap, width) {
  /** @type {string[]} */
  const lines = [];
  for (const part of parts) {
    const longer = lines[lines.length - 1] + gap + part;
    if (lines.length && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines;
}
