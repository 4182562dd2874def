import assert from "node:assert/strict";
import { test } from "node:test";
import { keepLanes } from "../static/games/jigsaw/state/lanes.js";

const ALL = [0, 1, 2, 3, 4, 5, 6, 7];
const without = (...gone) => ALL.filter((piece) => !gone.includes(piece));

test("when a piece leaves the drawer its own row closes up, and only the last of another changes rows", () => {
  const taken = keepLanes(without(2), ALL, 2);
  assert.deepEqual(taken, [0, 1, 4, 3, 6, 5, 7]);
  assert.deepEqual(keepLanes(without(2), taken, 2), taken);
  assert.deepEqual(keepLanes(without(2, 1), taken, 2), [0, 3, 4, 5, 6, 7]);
});

test("new pieces are dealt out in order, and none is lost or shown twice", () => {
  assert.deepEqual(keepLanes(ALL, [], 3), ALL);
  for (const abreast of [1, 2, 3, 9]) {
    const fewer = keepLanes(without(0, 3, 6), ALL, abreast);
    assert.deepEqual([...fewer].sort(), without(0, 3, 6));
    assert.deepEqual(keepLanes(ALL, fewer, abreast).sort(), ALL);
  }
});
