import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, DESKTOP, glimpse, nextFrame, PHONE, pointerOf, useAnimatedGame } from "./support/browser.js";
import {
  dragTo,
  firstPiece,
  lockedCount,
  myTurn,
  onMyTurn,
  pointOnBoard,
  study,
  tapLine,
  toast,
  turnRight,
} from "./support/party.js";

const game = useAnimatedGame();

const CROWD = { nicknames: Array.from({ length: 12 }, (_, n) => `Cousin ${n}`), settings: "piecesPerPlayer: 10" };

test("a tap on a piece and a tap on its place lock it, and 착! waits for the server", async () => {
  const { page, prepared: line } = await onMyTurn(game, PHONE, { prepare: tapLine });
  const slot = await firstPiece(page);
  const { turns, ...where } = await study(slot);
  await slot.tap();
  await page.locator(".piece.picked").waitFor();
  line.delay();
  await turnRight(page, turns);
  await (await pointerOf(page)).tap(await pointOnBoard(page, where));
  await page.waitForFunction(
    (x) => Math.abs(Number.parseFloat(document.querySelector(".piece").style.left) - x * 100) < 1,
    where.x,
  );
  assert.equal(await page.locator('.burst, [data-state="LOCKED"]').count(), 0);

  line.release();
  await glimpse(page, ".burst", "착!");
  await lockedCount(page, 1);
});

test("the keyboard alone places a piece, and a screen reader hears of it", async () => {
  const { page } = await onMyTurn(game, DESKTOP);
  const slot = await firstPiece(page);
  const { x, y, turns } = await study(slot);
  for (let tabs = 0; !(await page.locator(".slot:focus").count()); tabs++) {
    assert(tabs < 20, "Tab reaches the hand");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.locator(".piece.picked").waitFor();
  const press = async (times, back, forth) => {
    for (let n = 0; n < Math.round(Math.abs(times)); n++) await page.keyboard.press(times < 0 ? back : forth);
  };
  await press(turns === 3 ? -1 : turns, "q", "e");
  // A step is 2% of the long edge of a 4:3 board.
  await press((x - 0.5) * 50, "ArrowLeft", "ArrowRight");
  await press((y - 0.5) * 37.5, "ArrowUp", "ArrowDown");
  await page.keyboard.press("Enter");
  await lockedCount(page, 1);
  const heard = page.locator("[data-announcer]");
  await heard.getByText("착! Ann placed a piece").waitFor();
  await heard.getByText("Bo's turn").waitFor();
});

test("a refused move is explained in the player's language, and the piece goes back", async () => {
  const { page, room, me, other } = await onMyTurn(game, { ...PHONE, locale: "ko" });
  await (await firstPiece(page)).tap();
  await page.locator(".piece.picked").waitFor();
  await page.locator(".hand .slot.spent").first().tap();
  await toast(page, "내 패는 한 차례에 하나만 꺼낼 수 있어요.");

  await room.send(me, "endTurn");
  await page.getByRole("heading", { name: `${other.nickname} 님 차례` }).waitFor();
  const stray = page.locator('.piece[data-state="STRAY"]');
  const finger = await pointerOf(page);
  await finger.down(await centreOf(stray));
  await finger.move(await pointOnBoard(page, { x: 0.1, y: 0.1 }));
  await toast(page, "아직 내 차례가 아니에요.");
  await page.locator(".ghost").waitFor({ state: "detached" });
  await finger.up();
  assert.deepEqual(await stray.evaluate(({ style }) => [style.left, style.top]), ["50%", "50%"]);
  assert(await stray.isVisible());
});

test("a right move that reaches the server late does not look accepted", async () => {
  const { page, room, me, prepared: line } = await onMyTurn(game, DESKTOP, { prepare: tapLine });
  const slot = await firstPiece(page);
  const { turns, ...where } = await study(slot);
  const delayed = line.delay();
  await (await dragTo(page, slot, where)).up();
  await turnRight(page, turns);
  assert.equal(delayed.length, 1, "one move is in flight at a time");
  await room.send(me, "endTurn");
  line.release();
  await toast(page, "Too late: that turn is over.");
  assert.equal(await page.locator(".piece, .burst").count(), 0);
  assert.equal(await page.locator(".hand .slot").count(), 4);
});

test("when the turn ends under a finger, the piece is let go and listed as a stray", async () => {
  const { page, room, me } = await onMyTurn(game, PHONE);
  await dragTo(page, await firstPiece(page), { x: 0.3, y: 0.6 });
  await page.locator(".piece").waitFor({ state: "attached" });
  await room.send(me, "endTurn");
  await toast(page, "Too late: that turn is over.");
  await page.locator(".strays .slot").waitFor();
  assert.equal(await page.getByText("The clock for that piece has run out.").count(), 0);
  assert.equal(await page.locator(".ghost").count(), 0);
});

test("a drag sends at most 20 messages a second, and ends where the mouse did", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { send } = WebSocket.prototype;
      window.drags = [];
      WebSocket.prototype.send = function (message) {
        if (message.includes('"drop":false')) window.drags.push(performance.now());
        send.call(this, message);
      };
    });
  const { page, room } = await onMyTurn(game, DESKTOP, { prepare });
  const slot = await firstPiece(page);
  const end = { x: (await study(slot)).x < 0.5 ? 0.9 : 0.1, y: 0.2 };
  const mouse = await dragTo(page, slot, { x: 0.5, y: 0.8 });
  const { x, y } = await pointOnBoard(page, end);
  await page.mouse.move(x, y, { steps: 90 });
  await mouse.up();
  await page.locator(".prompt", { hasText: "Not yet" }).waitFor();

  const drags = await page.evaluate(() => window.drags);
  assert(drags.length > 3, `${drags.length} drag messages`);
  const gaps = drags.slice(1).map((at, index) => at - drags[index]);
  assert(Math.min(...gaps) >= 49, `gaps of ${gaps} ms`);
  const [piece] = (await room.read("board { x y }")).board;
  assert(Math.hypot(piece.x - end.x * 1200, piece.y - end.y * 900) < 4, JSON.stringify(piece));
});

test("with 120 pieces on a phone: pinch, pan, and a drag that scrolls nothing", async () => {
  const { page } = await onMyTurn(game, PHONE, CROWD);
  const { touch, ...finger } = await pointerOf(page);
  const surface = () => page.locator(".surface").boundingBox();
  const whole = await surface();
  assert(Math.abs(whole.width / whole.height - 4 / 3) < 0.01, "the board has the photo's proportions");

  const slot = await firstPiece(page);
  const { turns, ...where } = await study(slot);
  const centre = await centreOf(page.locator("jogak-board"));
  const spread = (by) => [-1, 1].map((side, id) => ({ id, x: centre.x + side * by, y: centre.y }));
  await touch("touchStart", ...spread(30));
  for (const by of [50, 70, 90]) await touch("touchMove", ...spread(by));
  await finger.up();
  await nextFrame(page);
  const zoomed = await surface();
  assert(Math.abs(zoomed.width / whole.width - 3) < 0.1, `zoomed to ${zoomed.width} from ${whole.width}`);

  // Three strokes bring the piece's place as near the middle as the board's edge allows.
  const target = await pointOnBoard(page, where);
  for (let stroke = 0; stroke < 3; stroke++) {
    await finger.down(centre);
    await finger.move({ x: centre.x + (centre.x - target.x) / 3, y: centre.y + (centre.y - target.y) / 3 });
    await finger.up();
  }
  await nextFrame(page);

  await (await dragTo(page, slot, where)).up();
  await turnRight(page, turns);
  await lockedCount(page, 1);
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("a small piece floats above the finger, and a swipe along the tray reveals nothing", async () => {
  const { page, room } = await onMyTurn(game, PHONE, CROWD);
  const finger = await pointerOf(page);
  const start = await centreOf(page.locator(".slot").nth(4));
  await finger.down(start);
  await finger.move({ x: start.x - 128, y: start.y });
  await finger.up();
  await page.waitForFunction(() => document.querySelector(".slots").scrollLeft > 100);
  assert.deepEqual((await room.read("board { id }")).board, []);

  const centre = await centreOf(page.locator("jogak-board"));
  await finger.down(await centreOf(page.locator(".slot").nth(4)));
  await finger.move(centre);
  const ghost = await page.locator(".ghost").boundingBox();
  assert(ghost.y + ghost.height < centre.y - 30, `${JSON.stringify(ghost)} over a finger at ${centre.y}`);
});

test("a stray that lies under another can be taken from the tray", async () => {
  const { page, room, me, other } = await onMyTurn(game, DESKTOP);
  const buried = await room.leaveStray(me, { x: 0.5, y: 0.5 });
  await room.leaveStray(other, { x: 0.5, y: 0.5 });
  await page.getByRole("heading", { name: "Strays 2" }).waitFor();
  await myTurn(page);
  await page.locator(`.slot[data-piece="${buried}"]`).click();
  await page.waitForFunction((id) => {
    const { x, y, width, height } = document.querySelector(".surface").getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).dataset.piece === id;
  }, buried);
});
