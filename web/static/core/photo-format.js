// What a file's bytes say about who should decode it.

const MARKER = 0xff;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
/** How a JPEG, PNG, GIF, WebP, BMP, TIFF, HEIC or AVIF begins. */
const PHOTO_START = /^(\xff\xd8|\x89PNG|GIF8|RIFF.{4}WEBP|BM|II[*+]|MM.[*+]|.{4}ftyp)/s;
/** The start of EXIF's field for an orientation from 2 to 8, which is any but upright, in both byte orders. */
const TURNED = [2, 3, 4, 5, 6, 7, 8].flatMap((value) => [
  [0x12, 0, 3, 0, 0, 0, 1, 0, value],
  [0x12, 1, 3, 0, 1, 0, 0, 0, value],
]);

/** @param {Uint8Array} bytes */
function startOf(bytes) {
  return String.fromCharCode(...bytes.subarray(0, 12));
}

/**
 * False for a file that the server would surely refuse, such as text.
 * @param {Uint8Array} bytes
 */
export function mayBePhoto(bytes) {
  return PHOTO_START.test(startOf(bytes));
}

/**
 * Whether a browser that decodes a file may show another picture than the server reads in it.
 * @param {Uint8Array} bytes
 */
export function mayBeMisread(bytes) {
  const start = startOf(bytes);
  // Browsers differ over an AVIF's turns and crops, and over whether EXIF turns a PNG or a WebP.
  if (/^.{4}ftypavi/s.test(start) || isCutOff(bytes)) return true;
  return /^(\x89PNG|RIFF)/.test(start) && TURNED.some((field) => includes(bytes, field));
}

/**
 * Whether a JPEG, PNG, GIF, WebP or BMP stops before its end. A browser shows as much of it as there is, and reports
 * no fault, so a copy would be a valid photo of a strip.
 * @param {Uint8Array} bytes
 */
function isCutOff(bytes) {
  if (bytes.length < 8) return true;
  const numberAt = (/** @type {number} */ at) => new DataView(bytes.buffer).getUint32(at, true);
  const start = startOf(bytes).slice(0, 4);
  if (start.startsWith("\xff\xd8")) return !includes(bytes.subarray(jpegScanStart(bytes)), [MARKER, END_OF_IMAGE]);
  if (start === "\x89PNG") return !includes(bytes, new TextEncoder().encode("\0\0\0\0IEND"));
  if (start === "GIF8") return !includes(bytes.subarray(-2), [0x00, 0x3b]);
  if (start === "RIFF") return numberAt(4) + 8 > bytes.length;
  if (start.startsWith("BM")) return numberAt(2) > bytes.length;
  return false;
}

/**
 * Where a JPEG's pixels begin. The segments before them may contain a thumbnail, which has an end of its own.
 * @param {Uint8Array} bytes
 */
function jpegScanStart(bytes) {
  let at = 2;
  while (at < bytes.length) {
    const padding = bytes[at] !== MARKER || bytes[at + 1] === MARKER || bytes[at + 1] === 0;
    if (padding) at += 1;
    else if (bytes[at + 1] === START_OF_SCAN) return at;
    else at += 2 + bytes[at + 2] * 256 + bytes[at + 3];
  }
  return bytes.length;
}

/**
 * @param {Uint8Array} bytes
 * @param {number[] | Uint8Array} wanted
 */
function includes(bytes, wanted) {
  for (let at = bytes.indexOf(wanted[0]); at >= 0; at = bytes.indexOf(wanted[0], at + 1)) {
    if (wanted.every((byte, offset) => bytes[at + offset] === byte)) return true;
  }
  return false;
}
