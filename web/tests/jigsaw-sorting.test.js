// With no browser and no server: the order of the drawer, and what the client knows of trays.

import assert from "node:assert/strict";
import { test } from "node:test";
import { offerOrder } from "../static/games/jigsaw/state/order.js";
import { byKind, freeName, isTaken, kindOf } from "../static/games/jigsaw/state/trays.js";

const [RED, BLUE] = [
  [200, 30, 30],
  [30, 60, 200],
];
const allRed = (count) => Array.from({ length: count }, () => RED);
/** Ids that differ as little as ids can. */
const ids = (count) => Array.from({ length: count }, (_, n) => `room${n}`);
const chiSquared = (counts, expected) => counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);

/** Pearson's correlation of two lists. */
function correlation(xs, ys) {
  const centred = (list) => {
    const mean = list.reduce((sum, each) => sum + each) / list.length;
    return list.map((each) => each - mean);
  };
  const dot = (a, b) => a.reduce((sum, each, index) => sum + each * b[index], 0);
  const [x, y] = [centred(xs), centred(ys)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

test("a jigsaw's order has every piece once, is the same at each visit, and is no other jigsaw's", () => {
  const order = offerOrder("one", allRed(300), false);
  assert.deepEqual(
    order.toSorted((a, b) => a - b),
    [...Array(300).keys()],
  );
  assert.deepEqual(offerOrder("one", allRed(300), false), order);
  assert.equal(new Set(ids(200).map((id) => offerOrder(id, allRed(24), false).join())).size, 200);
});

test("over many jigsaws, every order of four pieces is as likely, and so is every piece at every place", () => {
  const orders = new Map();
  const places = Array(20 * 20).fill(0);
  for (const id of ids(12_000)) {
    const order = offerOrder(id, allRed(4), false).join();
    orders.set(order, (orders.get(order) ?? 0) + 1);
    for (const [place, piece] of offerOrder(id, allRed(20), false).entries()) places[place * 20 + piece]++;
  }
  assert.equal(orders.size, 24);
  // A fair shuffle goes over each of these limits about once in a thousand times.
  assert(chiSquared([...orders.values()], 500) < 50);
  assert(chiSquared(places, 600) < 475);
});

for (const byColour of [false, true]) {
  test(`the order ${byColour ? "within one colour " : ""}tells nothing of a piece's row, column or neighbours`, () => {
    const columns = 44;
    for (const id of ids(20)) {
      const order = offerOrder(id, allRed(1012), byColour);
      const [column, row] = [order.map((piece) => piece % columns), order.map((piece) => Math.floor(piece / columns))];
      const places = [...order.keys()];
      const pairs = [column, row].flatMap((list) => [
        [places, list],
        [list.slice(1), list.slice(0, -1)],
      ]);
      // That is four standard deviations.
      for (const [xs, ys] of pairs) assert(Math.abs(correlation(xs, ys)) < 0.126, id);
    }
  });
}

test("pieces are sorted and named by their kind", () => {
  const table = { cut: { pieces: [false, true, false, false, true, false].map((edge) => ({ edge })) } };
  const colours = [RED, RED, BLUE, BLUE, BLUE, BLUE];
  assert.deepEqual(
    [...byKind(table, colours, [0, 1, 2, 3, 4, 5])],
    [
      ["edges", [1, 4]],
      ["blue", [2, 3, 5]],
      ["red", [0]],
    ],
  );
  const kinds = [[1, 4], [0, 2, 3, 4], [0, 2], []].map((pieces) => kindOf(table, colours, pieces));
  assert.deepEqual(kinds, ["edges", "blue", undefined, undefined]);
});

test("a default name is the first that no tray has, in any case", () => {
  assert.equal(
    freeName(["tray 1", "Tray 3"], (n) => `Tray ${n}`),
    "Tray 2",
  );
  assert.deepEqual([isTaken(["Sky"], " SKY "), isTaken(["Sky"], "Skye")], [true, false]);
});
