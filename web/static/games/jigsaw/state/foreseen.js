// Drops that are shown before the server has them, and what can be told by comparing them with a table.

import { distance } from "./geometry.js";

/** @import { Drop } from "./snap.js" */
/** @import { Pose, Table } from "./table.js" */
/** @typedef {Pose & { tray: number, size: number }} Lie How a piece lies, and the size of its group. */
/**
 * A drop as it snapped, with how its piece lay before. If it fitted, it was `placed`, or `joined` to that piece.
 * @typedef {Drop & Lie & { from: Lie, placed: boolean, joined?: number }} ForeseenDrop
 */

/**
 * @param {Table} table
 * @param {number} piece
 * @returns {Lie}
 */
function lieOf(table, piece) {
  return { ...table.pose(piece), tray: table.tray[piece], size: table.size[piece] };
}

/**
 * What became of a piece that was dropped.
 * @param {number} piece
 * @param {Table} before
 * @param {Table} after
 * @returns {ForeseenDrop}
 */
export function foreseenDrop(piece, before, after) {
  const joined = after.members(piece).find((member) => before.group[member] !== before.group[piece]);
  return { piece, ...lieOf(after, piece), from: lieOf(before, piece), placed: Boolean(after.placed[piece]), joined };
}

/**
 * It allows for the table's rim, where the server puts a piece a little differently from the client.
 * @param {Table} table
 * @param {number} piece
 * @param {Lie} lie
 */
export function liesSo(table, piece, lie) {
  const { turns, tray, size } = lieOf(table, piece);
  const isThere = tray > 0 || (turns === lie.turns && distance(table.pose(piece), lie) < table.cut.side / 10);
  return isThere && tray === lie.tray && size === lie.size && !table.placed[piece];
}

/**
 * Whether the pieces of a move still lie as they did when the player made it.
 * @param {Table} table
 * @param {ForeseenDrop[]} drops
 */
export function lieAsSeen(table, drops) {
  return drops.every(({ piece, from }) => liesSo(table, piece, from));
}

/**
 * Whether two tables have every piece in the same place and a group of the same size.
 * @param {Table} a
 * @param {Table} b
 */
export function lieAlike(a, b) {
  const fields = /** @type {const} */ (["x", "y", "turns", "size", "placed", "tray"]);
  return fields.every((field) => a[field].every((value, piece) => value === b[field][piece]));
}

/** @param {ForeseenDrop} drop */
export function fits({ placed, joined }) {
  return placed || joined !== undefined;
}

/**
 * Whether a table has what a drop was for, whoever brought that about.
 * @param {Table} table
 * @param {ForeseenDrop} drop
 */
export function isAchieved(table, drop) {
  const { piece, placed, joined } = drop;
  if (table.placed[piece]) return true;
  if (placed) return false;
  return joined === undefined ? liesSo(table, piece, drop) : table.group[joined] === table.group[piece];
}
