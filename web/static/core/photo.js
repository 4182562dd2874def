// A photo of this device, from its file to what is uploaded. Whoever decodes it, what is sent is what was shown.

import { ApiError, gql, mutate, REFUSAL } from "./api.js";
import { atOwnOrigin } from "./images.js";
import { mayBeMisread, mayBePhoto } from "./photo-format.js";
import { withProgress } from "./upload.js";

/** @import { Sending } from "./upload.js" */
/**
 * The part of a photo that is used: clockwise quarter turns, then edges as fractions of the turned photo.
 * @typedef {{ turns: number, left: number, top: number, right: number, bottom: number }} Framing
 */

/**
 * The API's `AlbumPhoto`, with `ALBUM_PHOTO` selected.
 * @typedef {{ id: string, photo: import("./types.js").Photo, caption?: string | null, takenOn?: string | null }} AlbumPhoto
 */
/**
 * What a game is made of: a file from this device, or an album's photo, which needs no upload.
 * @typedef {ChosenPhoto | AlbumPhoto} Picture
 */

export const ALBUM_PHOTO = "id caption takenOn photo { width height url thumbnailUrl }";

// Unless a game asks for more, the server keeps no more than this, so more would only slow the upload.
const LONG_EDGE = 1600;

const PREVIEW_PHOTO = gql`mutation($photo: Upload!, $longEdge: Int!) {
  previewPhoto(photo: $photo, longEdge: $longEdge) { preview { jpeg largestWidth largestHeight } ${REFUSAL} }
}`;

/** @type {Framing} */
export const WHOLE = { turns: 0, left: 0, top: 0, right: 1, bottom: 1 };

/** @param {Framing} framing */
export function isWhole({ turns, left, top, right, bottom }) {
  return turns === 0 && left === 0 && top === 0 && right === 1 && bottom === 1;
}

/**
 * Resolves to undefined for a file that needs `decodeOnServer`, and refuses one that is no photo.
 * @param {File} file From `readOnce`.
 */
export async function decodeHere(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const image = mayBeMisread(bytes) || !canvasesCanBeRead() ? undefined : await imageOf(file).catch(() => undefined);
  if (!image && !mayBePhoto(bytes)) throw new ApiError("UNSUPPORTED_PHOTO");
  return image && new ChosenPhoto(file, image);
}

/**
 * @param {File} file From `readOnce`.
 * @param {Sending} sending
 * @returns {Promise<ChosenPhoto>}
 */
export async function decodeOnServer(file, sending) {
  return new PreviewedPhoto(file, await previewOf(file, LONG_EDGE, sending));
}

/**
 * @param {Blob} photo
 * @param {number} longEdge
 * @param {Sending} sending
 */
async function previewOf(photo, longEdge, { onProgress, signal }) {
  const { preview } = await mutate(PREVIEW_PHOTO, { photo, longEdge }, withProgress(onProgress, signal));
  const text = atob(preview.jpeg);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const jpeg = new Blob([bytes], { type: "image/jpeg" });
  return { jpeg, image: await imageOf(jpeg), size: { width: preview.largestWidth, height: preview.largestHeight } };
}

/** @param {Blob} file */
async function imageOf(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return image
    .decode()
    .then(() => image)
    .finally(() => URL.revokeObjectURL(image.src));
}

/**
 * The file that a picture is, unless it is already on the server.
 * @param {unknown} picture
 */
export function fileOf(picture) {
  return picture instanceof ChosenPhoto ? picture : undefined;
}

/**
 * The arguments by which a mutation takes a picture. With a `photo`, send it `withProgress`.
 * @param {Picture} picture
 * @param {Sending} sending
 * @param {number} [longEdge] As for `ChosenPhoto.copy`.
 * @returns {Promise<{ photo?: Blob, albumPhotoId?: string }>}
 */
export async function pictureArguments(picture, sending, longEdge) {
  return picture instanceof ChosenPhoto
    ? { photo: await picture.copy(sending, longEdge) }
    : { albumPhotoId: picture.id };
}

/** @type {{ photo: ChosenPhoto, url: string, framing: Framing } | undefined} */
let lastUpload;

/**
 * Notes where the server keeps its copy of a photo, so that a crop can be undone later.
 * @param {ChosenPhoto} photo
 * @param {string} url
 */
export function rememberUpload(photo, url) {
  lastUpload = { photo, url, framing: photo.framing };
}

/**
 * A photo that is on the server already, to turn or crop: the file that it was made from where
 * this page still has that, and otherwise the server's copy.
 * @param {string} url
 */
export async function photoBehind(url) {
  if (lastUpload?.url === url) {
    lastUpload.photo.framing = lastUpload.framing;
    return lastUpload.photo;
  }
  const response = await fetch(atOwnOrigin(url)).catch(() => Promise.reject(new ApiError("OFFLINE")));
  if (!response.ok) throw new ApiError("NOT_FOUND");
  const file = await response.blob();
  return new ChosenPhoto(file, await imageOf(file));
}

/** A file that somebody has picked, and the part of it that they want. */
export class ChosenPhoto {
  framing = WHOLE;
  #size;

  /**
   * @param {Blob} file
   * @param {HTMLImageElement} image
   * @param {{ width: number, height: number }} size The photo's, where `image` has fewer pixels.
   */
  constructor(file, image, size = { width: image.naturalWidth, height: image.naturalHeight }) {
    this.file = file;
    this.image = image;
    this.#size = size;
  }

  /** Plain data that is equal for the same part of the same file, even if that was picked again. */
  get identity() {
    const { name, size } = /** @type {Partial<File>} */ (this.file);
    return { name, size, framing: this.framing };
  }

  /** In the photo's own pixels. */
  size({ turns, left, top, right, bottom } = this.framing) {
    const { width: across, height: down } = this.#size;
    const [width, height] = turns % 2 ? [down, across] : [across, down];
    return { width: wholePixels(width * (right - left)), height: wholePixels(height * (bottom - top)) };
  }

  /**
   * Gives a canvas the framed part's proportions, no longer than `longEdge`, and draws that part on it.
   * @param {HTMLCanvasElement} canvas
   * @param {number} longEdge
   */
  draw(canvas, longEdge, framing = this.framing) {
    const { width, height } = this.size(framing);
    const scale = Math.min(1, longEdge / Math.max(width, height));
    canvas.width = wholePixels(width * scale);
    canvas.height = wholePixels(height * scale);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    // JPEG would turn what is transparent black.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.save();
    context.imageSmoothingQuality = "high";
    // From here on, the turned photo is one unit wide and one high.
    context.scale(canvas.width / (framing.right - framing.left), canvas.height / (framing.bottom - framing.top));
    context.translate(0.5 - framing.left, 0.5 - framing.top);
    context.rotate((framing.turns * Math.PI) / 2);
    context.drawImage(this.image, -0.5, -0.5, 1, 1);
    context.restore();
  }

  /**
   * What to upload: a JPEG of the framed part, no longer than `longEdge`. Even a small file is redrawn, since the
   * server might read it another way.
   * @param {Sending} _sending
   * @returns {Promise<Blob>}
   */
  async copy(_sending, longEdge = LONG_EDGE) {
    const canvas = document.createElement("canvas");
    // Drawing fails on a device that is short of memory.
    /** @type {Blob | null} */
    const copy = await new Promise((resolve) => {
      this.draw(canvas, longEdge);
      canvas.toBlob(resolve, "image/jpeg", 0.92);
    }).catch(() => null);
    // iOS counts a canvas against its limit until it is collected or emptied.
    canvas.width = 0;
    if (!copy && !isWhole(this.framing)) throw new ApiError("PHOTO_TOO_LARGE");
    return copy ?? this.file;
  }
}

/** A photo that is shown as the server reads it. Its preview is small, so that it comes quickly on a poor line. */
class PreviewedPhoto extends ChosenPhoto {
  #jpeg;
  /** The longest edge that the server has been asked for. */
  #askedEdge = LONG_EDGE;

  /**
   * @param {Blob} file
   * @param {Awaited<ReturnType<typeof previewOf>>} preview
   */
  constructor(file, { jpeg, image, size }) {
    super(file, image, size);
    this.#jpeg = jpeg;
  }

  /**
   * The whole photo needs no redrawing. For a part that the preview is too coarse for, the server gives a sharper one.
   * @param {Sending} sending
   */
  async copy(sending, longEdge = LONG_EDGE) {
    const edgeOf = (/** @type {Framing} */ framing) => Math.max(...Object.values(this.size(framing)));
    const neededEdge = Math.round(edgeOf(WHOLE) * Math.min(1, longEdge / edgeOf(this.framing)));
    if (isWhole(this.framing)) return neededEdge > LONG_EDGE ? this.file : this.#jpeg;
    if (neededEdge > this.#askedEdge) {
      this.image = (await previewOf(this.file, neededEdge, sending)).image;
      this.#askedEdge = neededEdge;
    }
    return super.copy(sending, longEdge);
  }
}

/** @param {number} length */
function wholePixels(length) {
  return Math.max(1, Math.round(length));
}

/** False in a browser that resists fingerprinting by giving stripes, or white, to whoever reads a canvas. */
export function canvasesCanBeRead() {
  const colour = [200, 120, 40, 255];
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return false;
  context.fillStyle = `rgb(${colour.slice(0, 3)})`;
  context.fillRect(0, 0, 8, 8);
  // Other browsers' protection adds a little noise, which does a photo no harm.
  return context.getImageData(0, 0, 8, 8).data.every((value, at) => Math.abs(value - colour[at % 4]) <= 8);
}
