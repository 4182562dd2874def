// Undo for moves that are still waiting, which needs no connection. The server undoes the rest.

import { fits, liesSo } from "./foreseen.js";
import { nameOf } from "./queue.js";

/** @import { Document } from "../../../core/api.js" */
/** @import { Move, MoveQueue } from "./queue.js" */
/** @import { Table } from "./table.js" */

/**
 * As the server does, it passes over a move that fitted, or whose pieces have all been fitted since.
 * @param {Move} move
 * @param {Table} table
 */
function isLoose({ drops }, table) {
  const isUnfitted = drops.some(({ piece, size }) => table.size[piece] === size && !table.placed[piece]);
  return !drops.length || (isUnfitted && !drops.some(fits));
}

/**
 * Undoes the last waiting move of loose pieces. One that was never sent is taken back. Any other may be on the
 * server, and so gets an undo behind it in the queue, which is shown at once.
 * @param {MoveQueue} queue
 * @param {Table} table As it is shown.
 * @param {Document} operation The mutation `undoMove`.
 * @returns {{ returned: number[], stayed: boolean } | undefined} Undefined if no such move is waiting. `returned` has
 *   a piece of each group that is seen to go back. `stayed` means that none did, since all have been moved again.
 */
export function undoWaiting(queue, table, operation) {
  const undone = new Set(queue.waiting.map(({ undoes }) => undoes));
  const move = [...queue.waiting]
    .reverse()
    .find((each) => each.operation !== operation && !undone.has(nameOf(each)) && isLoose(each, table));
  if (!move) return;
  const returning = move.drops.filter((drop) => liesSo(table, drop.piece, drop));
  const stayed = move.drops.length > 0 && !returning.length;
  // If only some of its pieces go back, later moves may build on where it put the others.
  const canTakeBack = returning.length === move.drops.length;
  if (!(canTakeBack && queue.takeBack(move))) {
    const drops = returning.map(({ piece, from }) => ({ piece, ...from }));
    queue.add(operation, {}, drops, { undoes: nameOf(move) });
  }
  return { returned: returning.map(({ piece }) => piece), stayed };
}
