// The solo game costs a player no time and no work that they did not mean to give, and does what it shows.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { centreOf, checkScreen, DESKTOP, PHONE, pointerOf, signInAs, useGame } from "./support/browser.js";
import { button, dialog, picture } from "./support/party.js";
import {
  carry,
  cellPoint,
  confirmed,
  drag,
  onBoard,
  placeAll,
  playing,
  readGame,
  solution,
  status,
  tile,
} from "./support/solo.js";
import { until } from "./support/wait.js";

const game = useGame();
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const KOREAN = { locale: "ko-KR" };

const tileIds = async (page) => (await readGame(page)).tiles.map(({ id }) => id);
const select = (page, name) => page.getByRole("combobox", { name });
const upload = (page, file) => dialog(page).getByLabel("Choose a photo").setInputFiles(file);

const serverSays = (page, wanted) =>
  until(async () => (await readGame(page)).status === wanted, `the game to be ${wanted}`);

async function assertInView(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const window = page.viewportSize();
  assert(x >= 0 && y >= 0 && x + width <= window.width && y + height <= window.height, `${locator} is out of view`);
}

test("a second device shows a new game as ready, and its first tile starts the clock on both", async () => {
  const guest = await game.server.guest("Ann");
  const [first, second] = [await game.open(PHONE), await game.open(DESKTOP)];
  for (const page of [first, second]) {
    await signInAs(page, guest);
    await (page === first ? page.getByRole("link", { name: "Play alone" }) : page.locator(".errand-link")).click();
    await page.getByText("The clock starts with your first tile.").waitFor();
  }
  assert.equal(second.url(), first.url());
  await tile(second, (await tileIds(second))[0]).click();
  await status(first, "PLAYING");
});

test("the clock waits for tiles that fail to load, after a reset and after a reload", async () => {
  const { page } = await playing(game);
  page.expectedErrors.push(/ERR_FAILED/);
  let failing = true;
  await page.route("**/images/tile/**", (route) => (failing ? route.abort() : route.fallback()));
  const arrived = () =>
    page.waitForFunction(() => [...document.querySelectorAll(".solo-tray img")].every((image) => image.naturalWidth));

  await page.keyboard.press("r");
  await page.getByText("Loading the tiles…").waitFor();
  await tile(page, (await tileIds(page))[0]).click();
  assert(await button(page, "Start").isDisabled());
  const { waiting, remainingMs } = await readGame(page);
  assert.deepEqual([waiting, remainingMs], [true, 3_600_000]);
  failing = false;
  await status(page, "WAITING");
  await arrived();
  await button(page, "Start").click();
  await status(page, "PLAYING");

  failing = true;
  await page.reload();
  await serverSays(page, "PAUSED");
  await page.getByText("Loading the tiles…").waitFor();
  failing = false;
  await status(page, "PLAYING");
  await arrived();
});

test("the clock stands still under a dialog, which shows nothing of the picture", async () => {
  const { page } = await playing(game);
  const [first] = await tileIds(page);
  await drag(page, first, await cellPoint(page, 0, 2));
  await confirmed(page, first, 0);
  for (const tool of ["Size", "Photo", "Reset", "Quit"]) {
    await button(page, tool).click();
    await serverSays(page, "PAUSED");
    assert.equal(await page.locator("img").count(), 0, `under ${tool}`);
    await page.keyboard.press("Escape");
    await status(page, "PLAYING");
  }

  // Neither a new size nor a new photo throws a half-done puzzle away unasked, and the player's own pause stays.
  await button(page, "Pause").click();
  await status(page, "PAUSED");
  for (const [tool, go] of [
    ["Size", "Start"],
    ["Photo", "Built-in picture"],
  ]) {
    await button(page, tool).click();
    assert.equal(await page.locator("img").count(), 0);
    await button(dialog(page), go).click();
    await dialog(page).getByText("Give up this puzzle?").waitFor();
    await button(dialog(page), "No").click();
    await button(dialog(page), "Close").click();
  }
  await button(page.getByRole("main"), "Resume").click();
  await onBoard(page, first).waitFor();
});

test("closing a dialog cancels its upload", async () => {
  const { page } = await playing(game);
  const before = await tileIds(page);
  const isUpload = (request) => request.headers()["content-type"]?.startsWith("multipart/");
  await page.route("**/graphql", (route) => isUpload(route.request()) || route.fallback());
  for (const tool of ["Photo", "Size"]) {
    await button(page, tool).click();
    const sent = page.waitForRequest(isUpload);
    await upload(page, picture(400, 300));
    if (tool === "Size") {
      await dialog(page).locator('img[src^="blob:"]').waitFor();
      await button(dialog(page), "Start").click();
    }
    await sent;
    await Promise.all([page.waitForEvent("requestfailed", isUpload), button(dialog(page), "Close").click()]);
    await status(page, "PLAYING");
  }
  assert.deepEqual(await tileIds(page), before);
  assert.equal(await page.locator(".toast").count(), 0);
});

test("a wrong board offers to show where, and after the win the photo, size and limit are remembered", async () => {
  const { page, guest } = await playing(game, PHONE, "rows: 2, columns: 3");
  await button(page, "Size").tap();
  await select(page, "Time limit").selectOption("3 minutes");
  await upload(page, picture(600, 900));
  await dialog(page).locator('img[src^="blob:"]').waitFor();
  await button(dialog(page), "Start").tap();
  await status(page, "WAITING");
  const { id } = await readGame(page);
  const ids = await solution(page);
  await placeAll(guest, id, [ids[1], ids[0], ...ids.slice(2)]);

  await button(page, "Show where").waitFor();
  assert.equal(await page.locator(".misplaced").count(), 0);
  const board = await page.locator(".solo-board").boundingBox();
  assert((await button(page, "Show where").boundingBox()).y > board.y + board.height, "the offer hides no tile");
  await checkScreen(page, "solo-full-phone");
  await button(page, "Show where").press("Enter");
  const marked = page.getByRole("button", { name: "in the wrong cell" });
  assert.equal(await marked.and(page.locator(":focus")).count(), 1, "a wrong tile has the focus");
  assert.deepEqual(
    (await marked.evaluateAll((all) => all.map((each) => each.dataset.piece))).sort(),
    ids.slice(0, 2).sort(),
  );
  await checkScreen(page, "solo-misplaced-phone");
  await tile(page, ids[0]).tap();
  await tile(page, ids[1]).tap();
  await status(page, "WON");
  await assertInView(page, button(page, "No"));
  await checkScreen(page, "solo-won-portrait-phone");

  // "No" appears where the tray was, so it must not be what deletes a game.
  await button(page, "No").tap();
  await page.getByRole("link", { name: "Make an album" }).waitFor();
  await page.getByRole("link", { name: "Play alone" }).tap();
  await status(page, "WAITING");
  const next = await readGame(page);
  assert.deepEqual([next.rows, next.columns, next.photo.width, next.photo.height], [2, 3, 600, 900]);
  assert.deepEqual((await guest.graphql("{ soloGames { nodes { id } } }")).soloGames.nodes, [{ id: next.id }]);
  await button(page, "Size").tap();
  assert.equal(await select(page, "Time limit").inputValue(), "180");
});

test("a tap meant for a tile as time runs out presses nothing", async () => {
  const { page } = await playing(game, PHONE, "limitSeconds: 5, wait: true");
  const reached = await page.evaluateHandle(() => ({
    buttons: new Promise((resolve) => {
      new MutationObserver(() => {
        const answers = [...document.querySelectorAll(".solo-answers button")];
        const takesTap = (answer) => {
          const { x, y, width, height } = answer.getBoundingClientRect();
          return answer.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        };
        if (answers.length) resolve(answers.map(takesTap));
      }).observe(document.body, { childList: true, subtree: true });
    }),
  }));
  await button(page, "Start").tap();
  assert.deepEqual(await reached.evaluate(({ buttons }) => buttons), [false, false]);
});

test("zoomed in, a swipe pans and only the tile in hand is dragged; the hint zooms too", async () => {
  const { page, guest, id } = await playing(game, PHONE, "rows: 4, columns: 4");
  const ids = await tileIds(page);
  await placeAll(guest, id, ids);
  await onBoard(page, ids[15]).waitFor();
  const pointer = await pointerOf(page);
  const swipe = async (from, dx) => {
    await pointer.down(from);
    for (const share of [0.25, 0.5, 1]) await pointer.move({ x: from.x + dx * share, y: from.y });
    await pointer.up();
  };
  await button(page, "Zoom in").tap();
  await page.getByRole("button", { name: "Zoom out", disabled: false }).waitFor();
  const before = await centreOf(tile(page, ids[5]));
  await swipe(before, 120);
  assert((await centreOf(tile(page, ids[5]))).x > before.x + 50, "the board moved");
  assert.deepEqual(
    (await readGame(page)).tiles.map(({ cell }) => cell),
    [...ids.keys()],
  );
  await tile(page, ids[5]).tap();
  await swipe(await centreOf(tile(page, ids[5])), -120);
  await confirmed(page, ids[5], 4);

  await button(page, "Hint").tap();
  const original = dialog(page).getByRole("img", { name: "The original" });
  const whole = await original.boundingBox();
  await checkScreen(page, "solo-hint-phone");
  const { x, y } = await centreOf(original);
  const fingers = (spread) => [-1, 1].map((side, id) => ({ id, x: x + side * spread, y }));
  await pointer.touch("touchStart", ...fingers(30));
  for (const spread of [60, 100]) await pointer.touch("touchMove", ...fingers(spread));
  await pointer.up();
  const close = await original.boundingBox();
  assert(close.width > 3 * whole.width);
  await swipe({ x, y }, 100);
  assert((await original.boundingBox()).x > close.x + 50, "the hint moved");
  await checkScreen(page, "solo-hint-zoomed-phone");
  await pointer.tap({ x, y });
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

for (const [language, device, words] of [
  ["en", SIDEWAYS, ["Size", "Start", "Close", "Hint"]],
  ["ko", { ...SIDEWAYS, ...KOREAN }, ["크기", "시작하기", "닫기", "힌트"]],
  ["ko-upright", { ...PHONE, ...KOREAN }, ["크기", "시작하기", "닫기", "힌트"]],
]) {
  test(`on a small phone, Size's Start is in view and a dragged tile reaches the bottom row: ${language}`, async () => {
    const [size, start, close, hint] = words;
    const { page } = await playing(game, device, "rows: 12, columns: 12, wait: true");
    await button(page, size).tap();
    await checkScreen(page, `solo-setup-small-${language}`);
    await assertInView(page, button(dialog(page), start));
    await button(dialog(page), close).tap();
    await button(page, hint).tap();
    await checkScreen(page, `solo-hint-small-${language}`);
    await assertInView(page, dialog(page).getByRole("button").last());
    await button(dialog(page), close).tap();

    const [first] = await tileIds(page);
    const target = await cellPoint(page, 137, 12);
    const pointer = await carry(page, first, target);
    const lowest = page.viewportSize().height - 10;
    for (let { y } = target; y < lowest && (await centreOf(page.locator(".ghost"))).y < target.y - 6; y += 8) {
      await pointer.move({ x: target.x, y });
    }
    await pointer.up();
    await confirmed(page, first, 137);
    await assertInView(page, onBoard(page, first));
  });
}

// In CI a run with no real photos has to say so, by naming the folder "none".
const realPhotos = process.env.JOGAK_TEST_PHOTOS ?? (process.env.CI === "true" ? undefined : "none");

test("two tiles of a real sky, redrawn by the browser, can change places", {
  skip: realPhotos === "none" && "JOGAK_TEST_PHOTOS names no folder of real photos",
}, async () => {
  assert(realPhotos, "In CI, set JOGAK_TEST_PHOTOS to a folder of real photos, or to none.");
  for (const [side, a, b] of [
    [6, 0, 1],
    [5, 1, 3],
  ]) {
    const { page, guest, id } = await playing(game, PHONE, `rows: ${side}, columns: ${side}`);
    await button(page, "Photo").tap();
    await upload(page, join(realPhotos, "samsung_j3.jpg"));
    await status(page, "WAITING");
    const ids = await solution(page);
    [ids[a], ids[b]] = [ids[b], ids[a]];
    await placeAll(guest, id, ids);
    await status(page, "WON");
  }
});
