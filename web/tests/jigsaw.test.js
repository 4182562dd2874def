import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, checkScreen, DESKTOP, freezeClock, glimpse, PHONE, useAnimatedGame } from "./support/browser.js";
import {
  carry,
  coloursAt,
  dragOnTable,
  makeJigsaw,
  placeFromDrawer,
  pressAndListen,
  sitAt,
  tableWhen,
  useTool,
  viewOf,
} from "./support/jigsaw.js";
import { until } from "./support/wait.js";

const game = useAnimatedGame();

/** Asks for a hint and follows what is said, as somebody who can't see the screen would. */
async function placeByKeys(page) {
  assert.match(await pressAndListen(page, "n"), /^(Edge|Inner) piece, \w+\. .*frame/);
  assert.equal(await pressAndListen(page, "Enter"), "Picked up.");
  const way = await pressAndListen(page, "h");
  for (const [, count, word] of way.matchAll(/(\d+) (?:steps?|turns?) (\w+)/g)) {
    const arrow = `Arrow${word[0].toUpperCase()}${word.slice(1)}`;
    const keys =
      word === "clockwise"
        ? Array(Number(count)).fill("e")
        : [...Array(Math.floor(count / 5)).fill(`Shift+${arrow}`), ...Array(count % 5).fill(arrow)];
    for (const key of keys) await page.keyboard.press(key);
  }
  await page.locator("[data-announcer] p", { hasText: "It fits here." }).first().waitFor({ state: "attached" });
  // A piece can fit a step early, and the last step is then announced too, at any moment before the drop.
  await pressAndListen(page, "Enter");
  const placed = /^Click! It is in its place\. \d+ to go\.$/;
  await page.locator("[data-announcer] p", { hasText: placed }).waitFor({ state: "attached" });
}

test("three people finish a jigsaw at once, by mouse, touch and keyboard, while a TV follows", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Ana", "할머니", "Kit"], { pieces: 20 });
  const [ana, grandma, kit] = jigsaw.guests;
  const { count, side } = jigsaw.cut;
  await ana.graphql(
    `mutation { createWatchLink(roomId: "${jigsaw.id}", showJoinCode: true) { userErrors { message } } }`,
  );
  const tv = await game.open({ viewport: { width: 960, height: 540 } });
  await tv.goto(new URL((await jigsaw.read("watchLink { url }")).watchLink.url).pathname);
  const wholeTable = await viewOf(tv);
  const mouse = await sitAt(await game.open(DESKTOP), jigsaw, ana);
  const phone = await sitAt(await game.open({ ...PHONE, locale: "ko-KR" }), jigsaw, grandma, { lid: true });
  const keys = await sitAt(await game.open({ viewport: { width: 800, height: 600 } }), jigsaw, kit);
  await checkScreen(phone, "jigsaw-phone");
  await useTool(phone, "그림");

  // Ana's drag is seen by the others, who can't take that piece from her.
  const start = await jigsaw.table();
  const { toWindow } = await viewOf(mouse);
  const middle = { x: jigsaw.cut.frame.right / 2, y: jigsaw.cut.frame.bottom / 2 };
  const [bare] = await coloursAt(phone, [middle]);
  await carry(mouse, toWindow(start.pose(0)), toWindow(middle));
  for (const page of [phone, tv]) await page.locator(".jigsaw-pointer.holding", { hasText: "Ana" }).waitFor();
  await until(async () => String(await coloursAt(phone, [middle])) !== String(bare), "her piece to reach the middle");
  await checkScreen(mouse, "jigsaw-desktop");
  await mouse.pointer.move(toWindow({ x: jigsaw.home(0).x + side / 5, y: jigsaw.home(0).y }));
  await mouse.pointer.up();
  await tableWhen(jigsaw, (table) => table.placed[0]);
  await phone.locator('[role="progressbar"][aria-valuenow="1"]').waitFor();
  await checkScreen(tv, "jigsaw-tv");

  // Three hands are in the air together.
  const fromDrawer = Number(await phone.locator("[data-piece]").first().getAttribute("data-piece"));
  const [byMouse, ...rest] = start.loose().filter((piece) => piece !== 0 && piece !== fromDrawer);
  const last = rest.pop();
  for (const piece of rest) await jigsaw.drop(ana, jigsaw.home(piece));
  for (const page of [mouse, phone, keys]) {
    await page.locator(`[role="progressbar"][aria-valuenow="${count - 3}"]`).waitFor();
  }
  await tv.waitForFunction(
    (zoom) => document.querySelector(".jigsaw-canvas").dataset.view?.split(" ")[2] > zoom * 1.1,
    wholeTable.zoom,
  );
  await Promise.all([
    dragOnTable(mouse, start.pose(byMouse), jigsaw.home(byMouse)),
    placeFromDrawer(phone, jigsaw, fromDrawer),
  ]);
  await tableWhen(jigsaw, ({ placed }) => placed[byMouse]);
  assert.deepEqual((await tableWhen(jigsaw, ({ placed }) => placed[fromDrawer])).loose(), [last]);
  await keys.locator(`[role="progressbar"][aria-valuenow="${count - 1}"]`).waitFor();
  await keys.locator(".jigsaw-canvas").focus();
  await placeByKeys(keys);

  await glimpse(phone, ".cheer", "완성!");
  const shares = (page) => page.locator(".result .contributions li, .watch-finish .contributions li").allTextContents();
  await Promise.all([mouse.getByText(`${count} pieces in`).waitFor(), tv.getByText(`${count} pieces in`).waitFor()]);
  for (const page of [mouse, tv]) {
    assert.deepEqual(await shares(page), [`AAna${count - 2} pieces`, "KKit1 piece", "할할머니1 piece"]);
  }
  await checkScreen(phone, "jigsaw-finish");

  const kept = await jigsaw.guests[0].graphql(`mutation { keepPicture(roomId: "${jigsaw.id}") { keepsake { id } } }`);
  await mouse.goto(`/keepsake/${kept.keepPicture.keepsake.id}`);
  await mouse.getByRole("button", { name: "Delete" }).waitFor();
  assert.equal((await shares(mouse)).length, 3);
  assert.equal(await mouse.locator(".ranks").count(), 0);
  await mouse.getByRole("button", { name: "Watch the replay" }).click();
  const paintedAt = async (share) => {
    const scrubber = mouse.getByRole("slider");
    await scrubber.fill(String(Math.floor(((await scrubber.getAttribute("max")) * share) / 200) * 200));
    return mouse.locator(".replay-outlines").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, at) => at % 4 === 3 && value > 200).length / (data.length / 4);
    });
  };
  const [late, none] = [await paintedAt(0.9), await paintedAt(0)];
  assert(late > 0.5 && late <= 1 && none < 0.1, `${late} and ${none} of the picture were painted`);
});

test("a jigsaw with rotation is finished by keyboard alone, from what is announced", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Kit"], { rotation: true, shape: "IRREGULAR" });
  const page = await sitAt(await game.open({ ...DESKTOP, reducedMotion: "reduce" }), jigsaw, jigsaw.guests[0], {
    lid: true,
    simple: true,
  });
  await page.keyboard.press("ArrowRight");
  assert.equal(await pressAndListen(page, "Enter"), "Picked up.");
  assert.equal(await pressAndListen(page, "Escape"), "Put back.");
  for (let left = jigsaw.cut.count; left > 0; left--) await placeByKeys(page);
  await page.getByRole("heading", { name: "Finished!" }).waitFor();
});

test("a piece that has been put back is not spoken of once the next is picked up", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Kit"]);
  const page = await game.open(DESKTOP);
  await page.clock.install();
  await sitAt(page, jigsaw, jigsaw.guests[0]);
  await page.locator(".jigsaw-canvas").focus();
  await freezeClock(page);
  const heard = () => page.locator("[data-announcer] p").allTextContents();

  for (const key of ["n", "Enter", "ArrowRight", "Escape", "n"]) await page.keyboard.press(key);
  await pressAndListen(page, "Enter");
  await page.clock.runFor(300);
  assert.deepEqual(await heard(), ["Picked up."]);

  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(300);
  assert.equal((await heard()).length, 2, "a move of this piece is spoken of");
});

test("a jigsaw is finished by mouse away from the frame, and goes home by itself", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Ana"]);
  const page = await sitAt(await game.open({ ...DESKTOP, locale: "ko-KR" }), jigsaw, jigsaw.guests[0]);
  const aside = (piece) => ({
    x: jigsaw.home(piece).x + jigsaw.cut.side * 0.45,
    y: jigsaw.home(piece).y + jigsaw.cut.side * 0.1,
  });
  let table = await jigsaw.table();
  for (let piece = 0; piece < jigsaw.cut.count; piece++) {
    await dragOnTable(page, table.pose(piece), aside(piece));
    table = await tableWhen(jigsaw, ({ x, size }) => x[piece] !== table.x[piece] && size[0] === piece + 1);
    assert.equal(table.placed[0], Number(piece === jigsaw.cut.count - 1));
  }
  await page.getByRole("heading", { name: "완성!" }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: "내려받기" }).waitFor();
});

test("a jigsaw with rotation is finished on a phone, by taps and pulls from the drawer", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Kit"], { rotation: true });
  const phone = await sitAt(await game.open(PHONE), jigsaw, jigsaw.guests[0], { lid: true, simple: true });
  for (let piece = 0; piece < jigsaw.cut.count; piece++) {
    const slot = phone.locator(`[data-piece="${piece}"]`);
    const { turns } = await jigsaw.table();
    const taps = (4 - turns[piece]) % 4;
    // The first tap only chooses it.
    if (taps) await slot.tap();
    for (let tap = 0; tap < taps; tap++) await slot.tap();
    await tableWhen(jigsaw, (table) => table.turns[piece] === 0);
    const home = (await viewOf(phone)).toWindow(jigsaw.home(piece));
    // These pieces are too large to float. One that was tapped also goes where the next tap is.
    if (taps) {
      await phone.pointer.tap(home);
    } else {
      await slot.hover();
      await carry(phone, await centreOf(slot), home);
      await phone.pointer.up();
    }
    await tableWhen(jigsaw, (table) => table.placed[piece]);
  }
  await phone.getByRole("heading", { name: "Finished!" }).waitFor();
});
