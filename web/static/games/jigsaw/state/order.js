import { colourOrder } from "./colours.js";

/** @import { Colour } from "./colours.js" */

/**
 * The order in which pieces are offered. Their numbers would give their places away, so they are shuffled, in
 * the same way at every visit to one jigsaw. Sorted by colour, pieces of the very same colour stay shuffled.
 * @param {string} jigsawId
 * @param {Colour[]} colours By piece.
 * @param {boolean} byColour
 * @returns {number[]} Every piece.
 */
export function offerOrder(jigsawId, colours, byColour) {
  const order = [...colours.keys()];
  const seed = [...jigsawId].reduce((hash, letter) => scramble(hash ^ letter.charCodeAt(0)), 1);
  for (let last = order.length - 1; last > 0; last--) {
    const other = scramble(seed ^ scramble(last)) % (last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  if (!byColour) return order;
  const keys = colours.map(colourOrder);
  return order.sort((a, b) => keys[a] - keys[b]);
}

/**
 * Maps 32 bits to 32 others that look unrelated, by the last step of MurmurHash3.
 * @param {number} bits
 */
function scramble(bits) {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
