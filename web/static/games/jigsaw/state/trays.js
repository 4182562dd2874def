// What is in the trays, and the kinds of piece that people sort by.

import { colourName } from "./colours.js";

/** @import { Colour } from "./colours.js" */
/** @import { Table } from "./table.js" */
/** @typedef {"edges" | ReturnType<typeof colourName>} Kind */

/** The server's limits. */
export const MOST_TRAYS = 12;
export const LONGEST_TRAY_NAME = 20;
/** Stands for the drawer wherever a tray's id is expected, as it does in `table.tray`. */
export const DRAWER = 0;
/** Pieces are named after a colour that at least this share of them have. */
const NAMING_SHARE = 0.7;

/**
 * The single pieces by the tray that they are in. Those on the table are in the drawer.
 * @param {Table} table
 * @param {number[]} order Every piece.
 */
export function singlesByTray(table, order) {
  return groupBy(
    order.filter((piece) => table.isSingle(piece)),
    (piece) => table.tray[piece],
  );
}

/**
 * Some pieces by their kind: the edge pieces, and then the inner ones of each colour, the commonest first.
 * @param {Table} table
 * @param {Colour[]} colours
 * @param {number[]} pieces
 * @returns {Map<Kind, number[]>}
 */
export function byKind({ cut }, colours, pieces) {
  const kinds = [...groupBy(pieces, (piece) => (cut.pieces[piece].edge ? "edges" : colourName(colours[piece])))];
  kinds.sort(([a, ofA], [b, ofB]) => Number(b === "edges") - Number(a === "edges") || ofB.length - ofA.length);
  return new Map(kinds);
}

/**
 * The kind that some pieces could be named after, if they have one.
 * @param {Table} table
 * @param {Colour[]} colours
 * @param {number[]} pieces
 * @returns {Kind | undefined}
 */
export function kindOf({ cut }, colours, pieces) {
  if (pieces.length && pieces.every((piece) => cut.pieces[piece].edge)) return "edges";
  const byColour = [...groupBy(pieces, (piece) => colourName(colours[piece]))];
  return byColour.find(([, alike]) => alike.length >= pieces.length * NAMING_SHARE)?.[0];
}

/**
 * @param {string[]} names
 * @param {string} name
 */
export function isTaken(names, name) {
  const key = (/** @type {string} */ text) => text.normalize("NFKC").trim().toLowerCase();
  return names.some((other) => key(other) === key(name));
}

/**
 * The first name that is not taken.
 * @param {string[]} taken
 * @param {(n: number) => string} nth Gives another name for each number from 1.
 */
export function freeName(taken, nth) {
  let n = 1;
  while (isTaken(taken, nth(n))) n++;
  return nth(n);
}

/**
 * @template Key
 * @param {number[]} pieces
 * @param {(piece: number) => Key} keyOf
 */
function groupBy(pieces, keyOf) {
  /** @type {Map<Key, number[]>} */
  const groups = new Map();
  for (const piece of pieces) {
    const key = keyOf(piece);
    if (!groups.get(key)?.push(piece)) groups.set(key, [piece]);
  }
  return groups;
}
