import { distance, turned } from "./geometry.js";
import { putDown } from "./snap.js";

/** @import { Point } from "./geometry.js" */
/** @import { Drop } from "./snap.js" */
/** @import { Table } from "./table.js" */
/** @typedef {Drop & { beside?: number }} Hint A drop that would fit: next to the piece `beside`, or else in the frame. */

/** A piece is over a place when it is within this share of a piece's side. */
const OVER_SIDES = 0.6;

/**
 * A drop that would fit, as near as can be to where the player is looking: a piece that joins a group
 * or the placed pieces. On a table with neither, a corner.
 * @param {Table} table
 * @param {Point} looking
 * @param {(piece: number) => boolean} free Whether the player could take this piece.
 * @returns {Hint | undefined}
 */
export function findFit(table, looking, free) {
  const { pieces, frame } = table.cut;
  const movable = [...pieces.keys()].filter((piece) => !table.placed[piece] && free(piece));
  const grows = (/** @type {number} */ piece, /** @type {number} */ other) =>
    table.placed[other] ||
    (table.group[other] !== table.group[piece] && table.size[other] >= Math.max(2, table.size[piece]) && free(other));
  const fits = movable.flatMap((piece) =>
    pieces[piece].neighbours
      .filter((other) => grows(piece, other))
      .map((other) => ({ piece, beside: other, ...table.poseBeside(piece, other) })),
  );
  const fit = byDistance(fits, looking).find((hint) => wouldFit(table, hint));
  if (fit) return fit;
  const corner = {
    x: looking.x > frame.right / 2 ? frame.right : 0,
    y: looking.y > frame.bottom / 2 ? frame.bottom : 0,
  };
  const homes = movable.map((piece) => ({ piece, ...table.home(piece) }));
  return byDistance(homes, corner)[0];
}

/**
 * A hint as it stands after the table has changed. It follows the piece that it is beside, and goes once it has
 * been used or no longer fits.
 * @param {Hint} hint
 * @param {Table} before
 * @param {Table} table
 * @returns {Hint | undefined}
 */
export function followHint(hint, before, table) {
  const { piece, beside } = hint;
  if (table.placed[piece] || table.size[piece] !== before.size[piece]) return;
  if (beside === undefined) return hint;
  const pose = table.poseBeside(piece, beside);
  if (!distance(pose, hint) && pose.turns === hint.turns) return hint;
  const moved = { ...hint, ...pose };
  return wouldFit(table, moved) ? moved : undefined;
}

/**
 * Whether a held group is over its place in the frame, or over its place next to a neighbour. A single piece may
 * be any way up.
 * @param {Table} table
 * @param {Drop} held
 */
export function isOverPlace(table, held) {
  const { pieces, side } = table.cut;
  const origin = pieces[held.piece];
  return table.members(held.piece).some((piece) => {
    const offset = turned({ x: pieces[piece].x - origin.x, y: pieces[piece].y - origin.y }, held.turns);
    const at = { x: held.x + offset.x, y: held.y + offset.y };
    const others = pieces[piece].neighbours.filter(
      (other) => table.group[other] !== table.group[piece] && !table.tray[other],
    );
    const places = [table.home(piece), ...others.map((other) => table.poseBeside(piece, other))];
    return places.some((place) => distance(place, at) <= side * OVER_SIDES);
  });
}

/**
 * A place next to a piece does not fit if it is over the table's rim.
 * @param {Table} table
 * @param {Drop} drop
 */
function wouldFit(table, drop) {
  const after = table.copy();
  putDown(after, [drop], () => false);
  return after.hasFitted(drop.piece, table);
}

/**
 * @param {Hint[]} hints
 * @param {Point} point
 */
function byDistance(hints, point) {
  return hints.sort((a, b) => distance(a, point) - distance(b, point));
}
