// The fingerprint by which the server knows a file, as docs/albums.md defines it. A name or a date would not do:
// a phone makes a new file each time that a photo is picked.

import { eightBytes, sha256 } from "./sha256.js";

const HEAD_BYTES = 64 << 10;
const SAMPLE_BYTES = 4 << 10;

/**
 * The fingerprints that a file may have. A TIFF has two, since which is right depends on its compression.
 * @param {Blob} file
 */
export async function fingerprintsOf(file) {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 2).arrayBuffer()));
  const hash = async (/** @type {Blob[]} */ ...parts) =>
    (await sha256(new Blob([eightBytes(file.size), ...parts]))).slice(0, 32);
  if (file.size <= 2 * HEAD_BYTES || start === "BM") return [await hash(file)];
  const samples = [1, 2, 3, 4].map((quarters) => {
    const end = HEAD_BYTES + Math.floor(((file.size - HEAD_BYTES) * quarters) / 4);
    return file.slice(end - SAMPLE_BYTES, end);
  });
  const sampled = await hash(file.slice(0, HEAD_BYTES), ...samples);
  return start === "II" || start === "MM" ? [await hash(file), sampled] : [sampled];
}
