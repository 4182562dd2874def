// The check of the browser floor, and what the client does in browsers at and below it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, useGame } from "./support/browser.js";
import { button, dialog, onMyTurn } from "./support/party.js";

const game = useGame();

// A line of each file, and the feature that the check must name on it. It must pass a line without one.
const SAMPLES = {
  "a.js": [
    ["[1].at(-1);", "Array.at"],
    ["({ at: () => 1 }).at();"],
    ["Object.hasOwn({}, 'a');", "Object.hasOwn"],
    ["document.querySelector('p')?.replaceChildren();", "Element.replaceChildren"],
    ["structuredClone(1);", "structuredClone"],
    ["const { randomUUID } = crypto;", "Crypto.randomUUID"],
    ["AbortSignal.timeout(1);", "AbortSignal.timeout_static"],
    ["document.createElement('canvas').getContext('2d')?.roundRect(0, 0, 1, 1);", "roundRect"],
    ["navigator.wakeLock;", "wakeLock"],
    ["class A { static {} }", "initialization_blocks"],
    ["class B { #x = 1; #y() { this.#x ??= 'a'.replaceAll('a', 'b'); } }"],
    ["/(?<=a)b/;", "lookbehind_assertion"],
    ["await 1;", "top_level"],
    ["document.body.matches(':focus-visible');", "focus-visible"],
    ["h('div', { inert: true });", "inert"],
    ["h('div', { style: { rotate: '1deg' } });", "rotate"],
  ],
  "a.css": [
    ["a { inset: 0 }", "inset"],
    ["a { height: calc(1dvh + 1px) }", "viewport_percentage_units_dynamic"],
    ["a { --side: 1cqw }", "container_query_length_units"],
    ["a:has(b) { top: 0 }", "has"],
    ["a:not(b, i) { top: 0 }", "selector_list"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix"],
    ["a { overflow: clip }", "clip"],
    ["a { justify-content: start }", "justify-content.start"],
    ["a { & b { top: 0 } }", "nesting"],
    ["@layer base {}", "layer"],
    ["@media (width > 1px) {}", "range_syntax"],
    ["a:hover, a:focus-visible { top: 0 }", "focus-visible"],
    ["a:focus-visible { top: 0 }"],
    ["a { user-select: none }", "user-select"],
    ["a { -webkit-user-select: none; user-select: none; gap: min(1px, 1vh) }"],
    ["@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }"],
    ["@supports (aspect-ratio: 1) { a { scale: 1 } }", "scale"],
  ],
};

test("the check fails on each feature beyond the floor, in any folder, and on nothing else", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "jogak-floor-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "jigsaw/draw"), { recursive: true });
  for (const [name, lines] of Object.entries(SAMPLES)) {
    writeFileSync(join(folder, "jigsaw/draw", name), lines.map(([line]) => line).join("\n"));
  }
  const check = fileURLToPath(new URL("../floor/check.js", import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [check, folder], { encoding: "utf8" });
  assert.deepEqual([status, stderr], [1, ""]);
  const misjudged = Object.entries(SAMPLES).flatMap(([name, lines]) =>
    lines.filter(([, feature], index) => {
      const faults = stdout.split("\n").filter((fault) => fault.includes(`${name}:${index + 1}: `));
      return feature ? !faults.some((fault) => fault.includes(`.${feature} is not in `)) : faults.length;
    }),
  );
  assert.deepEqual(misjudged, [], stdout);
});

test("a browser below the floor gets a note in both languages", async () => {
  const page = await game.open(PHONE);
  await page.addInitScript(() => delete window.BigInt64Array);
  await page.goto("/join/ABCD2345");
  await page.getByText("This browser is too old for Jogak.").waitFor();
  assert(await page.getByText("이 브라우저는 너무 오래되어").isVisible());
  assert(await page.locator("#screen").isHidden());
});

test("where listeners take no signal, as in Chromium 85, they are still removed by it", async () => {
  const page = await game.open(PHONE);
  await page.addInitScript(() => {
    const add = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      add.call(this ?? window, type, listener, options?.signal ? { ...options, signal: undefined } : options);
    };
  });
  await page.goto("/");
  const heard = await page.evaluate(() => {
    const heard = [];
    const controller = new AbortController();
    const listen = () => addEventListener("ping", ({ detail }) => heard.push(detail), { signal: controller.signal });
    listen();
    dispatchEvent(new CustomEvent("ping", { detail: "before" }));
    controller.abort();
    listen();
    dispatchEvent(new CustomEvent("ping", { detail: "after" }));
    return heard;
  });
  assert.deepEqual(heard, ["before"]);
});

test("a round as on iOS 15: a tap gets the wake lock, and dialogs work without showModal", async () => {
  const asOnIos = () => {
    delete HTMLDialogElement.prototype.showModal;
    window.wakeLocks = 0;
    WakeLock.prototype.request = async () => {
      if (!window.tapped) throw new DOMException("Not yet", "NotAllowedError");
      window.wakeLocks++;
      return Object.assign(new EventTarget(), { release() {} });
    };
    addEventListener("pointerdown", () => Object.assign(window, { tapped: true }));
  };
  const { page } = await onMyTurn(game, PHONE, { prepare: (page) => page.addInitScript(asOnIos) });
  assert.equal(await page.evaluate(() => window.wakeLocks), 0);

  await button(page, "Room menu").tap();
  await dialog(page).waitFor();
  assert.equal(await button(page, "Room menu").count(), 0, "the screen behind is hidden from screen readers");
  for (const key of ["Shift+Tab", "Tab"]) {
    await page.keyboard.press(key);
    assert(await page.evaluate(() => Boolean(document.activeElement.closest("dialog"))), `${key} stays inside`);
  }
  await button(dialog(page), "Close").click({ trial: true });
  await page.touchscreen.tap(180, 5);
  await page.locator("dialog").waitFor({ state: "detached" });
  await button(page, "Room menu").tap();
  await dialog(page).waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Room menu").waitFor();
  assert.equal(await page.evaluate(() => window.wakeLocks), 1);
});
