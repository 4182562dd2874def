import { ApiError, parseResult } from "./api.js";
import { credentials } from "./credentials.js";
import { isCutOff } from "./cut-off.js";
import { atOwnOrigin } from "./images.js";

/** @import { Transport } from "./api.js" */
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
const SMALL_ENOUGH_BYTES = 1 << 20;
// The server's limit. Past it a server hangs up mid-upload, which a browser reports as being offline.
const MAX_BYTES = 64 << 20;

/** @type {Framing} */
export const WHOLE = { turns: 0, left: 0, top: 0, right: 1, bottom: 1 };

/** @param {Framing} framing */
export function isWhole({ turns, left, top, right, bottom }) {
  return turns === 0 && left === 0 && top === 0 && right === 1 && bottom === 1;
}

/** @param {Blob} file */
export async function choosePhoto(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return new ChosenPhoto(file, (await isCutOff(file)) ? undefined : image);
  } catch {
    return new ChosenPhoto(file, undefined);
  } finally {
    URL.revokeObjectURL(image.src);
  }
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
 * @param {number} [longEdge] As for `ChosenPhoto.copy`.
 * @returns {Promise<{ photo?: Blob, albumPhotoId?: string }>}
 */
export async function pictureArguments(picture, longEdge) {
  return picture instanceof ChosenPhoto ? { photo: await picture.copy(longEdge) } : { albumPhotoId: picture.id };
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
  if (lastUpload?.url === url && lastUpload.photo.visible) {
    lastUpload.photo.framing = lastUpload.framing;
    return lastUpload.photo;
  }
  const response = await fetch(atOwnOrigin(url)).catch(() => Promise.reject(new ApiError("OFFLINE")));
  if (!response.ok) throw new ApiError("NOT_FOUND");
  return choosePhoto(await response.blob());
}

/** A file that somebody has picked, and the part of it that they want. */
export class ChosenPhoto {
  framing = WHOLE;
  #image;

  /**
   * @param {Blob} file
   * @param {HTMLImageElement | undefined} image Undefined where the browser can't show the whole picture.
   */
  constructor(file, image) {
    this.file = file;
    this.#image = image;
  }

  /** Whether the browser can show it. If not, it has no size, and can be neither drawn nor framed. */
  get visible() {
    return Boolean(this.#image);
  }

  /** Plain data that is equal for the same part of the same file, even if that was picked again. */
  get identity() {
    const { name, size, lastModified } = /** @type {Partial<File>} */ (this.file);
    return { name, size, lastModified, framing: this.framing };
  }

  /** In the file's own pixels. */
  size({ turns, left, top, right, bottom } = this.framing) {
    const { naturalWidth = 0, naturalHeight = 0 } = this.#image ?? {};
    const [width, height] = turns % 2 ? [naturalHeight, naturalWidth] : [naturalWidth, naturalHeight];
    return { width: wholePixels(width * (right - left)), height: wholePixels(height * (bottom - top)) };
  }

  /**
   * Gives a canvas the framed part's proportions, no longer than `longEdge`, and draws that part on it.
   * @param {HTMLCanvasElement} canvas
   * @param {number} longEdge
   */
  draw(canvas, longEdge, framing = this.framing) {
    const image = /** @type {HTMLImageElement} */ (this.#image);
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
    context.drawImage(image, -0.5, -0.5, 1, 1);
    context.restore();
  }

  /**
   * What to upload: a JPEG of the framed part, no longer than `longEdge`. It is the file itself where that is
   * small, or can't be redrawn faithfully. The server reads formats, such as HEIC, that many browsers don't,
   * and refuses a damaged file.
   * @returns {Promise<Blob>}
   */
  async copy(longEdge = LONG_EDGE) {
    const { width, height } = this.size();
    const whole = isWhole(this.framing);
    const small = Math.max(width, height) <= longEdge && this.file.size <= SMALL_ENOUGH_BYTES;
    if (!this.visible || (whole && small) || !canvasesCanBeRead()) return this.file;
    const canvas = document.createElement("canvas");
    // Drawing fails on a device that is short of memory.
    /** @type {Blob | null} */
    const copy = await new Promise((resolve) => {
      this.draw(canvas, longEdge);
      canvas.toBlob(resolve, "image/jpeg", 0.92);
    }).catch(() => null);
    // iOS counts a canvas against its limit until it is collected or emptied.
    canvas.width = 0;
    if (!copy && !whole) throw new ApiError("PHOTO_TOO_LARGE");
    return copy ?? this.file;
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

/**
 * The transport for a mutation with a `photo` argument. It is not fetch, which reports no upload progress.
 * @param {(fraction: number) => void} onProgress
 * @param {AbortSignal} [signal] Stops the upload, which then fails as CANCELLED.
 * @returns {Transport}
 */
export function withProgress(onProgress, signal) {
  return async ({ query, variables }) => {
    const photo = /** @type {Blob} */ (variables?.photo);
    if (signal?.aborted) throw new ApiError("CANCELLED");
    if (photo.size > MAX_BYTES) throw new ApiError("PHOTO_TOO_LARGE");
    const form = new FormData();
    form.set("operations", JSON.stringify({ query, variables: { ...variables, photo: null } }));
    form.set("map", JSON.stringify({ 0: ["variables.photo"] }));
    form.set("0", photo, "photo");

    const request = new XMLHttpRequest();
    await new Promise((resolve, reject) => {
      request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
      request.onload = resolve;
      request.onerror = request.ontimeout = () => reject(new ApiError("OFFLINE"));
      request.onabort = () => reject(new ApiError("CANCELLED"));
      signal?.addEventListener("abort", () => request.abort());
      request.open("POST", "/graphql");
      for (const [name, value] of Object.entries(credentials())) request.setRequestHeader(name, value);
      request.timeout = 300_000;
      request.send(form);
    });
    return parseResult(request.status, request.responseText);
  };
}
