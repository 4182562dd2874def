// With no browser: what a key press stands for, and which row and column a place is in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { letterOf } from "../static/core/letter.js";
import { keyOf } from "../static/games/jigsaw/tools/shortcuts.js";
import { makeJigsaw } from "./support/jigsaw.js";
import { picture } from "./support/party.js";
import { startServer } from "./support/server.js";

const press = (code, key, held = {}) => ({ code, key, ...held, getModifierState: (name) => Boolean(held[name]) });

test("a letter is the one printed on a Latin layout, and the key's position on any other", () => {
  const cases = [
    ["QWERTY", "KeyQ", "q", "Q"],
    ["Greek", "KeyQ", ";", "Q"],
    ["Greek with Shift", "KeyQ", ":", "Q"],
    ["Greek", "KeyE", "ε", "E"],
    ["Hebrew", "KeyQ", "/", "Q"],
    ["Hebrew", "KeyW", "'", "W"],
    ["Bulgarian", "KeyQ", ",", "Q"],
    ["Arabic", "KeyB", "لا", "B"],
    ["Korean", "KeyQ", "ㅂ", "Q"],
    ["Korean while composing", "KeyE", "Process", "E"],
    ["AZERTY", "KeyQ", "a", "A"],
    ["AZERTY", "Semicolon", "m", "M"],
    ["AZERTY", "KeyM", ",", undefined],
    ["Dvorak", "KeyX", "q", "Q"],
    ["Dvorak", "KeyQ", "'", undefined],
    ["Dvorak", "KeyE", ".", undefined],
    ["Colemak", "KeyP", ";", undefined],
    ["BÉPO", "KeyY", "Dead", undefined],
    ["Turkish F", "KeyE", "ğ", undefined],
    ["Russian", "BracketLeft", "х", undefined],
  ];
  for (const [layout, code, key, letter] of cases) assert.equal(letterOf(press(code, key)), letter, `${layout} ${key}`);
  assert.equal(letterOf(press("KeyQ", "@", { AltGraph: true })), undefined);
});

test("Shift counts only where no layout needs it, and the browser's own shortcuts are no tool's", () => {
  assert.equal(keyOf(press("KeyZ", "я", { ctrlKey: true })), "Mod+Z");
  assert.equal(keyOf(press("KeyZ", "z", { metaKey: true })), "Mod+Z");
  assert.equal(keyOf(press("KeyZ", "Z", { ctrlKey: true, shiftKey: true })), "Mod+Shift+Z");
  assert.equal(keyOf(press("KeyH", "H", { shiftKey: true })), "H");
  assert.equal(keyOf(press("Digit0", "0", { shiftKey: true })), "0");
  assert.equal(keyOf(press("KeyM", "?", { shiftKey: true })), "?");
  assert.equal(keyOf(press("Equal", "+", { shiftKey: true })), "Plus");
  assert.equal(keyOf(press("Equal", "+", { ctrlKey: true })), "Mod+Plus");
  assert.equal(keyOf(press("ArrowLeft", "ArrowLeft", { shiftKey: true })), "Shift+ArrowLeft");
  assert.equal(keyOf(press("ArrowLeft", "ArrowLeft", { altKey: true })), "Alt+ArrowLeft");
});

test("each piece's place is in its own row and column, however far from square the pieces are", async (t) => {
  const server = await startServer();
  t.after(() => server.stop());
  for (const [pieces, rows, columns] of [
    [99, 9, 11],
    [6, 2, 3],
  ]) {
    const { cut } = await makeJigsaw(server, ["Kit"], { pieces, photo: picture(1200, 900) });
    const cellAt = (point) => cut.cellAt(point);
    const place = (row, column) => ({ row, column });
    assert.deepEqual(
      cut.pieces.map(cellAt),
      cut.pieces.map((_, piece) => place(Math.floor(piece / columns) + 1, (piece % columns) + 1)),
    );
    assert.deepEqual(cellAt({ x: 0, y: 0 }), place(1, 1));
    assert.deepEqual(cellAt({ x: cut.frame.right, y: cut.frame.bottom }), place(rows, columns));
  }
});
