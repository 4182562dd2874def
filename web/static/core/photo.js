import { ApiError, parseResult } from "./api.js";

/** @import { Transport } from "./api.js" */

// The server keeps no more than this, so more would only slow the upload.
const LONG_EDGE = 1600;
const SMALL_ENOUGH_BYTES = 1 << 20;
// The server's limit. Past it a server hangs up mid-upload, which a browser reports as being offline.
const MAX_BYTES = 64 << 20;

/**
 * A smaller copy where the browser can decode the file, and otherwise the file as it is:
 * the server reads formats, such as HEIC, that many browsers don't.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
export async function shrinkPhoto(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(1, LONG_EDGE / Math.max(image.naturalWidth, image.naturalHeight));
    if (scale === 1 && file.size <= SMALL_ENOUGH_BYTES) return file;
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
    canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    // JPEG would turn what is transparent black.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    /** @type {Blob | null} */
    const copy = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
    return copy ?? file;
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * The transport for a mutation with a `photo` argument. It is not fetch, which reports no upload progress.
 * @param {(fraction: number) => void} onProgress
 * @returns {Transport}
 */
export function withProgress(onProgress) {
  return async ({ query, variables }) => {
    const photo = /** @type {Blob} */ (variables?.photo);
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
      request.open("POST", "/graphql");
      request.timeout = 300_000;
      request.send(form);
    });
    return parseResult(request.status, request.responseText);
  };
}
