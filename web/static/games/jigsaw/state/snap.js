// Foresees what the server will make of a drop, so that a snap needs no round trip. The rule itself
// is the server's, and its answer replaces whatever is worked out here. Both pass docs/snap-vectors.json.

import { distance, pushInside } from "./geometry.js";

/** @import { Pose, Table } from "./table.js" */
/** @typedef {Pose & { piece: number, tray?: number }} Drop With `tray`, the piece goes into that tray, and keeps its pose. */
/** @typedef {(piece: number) => boolean} IsHeld Whether somebody else holds this piece's group. */

/**
 * Puts groups down on a table, or single pieces into trays. Each may be placed, but only a single drop can join.
 * @param {Table} table
 * @param {Drop[]} drops
 * @param {IsHeld} isHeld
 */
export function putDown(table, drops, isHeld) {
  let layer = table.layer.reduce((top, each) => Math.max(top, each), 0);
  for (const { piece, tray = 0, ...pose } of drops) {
    if (table.isSingle(piece)) table.tray[piece] = tray;
    if (tray || table.placed[piece]) continue;
    table.move(piece, pose);
    const push = pushInside(table.groupBox(piece), table.cut.bounds);
    table.move(piece, { ...pose, x: pose.x + push.x, y: pose.y + push.y });
    if (drops.length === 1 && !isNearHome(table, piece)) join(table, piece, isHeld);
    const placed = isNearHome(table, piece) || table.members(piece).length === table.cut.count;
    if (placed) table.move(piece, table.home(piece));
    table.settle(piece, ++layer, placed);
  }
}

/**
 * @param {Table} table
 * @param {number} piece
 */
function isNearHome(table, piece) {
  return gapTo(table, piece, table.home(piece)) <= table.cut.snapDistance;
}

/**
 * Moves a group to meet the nearest neighbour that fits, and then draws every other that fits to it.
 * @param {Table} table
 * @param {number} piece
 * @param {IsHeld} isHeld
 */
function join(table, piece, isHeld) {
  let fit = nearestFit(table, piece, isHeld);
  if (fit) table.move(fit.own, table.poseBeside(fit.own, fit.other));
  for (; fit; fit = nearestFit(table, piece, isHeld)) {
    table.move(fit.other, table.poseBeside(fit.other, fit.own));
    table.link(fit.own, fit.other);
  }
}

/**
 * The loose neighbour that lies nearest to fitting a group, if any is near enough to snap. In a tie it is the
 * one whose group has the lower leader.
 * @param {Table} table
 * @param {number} piece
 * @param {IsHeld} isHeld
 */
function nearestFit(table, piece, isHeld) {
  /** @type {{ own: number, other: number, gap: number } | undefined} */
  let best;
  for (const own of table.members(piece)) {
    for (const other of table.cut.pieces[own].neighbours) {
      if (table.group[other] === table.group[own] || table.placed[other] || table.tray[other]) continue;
      const gap = gapTo(table, other, table.poseBeside(other, own));
      const isBetter = !best || gap < best.gap || (gap === best.gap && table.group[other] < table.group[best.other]);
      if (gap <= table.cut.snapDistance && isBetter && !isHeld(other)) best = { own, other, gap };
    }
  }
  return best;
}

/**
 * @param {Table} table
 * @param {number} piece
 * @param {Pose} pose
 */
function gapTo(table, piece, pose) {
  return table.turns[piece] === pose.turns ? distance(table.pose(piece), pose) : Infinity;
}
