// With no browser and no server: the client's instant snap, against the published vectors.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Cut } from "../static/games/jigsaw/state/cut.js";
import { putDown } from "../static/games/jigsaw/state/snap.js";
import { Table } from "../static/games/jigsaw/state/table.js";

const { jigsaw, spare, vectors } = JSON.parse(readFileSync(new URL("../../docs/snap-vectors.json", import.meta.url)));
assert(vectors.length > 0);

/** The groups, and those of `others` that share no piece with them. */
function over(groups, others) {
  const named = groups.flatMap((group) => group.pieces);
  return [...groups, ...others.filter((group) => !group.pieces.some((piece) => named.includes(piece)))];
}

/** Builds a table from an update, as the client does. */
function tableOf(cut, groups) {
  const table = new Table(cut);
  table.apply({
    // Each join names the leader first, so that only `groups` can tell the table which piece leads.
    joins: groups.flatMap(({ pieces: [leader, ...rest] }) => rest.map((to) => ({ piece: leader, to }))),
    groups: groups.map(({ pieces, ...place }) => ({ piece: pieces[0], layer: 0, placed: false, ...place })),
  });
  return table;
}

const piecesOf = (table) =>
  table.cut.pieces.map((_, piece) => ({
    ...table.pose(piece),
    placed: table.placed[piece],
    group: table.members(piece).sort(),
  }));

for (const { name, bounds = jigsaw.bounds, heldByOthers = [], before, drops, after, score } of vectors) {
  test(name, () => {
    const cut = new Cut({ ...jigsaw, bounds });
    const start = over(before, spare);
    const table = tableOf(cut, start);
    const loose = table.loose().length;
    putDown(
      table,
      drops.map(({ rotation, ...drop }) => ({ ...drop, turns: rotation / 90 })),
      (piece) => heldByOthers.some((held) => table.group[held] === table.group[piece]),
    );
    assert.deepEqual(piecesOf(table), piecesOf(tableOf(cut, over(after, start))));
    assert.equal(loose - table.loose().length, score);
  });
}
