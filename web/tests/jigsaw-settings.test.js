// With no browser: how a jigsaw's settings start out.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setPref } from "../static/core/prefs.js";
import { inEffect, loadSettings, saveSettings } from "../static/games/jigsaw/settings.js";

// A desktop, whose drawer starts closed.
globalThis.matchMedia = () => ({ matches: false });
beforeEach(() => setPref("jigsaws", "[]"));

const choices = ({ simple, lid, ghost, drawer }) => ({ simple, lid, ghost, drawer });
const CHILD = { simple: true, lid: true, ghost: true, drawer: true };

test("a child's table takes no habits from a big jigsaw, and leaves none however many are played", () => {
  saveSettings({ ...loadSettings("big", 25), lid: false });
  assert.deepEqual(choices(loadSettings("small", 24)), CHILD);
  for (let day = 0; day < 30; day++) saveSettings(loadSettings(`day ${day}`, 24));
  assert.deepEqual(choices(loadSettings("next", 500)), { simple: false, lid: false, ghost: false, drawer: false });
});

test("a small jigsaw stays on the full table once that is chosen", () => {
  saveSettings({ ...loadSettings("small", 12), simple: false, drawer: false });
  assert.deepEqual(choices(loadSettings("small", 12)), { ...CHILD, simple: false, drawer: false });
  assert.deepEqual(choices(loadSettings("another", 12)), CHILD);
});

test("settings that do not say whether a table is simple still open, with every piece in reach", () => {
  const stored = { id: "small", lid: true, ghost: false, drawer: false, byColour: false, edgesOnly: true };
  setPref("jigsaws", JSON.stringify([stored]));
  const settings = loadSettings("small", 12);
  assert.deepEqual([choices(settings), settings.edgesOnly], [{ ...CHILD, ghost: false }, false]);
});

test("a mystery shows a child no picture, and leaves the choice as it is", () => {
  const settings = loadSettings("gift", 12);
  assert.deepEqual(choices(inEffect(settings, { mystery: true })), { ...CHILD, lid: false, ghost: false });
  assert.deepEqual(choices(settings), CHILD);
});

test("the clock is a habit of big jigsaws and of small ones, each apart", () => {
  const clocks = () => [loadSettings("next big", 100).clock, loadSettings("next small", 12).clock];
  saveSettings({ ...loadSettings("big", 100), clock: true });
  assert.deepEqual(clocks(), [true, false]);
  saveSettings({ ...loadSettings("small", 12), clock: true });
  saveSettings({ ...loadSettings("big", 100), clock: false });
  assert.deepEqual(clocks(), [false, true]);
});
