import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, checkScreen, DESKTOP, INSECURE_HOST, PHONE, pointerOf, useGame } from "./support/browser.js";
import { button, dialog, online, picture, tapLine, toast } from "./support/party.js";
import {
  carry,
  cellPoint,
  cellUnder,
  confirmed,
  drag,
  inTray,
  onBoard,
  playing,
  readGame,
  secondsShown,
  solution,
  status,
  tile,
} from "./support/solo.js";
import { until } from "./support/wait.js";

const game = useGame();
const KOREAN_PHONE = { ...PHONE, locale: "ko-KR" };

const firstTileId = async (page) => (await readGame(page)).tiles[0].id;
const atHome = (page) => page.waitForURL((url) => url.pathname === "/");

/** Waits until the page shows a new shuffle. The old one's going is no sign of that, since a dialog hides it too. */
async function reshuffled(page, oldId) {
  await until(async () => (await firstTileId(page)) !== oldId, "a new shuffle");
  await tile(page, await firstTileId(page)).waitFor();
}

/** Presses the key that is `letter` on a US keyboard, as a layout reports it that makes it `key`. */
async function pressAs(page, letter, key) {
  page.devtools ??= await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await page.devtools.send("Input.dispatchKeyEvent", { type, code: `Key${letter}`, key, windowsVirtualKeyCode: 229 });
  }
}

test("a newcomer is at the board in one press, sees the limit, drags to a win and plays again", async () => {
  const page = await game.open();
  await page.goto("/");
  await page.getByRole("link", { name: "Play alone" }).click();
  await page.getByText("3 × 3 in 3 minutes").waitFor();
  assert.equal((await readGame(page)).status, "PAUSED");
  await checkScreen(page, "solo-ready-desktop");
  const [board, tray] = await Promise.all([".surface", ".solo-tray"].map((part) => page.locator(part).boundingBox()));
  const { photo } = await readGame(page);
  assert(board.x + board.width < tray.x, "the board is left of the tray");
  assert(Math.abs(board.width / board.height - photo.width / photo.height) < 0.01);

  const ids = await solution(page);
  // The last two go in each other's cells.
  for (const [index, id] of ids.entries())
    await drag(page, id, await cellPoint(page, index < 7 ? index : 15 - index, 3));
  await confirmed(page, ids[8], 7);
  assert.equal((await readGame(page)).status, "PLAYING");
  await page.locator(".solo-helpers").getByText("Some tiles need swapping").waitFor();

  await drag(page, ids[0], await centreOf(page.locator(".solo-tray")));
  await confirmed(page, ids[0], null);
  await checkScreen(page, "solo-play-desktop");
  await drag(page, ids[8], await cellPoint(page, 8, 3));
  await confirmed(page, ids[7], 7);
  await drag(page, ids[0], await cellPoint(page, 0, 3));
  await status(page, "WON");
  const taken = 180 - Math.ceil((await readGame(page)).remainingMs / 1000);
  const [, minutes = 0, seconds = 0] = (await page.locator(".solo-took").textContent()).match(
    /^Finished in(?: (\d+) minutes?)?(?: (\d+) seconds?)?$/,
  );
  assert.equal(minutes * 60 + Number(seconds), taken);
  await page.getByText("Play again?").waitFor();
  await checkScreen(page, "solo-won-desktop");

  await page.keyboard.press("y");
  await status(page, "WAITING");
  assert.equal(await page.locator(".solo-tray [data-piece]").count(), 9);
});

test("on a phone, in Korean and on plain http, taps place, swap, take off and win", async () => {
  const page = await game.open({ ...KOREAN_PHONE, baseURL: game.server.url.replace("127.0.0.1", INSECURE_HOST) });
  await page.goto(`/#passphrase=${game.server.passphrase.replaceAll(" ", "-")}`);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.getByRole("link", { name: "혼자 맞추기" }).tap();
  await page.getByText("3 × 3 · 제한 시간 3분").waitFor();
  await checkScreen(page, "solo-ready-phone-ko");
  const [board, tray] = await Promise.all([".surface", ".solo-tray"].map((part) => page.locator(part).boundingBox()));
  assert(board.y + board.height < tray.y, "the board is above the tray");

  const ids = await solution(page);
  const { tap } = await pointerOf(page);
  const move = async (id, cell) => {
    await tap(await centreOf(tile(page, id)));
    await tap(await cellPoint(page, cell, 3));
    await confirmed(page, id, cell);
  };
  await move(ids[0], 1);
  await move(ids[1], 0);
  await move(ids[0], 0);
  await confirmed(page, ids[1], 1);
  await tile(page, ids[1]).tap();
  await checkScreen(page, "solo-picked-phone-ko");
  await button(page, "빼기").tap();
  await confirmed(page, ids[1], null);
  for (let cell = 1; cell < 9; cell++) await move(ids[cell], cell);
  await page
    .locator(".solo-took")
    .getByText(/초 만에 맞췄어요|분 만에 맞췄어요/)
    .waitFor();
  await checkScreen(page, "solo-won-phone-ko");

  await button(page, "아니요").tap();
  await atHome(page);
});

test("the keyboard alone wins", async () => {
  const { page } = await playing(game);
  const ids = await solution(page);
  const focused = () => page.evaluate(() => document.activeElement.dataset.piece);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const order = (await readGame(page)).tiles.map(({ id }) => id);
  for (let tabs = 0; tabs < 10 && !(await focused()); tabs++) await press("Tab");
  assert.equal(await focused(), order[0]);
  await press("ArrowRight");
  assert.equal(await focused(), order[1]);
  await press("ArrowLeft", "Enter", "Escape");
  assert.equal(await page.locator('[data-piece][aria-pressed="true"]').count(), 0);

  await press("Enter", "ArrowDown");
  await page.locator("[data-announcer]").getByText("Empty, row 2, column 1").waitFor({ state: "attached" });
  await press("Enter");
  await confirmed(page, order[0], 2);
  // Back past the zoom button to the board, whose tile is then taken off.
  await press("Shift+Tab", "Shift+Tab");
  assert.equal(await focused(), order[0]);
  await press("Space", "Delete");
  await confirmed(page, order[0], null);

  await press("s");
  await status(page, "PAUSED");
  await press("Enter");
  await status(page, "PLAYING");

  for (const id of order) {
    assert.equal(await focused(), id);
    const cell = ids.indexOf(id);
    await press("Enter", cell % 2 ? "ArrowRight" : "ArrowLeft", cell > 1 ? "ArrowDown" : "ArrowUp", "Enter");
  }
  await status(page, "WON");
  await press("n");
  await atHome(page);
});

test("the server declares a loss, whatever the phone's date, and a dragged tile is let go", async () => {
  const { page } = await playing(game, PHONE, "limitSeconds: 5, wait: true", (each) =>
    each.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() - 3_600_000;
    }),
  );
  const first = await firstTileId(page);
  await page.getByText("3 × 3 in 5 seconds").waitFor();
  const counted = page.waitForFunction(() => /^0:0[1-3]$/.test(document.querySelector(".clock.urgent b")?.textContent));
  const pointer = await carry(page, first, await cellPoint(page, 4, 3));
  await counted;
  await page.getByRole("heading", { name: "Time is up" }).waitFor();
  assert.equal(await page.locator(".ghost").count(), 0);
  await pointer.up();
  assert.equal(await secondsShown(page), 0);
  await checkScreen(page, "solo-lost-phone");
  const lost = await readGame(page);
  assert.deepEqual([lost.status, lost.tiles[0].cell], ["LOST", null]);

  await button(page, "Yes").tap();
  await status(page, "WAITING");
});

// A jamo, or "Process" from an input method.
const JAMO = { H: "ㅗ", S: "ㄴ", R: "ㄱ", I: "ㅑ", Q: "ㅂ", Y: "Process", N: "ㅜ" };
const BUTTONS = { H: "Hint", S: /^(Pause|Resume)$/, R: "Reset", I: "Photo", Q: "Quit", Y: "Yes", N: "No" };
const ways = {
  key: (page, letter) => page.keyboard.press(letter.toLowerCase()),
  "key under a Korean layout": (page, letter) => pressAs(page, letter, JAMO[letter]),
  button: (page, letter) => button(page, BUTTONS[letter]).last().click(),
};
for (const [way, use] of Object.entries(ways)) {
  test(`hint, pause, reset, photo and quit, each by its ${way}`, async () => {
    const { page, guest } = await playing(game);
    const first = await firstTileId(page);
    const closed = () => page.getByRole("dialog").waitFor({ state: "detached" });

    await use(page, "H");
    const original = dialog(page).getByRole("img", { name: "The original" });
    assert.equal(await original.getAttribute("src"), (await readGame(page)).photo.url);
    if (way === "key") await checkScreen(page, "solo-hint-desktop");
    // The key that ends the hint does nothing else.
    await (way === "button" ? original.locator("..").click() : use(page, "Q"));
    await closed();
    assert.equal((await readGame(page)).status, "PLAYING");

    await drag(page, first, await cellPoint(page, 0, 2));
    await use(page, "S");
    await status(page, "PAUSED");
    assert.equal(await page.locator("main img").count(), 0, "nothing of the picture shows in a pause");
    assert.equal(await secondsShown(page), Math.ceil((await readGame(page)).remainingMs / 1000));
    if (way === "key") await checkScreen(page, "solo-paused-desktop");
    await use(page, "S");
    await onBoard(page, first).waitFor();

    await use(page, "R");
    await dialog(page).getByText("Start over?").waitFor();
    await use(page, "N");
    await closed();
    await confirmed(page, first, 0);
    await status(page, "PLAYING");
    await use(page, "R");
    await use(page, "Y");
    await reshuffled(page, first);

    const second = await firstTileId(page);
    await use(page, "I");
    await button(dialog(page), "Built-in picture").click();
    await reshuffled(page, second);
    await closed();

    await use(page, "Q");
    await dialog(page).getByText("deleted, with its photo").waitFor();
    await use(page, "Y");
    await atHome(page);
    assert.deepEqual((await guest.graphql("{ soloGames { nodes { id } } }")).soloGames.nodes, []);
  });
}

test("on a Latin keyboard, keys go by their letters and not by their places", async () => {
  const { page } = await playing(game);
  // AZERTY's A and Dvorak's apostrophe are where Q is on a US keyboard.
  await pressAs(page, "Q", "a");
  await pressAs(page, "Q", "'");
  assert.equal(await page.getByRole("dialog").count(), 0);
  await pressAs(page, "A", "q");
  await dialog(page).getByText("Quit this puzzle?").waitFor();
});

test("a reload, a dropped connection and a visit to the first screen all go on where the game was", async () => {
  const { page, id, prepared: line } = await playing(game, DESKTOP, "limitSeconds: 4000", tapLine);
  const [first, second] = (await readGame(page)).tiles.map((each) => each.id);
  await drag(page, first, await cellPoint(page, 5, 3));
  await confirmed(page, first, 5);
  const before = Math.ceil((await readGame(page)).remainingMs / 1000);
  await page.reload();
  await status(page, "PLAYING");
  await page.getByRole("button", { name: "Tile 1, row 2, column 3" }).waitFor();
  const shown = await secondsShown(page);
  assert(shown <= before + 1 && shown >= Math.floor((await readGame(page)).remainingMs / 1000) - 1, `${shown} s`);

  line.up = false;
  await drag(page, second, await cellPoint(page, 0, 3));
  await line.cut();
  await toast(page, "that move was not confirmed");
  await inTray(page, second).waitFor();
  await page.getByText("Connection lost").waitFor();
  line.up = true;
  await online(page);
  await drag(page, second, await cellPoint(page, 0, 3));
  await confirmed(page, second, 0);

  const paused = page.waitForResponse((response) => response.request().postData()?.includes("pauseSolo"));
  await page.getByRole("link", { name: "First screen" }).click();
  await paused;
  await page.getByRole("link", { name: "Solo puzzle" }).click();
  await status(page, "PAUSED");
  assert(page.url().endsWith(`/solo/${id}`));
  await button(page.getByRole("main"), "Resume").click();
  await onBoard(page, second).waitFor();
});

test("the player picks a photo, a size and a limit, and keys are left to the fields meanwhile", async () => {
  const { page, guest, id } = await playing(game);
  const first = await firstTileId(page);
  const upload = (file) => dialog(page).getByLabel("Choose a photo").setInputFiles(file);
  await button(page, "Size").click();
  await page.getByRole("combobox", { name: "Time limit" }).selectOption("Automatic");
  await page.getByText("4 tiles in 2 minutes").waitFor();
  await page.getByRole("combobox", { name: "Rows" }).focus();
  await page.keyboard.type("hsriq");
  await page.getByRole("combobox", { name: "Rows" }).selectOption("4");
  await page.getByRole("combobox", { name: "Columns" }).selectOption("4");
  await page.getByText("16 tiles in 5 minutes").waitFor();
  await checkScreen(page, "solo-setup-desktop");
  assert.equal(await page.getByRole("dialog").count(), 1);
  assert.deepEqual([(await readGame(page)).status, await firstTileId(page)], ["PAUSED", first]);

  await page.getByRole("combobox", { name: "Columns" }).selectOption("2");
  await page.getByRole("combobox", { name: "Time limit" }).selectOption("20 minutes");
  await page.getByText("8 tiles in 20 minutes").waitFor();
  await upload(picture(600, 900));
  await dialog(page).locator('img[src^="blob:"]').waitFor();
  const discarded = page.waitForResponse((response) => response.request().postData()?.includes("quitSolo"));
  await button(dialog(page), "Start").click();
  await page.getByText("0 of 8 placed").waitFor();
  await discarded;
  const own = await readGame(page);
  assert.deepEqual(
    [own.rows, own.columns, own.limitSeconds, own.photo.width, own.photo.height],
    [4, 2, 1200, 600, 900],
  );
  assert.deepEqual((await guest.graphql("{ soloGames { nodes { id } } }")).soloGames.nodes, [{ id: own.id }]);
  const board = await page.locator(".surface").boundingBox();
  assert(Math.abs(board.width / board.height - 2 / 3) < 0.01);

  // Another size keeps the photo.
  await button(page, "Size").click();
  await page.getByRole("combobox", { name: "Rows" }).selectOption("3");
  await button(dialog(page), "Start").click();
  await page.getByText("0 of 6 placed").waitFor();
  const resized = await readGame(page);
  assert.equal(resized.photo.height, 900);

  await page.keyboard.press("i");
  await upload({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("not a photo") });
  await toast(page, "can't be read as a photo");
  await upload(picture(70, 70));
  await toast(page, "too small");
  await checkScreen(page, "solo-photo-desktop");
  await upload(picture(1000, 500));
  await reshuffled(page, resized.tiles[0].id);
  assert.equal((await readGame(page)).photo.width, 1000);

  await page.goto(`/solo/${id}`);
  await page.getByRole("heading", { name: "This puzzle is gone" }).waitFor();
});

test("12 by 12 plays on a small phone: the tray scrolls, the board zooms, and the page stays still", async () => {
  const { page } = await playing(game, PHONE, "rows: 12, columns: 12");
  const ids = (await readGame(page)).tiles.map(({ id }) => id);
  const pointer = await pointerOf(page);
  await checkScreen(page, "solo-12x12-phone");

  const finger = await cellPoint(page, 77, 12);
  const carried = await carry(page, ids[0], finger);
  const ghost = await page.locator(".ghost").boundingBox();
  assert(ghost.y + ghost.height < finger.y - 20, "the finger does not hide the tile");
  const drawnOver = await cellUnder(page, await centreOf(page.locator(".ghost")), 12);
  await carried.up();
  await confirmed(page, ids[0], drawnOver);

  const from = await centreOf(tile(page, ids[7]));
  await pointer.down(from);
  for (const dx of [20, 100]) await pointer.move({ x: from.x - dx, y: from.y });
  await pointer.up();
  await page.waitForFunction(() => document.querySelector(".solo-tray").scrollLeft > 90);

  const { x, y } = await centreOf(page.locator(".solo-board"));
  const fingers = (spread) => [-1, 1].map((side, id) => ({ id, x: x + side * spread, y: y - 40 }));
  await pointer.touch("touchStart", ...fingers(30));
  for (const spread of [60, 100]) await pointer.touch("touchMove", ...fingers(spread));
  await pointer.up();
  await page.waitForFunction(() => document.querySelector(".solo-board .solo-tile").offsetHeight >= 44);
  await tile(page, ids[143]).tap();
  await pointer.tap(await cellPoint(page, 53, 12));
  await confirmed(page, ids[143], 53);
  await checkScreen(page, "solo-12x12-zoomed-phone");
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});
