// SHA-256, from FIPS 180-4. The browser's own is missing on plain HTTP, which is how a home network serves
// Jogak, and it wants a whole file in memory.

const BLOCK_BYTES = 64;
const READ_BYTES = 1 << 20;

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** @param {number} root */
const fractionBits = (root) => (root % 1) * 2 ** 32;
const ROUND_CONSTANTS = Int32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));
const FIRST_STATE = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * A number as 8 bytes, the most significant first.
 * @param {number} number
 */
export function eightBytes(number) {
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setUint32(0, number / 2 ** 32);
  bytes.setUint32(4, number);
  return bytes;
}

/**
 * @param {Blob} message
 * @returns {Promise<string>} In hex.
 */
export async function sha256(message) {
  const padding = new Uint8Array(BLOCK_BYTES - ((message.size + 8) % BLOCK_BYTES));
  padding[0] = 0x80;
  const padded = new Blob([message, padding, eightBytes(8 * message.size)]);
  const [state, schedule] = [FIRST_STATE.slice(), new Int32Array(64)];
  for (let start = 0; start < padded.size; start += READ_BYTES) {
    const bytes = new DataView(await padded.slice(start, start + READ_BYTES).arrayBuffer());
    for (let at = 0; at < bytes.byteLength; at += BLOCK_BYTES) {
      for (let i = 0; i < 16; i++) schedule[i] = bytes.getInt32(at + 4 * i);
      compress(state, schedule);
    }
  }
  return Array.from(state, (word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/**
 * @param {Int32Array} state
 * @param {Int32Array} w The block's 16 words, with room for 48 more.
 */
function compress(state, w) {
  for (let i = 16; i < 64; i++) {
    const early = rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ (w[i - 15] >>> 3);
    const late = rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ (w[i - 2] >>> 10);
    w[i] = w[i - 16] + early + w[i - 7] + late;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[i] + w[i];
    const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = (d + t1) | 0;
    d = c;
    c = b;
    b = a;
    a = (t1 + t2) | 0;
  }
  state.set([a, b, c, d, e, f, g, h].map((word, i) => word + state[i]));
}
