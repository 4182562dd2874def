// With no browser: where the camera aims, when an edge scrolls, what a hint says, and what a wheel's step is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EdgeScroll } from "../static/games/jigsaw/input/edge.js";
import { isNotch } from "../static/games/jigsaw/input/wheel.js";
import { Cut } from "../static/games/jigsaw/state/cut.js";
import { around, distance, grown, overlap, pushInside, spanning } from "../static/games/jigsaw/state/geometry.js";
import { findFit, followHint, isOverPlace } from "../static/games/jigsaw/state/hint.js";
import { putDown } from "../static/games/jigsaw/state/snap.js";
import { Table } from "../static/games/jigsaw/state/table.js";

// The camera asks, as it loads, whether the player wants less motion.
globalThis.matchMedia = () => ({ matches: false });
const { Camera } = await import("../static/games/jigsaw/draw/camera.js");

const [COLUMNS, ROWS, SIDE] = [27, 18, 100];
const cut = new Cut({
  photo: { width: COLUMNS * SIDE, height: ROWS * SIDE },
  snapDistance: 25,
  bounds: { left: -1500, top: -800, width: 5700, height: 3400 },
  pieces: Array.from({ length: COLUMNS * ROWS }, (_, piece) => {
    const [column, row] = [piece % COLUMNS, Math.floor(piece / COLUMNS)];
    const sides = [
      column > 0 && piece - 1,
      column < COLUMNS - 1 && piece + 1,
      row > 0 && piece - COLUMNS,
      row < ROWS - 1 && piece + COLUMNS,
    ];
    const neighbours = sides.filter((other) => other !== false);
    const outline = "M-50 -50L50 -50L50 50L-50 50Z";
    return { x: (column + 0.5) * SIDE, y: (row + 0.5) * SIDE, outline, neighbours, edge: neighbours.length < 4 };
  }),
});

function cameraOn(width, height, covers = []) {
  const camera = Object.assign(new Camera(cut, () => {}), { width, height });
  camera.covers = {
    boxes: () => covers,
    makeWay: () => covers.splice(0, 1, { left: 8, top: 8, right: 108, bottom: 75 }),
  };
  camera.goTo(camera.fitting(cut.frame));
  return camera;
}

function assertSeen(camera, box, covers) {
  const shown = spanning(
    camera.toScreen({ x: box.left, y: box.top }),
    camera.toScreen({ x: box.right, y: box.bottom }),
  );
  const story = JSON.stringify({ shown, covers });
  assert.deepEqual(pushInside(shown, camera.screen), { x: 0, y: 0 }, story);
  assert(!covers.some((cover) => overlap(cover, shown)), story);
}

test("fitting and revealing keep clear of a lid of any size in any place, and of the buttons", () => {
  const rim = grown(cut.bounds, -SIDE / 2);
  const pieces = [rim.left, 1350, rim.right].flatMap((x) =>
    [rim.top, 900, rim.bottom].map((y) => around({ x, y }, 50)),
  );
  for (const [width, height] of [
    [1280, 690],
    [360, 390],
  ]) {
    const lids = [0.1, 0.3, 0.6].flatMap((size) =>
      [0, 0.3, 0.5, 1].flatMap((x) =>
        [0, 0.5, 1].map((y) => around({ x: x * width, y: y * height }, size * width, size * height)),
      ),
    );
    for (const lid of lids) {
      const covers = [lid, { left: width - 54, top: height - 98, right: width - 10, bottom: height - 10 }];
      const camera = cameraOn(width, height, covers);
      assertSeen(camera, cut.frame, covers);
      for (const piece of pieces) {
        camera.reveal(piece, 0);
        assertSeen(camera, piece, covers);
        camera.pan({ x: 0, y: 0 });
        assertSeen(camera, piece, covers);
      }
      camera.goTo(camera.fitting(cut.bounds));
      assertSeen(camera, cut.bounds, covers);
    }
  }
});

test("the camera moves no more than it must, and a lid makes way only when it leaves too little", () => {
  const lid = { left: 400, top: 0, right: 1280, bottom: 690 };
  const covers = [lid];
  const camera = cameraOn(1280, 690, covers);
  assert.deepEqual(covers, [lid]);
  const { x, y, zoom } = camera;
  camera.reveal(around({ x: 1350, y: 900 }, 50), 0);
  assert.deepEqual([camera.x, camera.y, camera.zoom], [x, y, zoom]);
  camera.zoomBy(3);
  assert(camera.shows({ x: 1350, y: 900 }), "a zoom closes in on what can be seen");

  lid.left = 100;
  camera.fitting(cut.frame);
  assert.notEqual(covers[0], lid);
});

/** Holds a pointer still for some seconds, and returns how far the table has scrolled, in pixels. */
function hold(camera, pointer, { edge = new EdgeScroll(camera, cut, () => false), aim = pointer } = {}) {
  const from = { x: camera.x, y: camera.y };
  let frames = 0;
  while (edge.advance(16, pointer, aim)) assert(++frames < 1000, "it comes to rest");
  return distance(camera, from) * camera.zoom;
}

test("an edge does not scroll under a piece that is tried at the frame's side, or is over its own place", () => {
  const camera = cameraOn(360, 390);
  for (const piece of [0, COLUMNS - 1, COLUMNS * 5, cut.count - 1]) {
    const { x, y } = camera.toScreen(cut.pieces[piece]);
    assert(Math.min(x, 360 - x) < 22, "these places are at the screen's edge");
    for (const stray of [-8, 0, 8]) assert.equal(hold(camera, { x: x + stray, y }), 0);
  }
  camera.zoomBy(4);
  assert.equal(hold(camera, { x: 10, y: 200 }, { edge: new EdgeScroll(camera, cut, () => true) }), 0);
  assert(hold(camera, { x: 10, y: 200 }) > 400, "anywhere else it scrolls on, through the frame and beyond");
});

test("an edge scrolls as far as the table's rim, and not when the edge came to the pointer", () => {
  const camera = cameraOn(360, 390);
  assert(hold(camera, { x: 2, y: 200 }) > 100);
  assert(Math.abs(camera.toScreen({ x: cut.bounds.left, y: 0 }).x) < 1);
  assert.equal(hold(camera, { x: 2, y: 200 }), 0);

  camera.zoomBy(3);
  assert(
    hold(camera, { x: 180, y: 380 }, { aim: { x: 180, y: 330 } }) > 100,
    "a finger under its piece reaches the bottom",
  );
  const edge = new EdgeScroll(camera, cut, () => false);
  camera.width = 200;
  assert.equal(hold(camera, { x: 195, y: 200 }, { edge }), 0);
  assert.equal(hold(camera, { x: 196, y: 200 }, { edge }), 0);
  hold(camera, { x: 100, y: 200 }, { edge });
  assert(hold(camera, { x: 196, y: 200 }, { edge }) > 100);
});

function after(table, ...drops) {
  const next = table.copy();
  for (const drop of drops) putDown(next, [{ turns: 0, ...drop }], () => false);
  return next;
}

/** A heap of all the pieces, but for 0 and 1, which are joined at (500, -400). */
function tableWithPair() {
  const table = new Table(cut);
  table.x.fill(4000);
  table.y.fill(2400);
  return after(table, { piece: 0, x: 500, y: -400 }, { piece: 1, x: 600, y: -400 });
}

test("a hint follows its group, and goes when it is used or can no longer fit", () => {
  const table = tableWithPair();
  const hint = findFit(table, { x: 900, y: -400 }, () => true);
  assert.deepEqual(hint, { piece: 2, beside: 1, x: 700, y: -400, turns: 0 });
  const follow = (drop) => followHint(hint, table, after(table, drop));
  assert.equal(follow({ piece: 300, x: -900, y: 0 }), hint);
  assert.deepEqual(follow({ piece: 1, x: -700, y: 300, turns: 1 }), { ...hint, x: -700, y: 400, turns: 1 });
  assert.deepEqual(follow({ piece: 1, ...table.home(1) }), { ...hint, ...table.home(2) });
  assert.equal(follow(hint), undefined);
  const atRim = { piece: 1, x: cut.bounds.right - 50, y: 0 };
  assert.equal(follow(atRim), undefined);
  assert.equal(
    findFit(after(table, atRim), { x: 9000, y: 0 }, () => true).piece,
    COLUMNS + 1,
    "below it there is room",
  );
  assert.equal(
    findFit(table, hint, (piece) => piece > 1).beside,
    undefined,
    "nothing joins a group in somebody's hand",
  );
});

test("a group is over its place in the frame, or beside a neighbour that is on the table", () => {
  const table = tableWithPair();
  assert(isOverPlace(table, { piece: 2, x: 290, y: 60, turns: 3 }));
  assert(isOverPlace(table, { piece: 2, x: 720, y: -390, turns: 0 }));
  assert(!isOverPlace(table, { piece: 2, x: 820, y: -390, turns: 0 }));
  const pair = { piece: 0, x: -900, y: 0, turns: 0 };
  const beside = after(table, { piece: 2, x: -700, y: 0 });
  assert(isOverPlace(beside, pair));
  assert(!isOverPlace(after(beside, { piece: 2, tray: 1 }), pair));
});

test("a notch is told from a trackpad at any number of lines and any zoom of the page", () => {
  for (const zoom of [0.5, 0.9, 1, 1.1, 1.25, 1.5, 2, 3]) {
    // Chromium divides both by the zoom, and keeps `wheelDeltaY` whole.
    const step = (px, units) => ({ deltaX: 0, deltaY: px / zoom, wheelDeltaY: -Math.trunc(units / zoom) });
    for (const lines of [1, 2, 3]) assert(isNotch(step((lines * 100) / 3, 120), zoom), `${lines} lines at ${zoom}`);
    for (let px = 1; px < 20; px++) {
      // A Mac's trackpad has three units to a pixel, and others have about one.
      for (const units of [3 * px, 1.2 * px, px]) assert(!isNotch(step(px, units), zoom), `${px} px at ${zoom}`);
    }
  }
  assert(!isNotch({ deltaX: 0, deltaY: 33, wheelDeltaY: -99 }, 2));
  assert(!isNotch({ deltaX: 3, deltaY: 100, wheelDeltaY: -120 }, 1));
  assert(isNotch({ deltaX: 0, deltaY: 4.000244140625, wheelDeltaY: -120 }, 2));
});
