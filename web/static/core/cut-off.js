// A browser shows as much of a cut-off file as there is, and reports no fault. A copy of that would
// be a valid photo of a strip, so this checks the file's structure for its end.

const MARKER = 0xff;
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;

/**
 * Whether a JPEG, PNG, GIF, WebP or BMP stops before its end. Other formats are taken to be whole.
 * @param {Blob} file One that the browser has decoded, so that its header is known to be there.
 */
export async function isCutOff(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const numberAt = (/** @type {number} */ at) => new DataView(bytes.buffer).getUint32(at, true);
  const start = String.fromCharCode(...bytes.subarray(0, 4));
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
