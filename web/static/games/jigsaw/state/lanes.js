/**
 * Orders pieces for a list that is several lanes abreast, so that each stays in the lane that it was in. Closing a
 * gap by the plain order would make every later piece change lanes, and the player lose the one they had spotted.
 * @param {number[]} pieces In the order wanted along each lane.
 * @param {number[]} before The list as it was. A piece's lane is its index modulo `abreast`.
 * @param {number} abreast
 */
export function keepLanes(pieces, before, abreast) {
  const laneOf = new Map(before.map((piece, index) => [piece, index % abreast]));
  const lanes = Array.from({ length: abreast }, () => /** @type {number[]} */ ([]));
  const shortest = () => lanes.reduce((best, lane) => (lane.length < best.length ? lane : best));
  for (const piece of pieces) (lanes[laneOf.get(piece) ?? -1] ?? shortest()).push(piece);
  // What a lane has too many goes to the ends of the short ones.
  const spare = lanes.flatMap((lane, index) => lane.splice(Math.ceil((pieces.length - index) / abreast)));
  return pieces.map(
    (_, index) => lanes[index % abreast][Math.floor(index / abreast)] ?? /** @type {number} */ (spare.shift()),
  );
}
