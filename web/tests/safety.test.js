// Slow lines, lost requests and stray taps cost a player nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, DESKTOP, glimpse, PHONE, pointerOf, useGame } from "./support/browser.js";
import {
  button,
  dialog,
  firstPiece,
  lockedCount,
  makeRoom,
  myTurn,
  onMyTurn,
  openSettings,
  picture,
  pointOnBoard,
  study,
  tapLine,
  toast,
  turnRight,
} from "./support/party.js";

const game = useGame();

/** Delays the page's requests that mention `text`. `first` resolves when there is one; `release()` lets all go. */
async function delayRequests(page, text) {
  let arrived;
  let release;
  const first = new Promise((resolve) => (arrived = resolve));
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/graphql", async (route) => {
    if (route.request().postData()?.includes(text) ?? text === "setPhoto") {
      arrived(route.request());
      await released;
    }
    await route.fallback();
  });
  return { first, release };
}

const loaded = (page, selector) =>
  page.waitForFunction((selector) => {
    const images = [...document.querySelectorAll(selector)];
    return images.length > 0 && images.every((image) => image.naturalWidth > 0);
  }, selector);

test("images that failed come by themselves, on a phone and on the TV", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"]);
  await room.passTo(room.guests[1]);
  await room.leaveStray(room.guests[1], { x: 0.5, y: 0.5 });
  await room.send(room.guests[0], "createWatchLink");
  const { watchLink } = await room.read("watchLink { url }");
  const page = await game.open(PHONE);
  page.expectedErrors.push(/ERR_FAILED/);
  const failures = new Map();
  await page.route(
    (url) => !/^\/(static|graphql)/.test(url.pathname),
    (route) => {
      const request = route.request();
      const count = failures.get(request.url()) ?? 0;
      if (request.resourceType() !== "image" || count === 2) return route.fallback();
      failures.set(request.url(), count + 1);
      return route.abort();
    },
  );
  await room.seat(page, room.guests[0]);
  await loaded(page, ".slot img, .thumbnail img");
  assert(failures.size >= 6, `${failures.size} images failed`);
  failures.clear();
  await page.goto(watchLink.url);
  await loaded(page, ".piece img");
  assert.deepEqual([...failures.values()], [2]);
});

test("a lobby on a slow line: an upload outlives a change of language, every tap counts, and Start waits", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"], { start: false, turnSeconds: 20 });
  const page = await room.seat(await game.open(PHONE), room.guests[0]);
  const width = async () => (await room.read("photo { width }")).photo.width;
  const upload = await delayRequests(page, "setPhoto");
  await page.getByLabel("Change the photo").setInputFiles(picture(800, 600));
  const cancelled = await upload.first;
  await Promise.all([page.waitForEvent("requestfailed", (each) => each === cancelled), button(page, "Cancel").tap()]);
  await page.getByLabel("Change the photo").setInputFiles(picture(400, 300));
  await button(page, "Room menu").tap();
  await button(page, "한국어").tap();
  assert(await button(page, "시작하기").isDisabled());
  await page.getByRole("progressbar").waitFor();
  assert.equal(await width(), 1200);
  upload.release();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  assert.equal(await width(), 400);

  const settings = await delayRequests(page, "updateSettings");
  await openSettings(page);
  for (let taps = 0; taps < 8; taps++) await button(page, "5초 늘리기").tap();
  const seconds = page.getByLabel("제한 시간 (초)");
  assert.equal(await seconds.inputValue(), "60");
  await seconds.fill("3");
  await button(page, "닫기").tap();
  await toast(page, "5초에서 300초 사이로");
  await openSettings(page);
  assert.equal(await seconds.inputValue(), "60");
  await seconds.fill("123");
  await button(page, "닫기").tap();
  await button(page, "시작하기").tap();
  assert.equal((await room.read("phase")).phase, "LOBBY");
  settings.release();
  await page.locator(".play").waitFor();
  assert.equal((await room.read("settings { turnSeconds }")).settings.turnSeconds, 123);
});

test("a message whose answer is lost is posted once, and is not offered again once it shows", async () => {
  const { page, room, prepared: line } = await onMyTurn(game, DESKTOP, { prepare: tapLine });
  page.expectedErrors.push(/ERR_FAILED/);
  const field = page.getByLabel("Message", { exact: true });
  const sendAndLoseTheAnswer = async (text) => {
    await page.route("**/graphql", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await field.fill(text);
    await field.press("Enter");
    await toast(page, "No connection.");
    assert.equal(await field.inputValue(), text);
  };
  line.up = false;
  await sendAndLoseTheAnswer("Hello");
  await Promise.all([page.waitForResponse("**/graphql"), field.press("Enter")]);
  await sendAndLoseTheAnswer("Anyone?");
  line.up = true;
  await line.cut();
  await page.getByRole("log").getByText("Anyone?").waitFor();
  assert.equal(await field.inputValue(), "");
  assert.deepEqual((await room.read("messages { nodes { text } }")).messages.nodes, [
    { text: "Anyone?" },
    { text: "Hello" },
  ]);
});

test("the only person is told that leaving deletes the room", async () => {
  const room = await makeRoom(game.server, ["Ann"], { start: false, photo: null });
  const page = await room.seat(await game.open(PHONE), room.guests[0]);
  await button(page, "Room menu").tap();
  await button(page, "Leave the room").tap();
  await dialog(page).getByText("so the room is deleted").waitFor();
  assert.notEqual(await room.read("id"), null);
  await button(dialog(page), "Leave the room").tap();
  await button(page, "Make a room").waitFor();
  assert.equal(await room.read("id"), null);
});

test("a button that has just appeared takes no tap, not even End turn when the turn comes straight back", async () => {
  const { page, room, me, other } = await onMyTurn(game, PHONE);
  await room.send(other, "releasePlayer", `playerId: "${(await room.read("me { id }", other)).me.id}"`);
  /** Whether a tap would reach the button at the instant that it is added to the page. */
  const takesTapAtOnce = (selector) =>
    page.evaluateHandle((selector) => {
      const before = document.querySelector(selector);
      const answer = new Promise((resolve) => {
        new MutationObserver(() => {
          const added = document.querySelector(selector);
          if (!added || added === before) return;
          const { x, y, width, height } = added.getBoundingClientRect();
          resolve(added.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
        }).observe(document.body, { childList: true, subtree: true });
      });
      return { answer };
    }, selector);
  const answerOf = (handle) => handle.evaluate(({ answer }) => answer);

  const { turn } = (await room.read("timer { turn }")).timer;
  const endTurn = await takesTapAtOnce("button.end");
  await button(page, "End turn").tap();
  assert.equal(await answerOf(endTurn), false);
  assert.deepEqual((await room.read("timer { turn }")).timer, { turn: turn + 1 });

  await room.send(other, "enterRoom");
  const cancel = await takesTapAtOnce(".vote > button");
  await room.send(me, "proposeRestart");
  assert.equal(await answerOf(cancel), false);
  await button(page, "Cancel the vote").tap();
  await toast(page, "The vote was cancelled.");
});

test("a wobble in the tray is a tap, a tap mends a near miss, and a new round starts zoomed out", async () => {
  const { page, room, me } = await onMyTurn(game, PHONE, { settings: "piecesPerPlayer: 3" });
  const finger = await pointerOf(page);
  const slot = await firstPiece(page);
  const { turns, ...where } = await study(slot);
  const start = await centreOf(slot);
  await finger.down(start);
  await finger.move({ x: start.x, y: start.y - 12 });
  await finger.up();
  await page.locator(".piece.picked").waitFor();
  assert.deepEqual((await room.read("board { x y }")).board, [{ x: 600, y: 450 }]);

  await finger.tap(await pointOnBoard(page, { x: where.x < 0.5 ? 0.95 : 0.05, y: 0.5 }));
  await page.locator(".prompt", { hasText: "Not yet" }).waitFor();
  await turnRight(page, turns);
  const near = { x: where.x + (where.x < 0.5 ? 0.07 : -0.07), y: where.y };
  const [{ id }] = (await room.read("board { id }")).board;
  await room.send(me, "movePiece", `pieceId: "${id}", x: ${near.x * 1200}, y: ${near.y * 900}, drop: false`);
  const right = await pointOnBoard(page, where);
  await page.waitForFunction(({ x, y }) => document.elementFromPoint(x, y).matches(".piece.picked"), right);
  await finger.tap(right);
  await lockedCount(page, 1);

  await button(page, "Zoom in").tap();
  await room.solve(page);
  await button(page, "Rematch").tap();
  await glimpse(page, ".drawn");
  assert(await button(page, "Zoom out").isDisabled());
});

test("toasts and the banner leave the clocks in view, and a chat toast stays one line", async () => {
  const { page, room, other, prepared: line } = await onMyTurn(game, PHONE, { prepare: tapLine });
  // Toasts then stay, however slow the machine.
  await page.evaluate(() => {
    const { remove } = Element.prototype;
    Element.prototype.remove = function () {
      if (!this.matches(".toast")) remove.call(this);
    };
  });
  await room.send(other, "postMessage", `text: "${"Look at the top left! ".repeat(9)}"`);
  await button(page, "Chat, 1 new").tap();
  assert((await dialog(page).locator(".toast").boundingBox()).height < 50);
  await button(page, "Close").tap();
  line.up = false;
  await line.cut();
  await page.getByText("Connection lost.").waitFor();
  await myTurn(page);
  for (const size of [PHONE.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    await page.waitForFunction(() => {
      const clocks = document.querySelector("jogak-clocks").getBoundingClientRect();
      const notices = [...document.querySelectorAll(".toast, .banner p")].map((each) => each.getBoundingClientRect());
      const clear = ({ top, bottom }) => bottom <= clocks.top || (top >= clocks.bottom && bottom <= innerHeight);
      return notices.length === 2 && notices.every(clear);
    });
  }
});
