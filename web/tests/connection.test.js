import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, DESKTOP, PHONE, useGame } from "./support/browser.js";
import {
  button,
  dragTo,
  firstPiece,
  lockedCount,
  myTurn,
  onMyTurn,
  place,
  study,
  tapLine,
  toast,
} from "./support/party.js";

const game = useGame();

const banner = (page) => page.getByText("Connection lost. Reconnecting…");

/** The running clock on the page lies between two readings of the server's, give or take a slow tick. */
async function assertClockIsTheServers(page, room) {
  const serverSeconds = async () => (await room.read("timer { handMs }")).timer.handMs / 1000;
  const before = await serverSeconds();
  const shown = Number(await page.locator(".clock.running b").textContent());
  const after = await serverSeconds();
  assert(shown > after - 3 && shown < before + 4, `${shown} s shown, while the server went from ${before} to ${after}`);
}

test("a reload in the middle of a turn restores the piece, the hand, the clock and the chat", async () => {
  const { page, room, other } = await onMyTurn(game, DESKTOP);
  await room.send(other, "postMessage", 'text: "Top left!"');
  const slot = await firstPiece(page);
  await (await dragTo(page, slot, { x: (await study(slot)).x < 0.5 ? 0.8 : 0.2, y: 0.5 })).up();
  await page.locator(".prompt", { hasText: "Not yet" }).waitFor();
  const state = async () => ({
    piece: await page.locator(".piece").getAttribute("style"),
    hand: await page.locator(".slot").evaluateAll((slots) => slots.map((each) => each.dataset.piece)),
  });
  const before = await state();

  await page.reload();
  await myTurn(page);
  assert.deepEqual(await state(), before);
  await page.getByRole("log").getByText("Top left!").waitFor();
  await assertClockIsTheServers(page, room);
  await place(page, slot);
});

test("a socket that dies in silence is noticed, and what was missed arrives", async () => {
  const prepare = (page) => page.clock.install().then(() => tapLine(page));
  const { page, room, me, other, prepared: line } = await onMyTurn(game, PHONE, { prepare });
  line.up = false;
  const slot = await firstPiece(page);
  await (await dragTo(page, slot, { x: 0.5, y: 0.5 })).up();
  // The client pings every 4 seconds, and waits 5 for the answer.
  for (const ms of [4000, 5000]) await page.clock.fastForward(ms);
  await toast(page, "No connection, so that move was not confirmed.");
  await banner(page).waitFor();
  assert.equal(await page.locator(".piece").count(), 0);
  await checkScreen(page, "phone-en-offline");

  await room.send(me, "endTurn");
  await room.leaveStray(other, { x: 0.5, y: 0.5 });
  await room.send(other, "postMessage", 'text: "Are you there?"');
  line.up = true;
  await line.cut();
  await banner(page).waitFor({ state: "detached" });
  await button(page, "Chat, 1 new").waitFor();
  await place(page, await firstPiece(page, "strays"));
  await lockedCount(page, 1);
});

test("an update with an error in one field is kept, and one that is lost to an error is made up for", async () => {
  const { page, room, me, other, prepared: line } = await onMyTurn(game, PHONE, { prepare: tapLine });
  const errors = [{ message: "It failed.", extensions: { code: "INTERNAL" } }];
  line.alter = (message) =>
    message.type === "next" ? { ...message, payload: { ...message.payload, errors } } : message;
  await room.send(me, "endTurn");
  await page.getByRole("heading", { name: "Bo's turn" }).waitFor();

  let lost = false;
  line.alter = (message) => {
    lost ||= Boolean(message.payload?.data?.boardUpdated);
    if (message.type === "connection_ack") line.alter = (same) => same;
    return message.payload?.data?.boardUpdated ? { ...message, payload: { data: null, errors } } : message;
  };
  await room.leaveStray(other, { x: 0.5, y: 0.5 });
  await page.locator('.piece[data-state="STRAY"]').waitFor();
  assert(lost);
});

test("a turn goes on after the server restarts in the middle of it", async () => {
  const { page } = await onMyTurn(game, PHONE);
  page.expectedErrors.push(/WebSocket connection/);
  const slot = await firstPiece(page);
  await slot.tap();
  await page.locator(".piece.picked").waitFor();
  await Promise.all([toast(page, "Connected again"), game.server.restart()]);
  await place(page, slot);
});

test("clocks count from the server's time on a phone that is hours wrong", async () => {
  const prepare = (page) => page.clock.setSystemTime(Date.now() + 3 * 3600_000);
  const { page, room } = await onMyTurn(game, PHONE, { prepare });
  assert((await page.evaluate(() => Date.now())) > Date.now() + 3600_000);
  await page.locator(".clock.running b", { hasText: /^29[0-8]$|^2[0-8]\d$/ }).waitFor();
  await assertClockIsTheServers(page, room);
});
