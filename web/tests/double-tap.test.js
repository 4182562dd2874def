// A tap presses nothing that has only just come under the finger, and quick taps on a steady control all count.

import assert from "node:assert/strict";
import { test } from "node:test";
import { albumPicture, makeAlbum } from "./support/album.js";
import { centreOf, PHONE, pointerOf, settled, signInAs, useGame } from "./support/browser.js";
import { makeGift } from "./support/gift.js";
import { button, dialog, firstPiece, link, makeRoom, myTurn } from "./support/party.js";
import { playing } from "./support/solo.js";

const game = useGame("--no-rate-limit");

/** Runs `work` within one moment of the page's, however slow the machine: the animations that time shields stand still. */
async function inOneMoment(page, work) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.evaluate(() =>
    document
      .querySelector(".shields")
      ?.getAnimations({ subtree: true })
      .forEach((a) => void a.finish()),
  );
  await work();
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

/** Taps a point, and returns the press and the click that reached the page, if any did. */
async function tapAt(page, { x, y }) {
  await page.evaluate(() => {
    window.heard = [];
    window.hear ??= ({ type, target }) => window.heard.push(`${type} on ${target.cloneNode().outerHTML}`);
    for (const type of ["pointerdown", "click"]) document.addEventListener(type, window.hear, true);
  });
  await page.touchscreen.tap(x, y);
  return page.evaluate(() => window.heard);
}

/** Taps a control, and once `changed()` has resolved, the same point again. Nothing may hear the second tap. */
async function doubleTap(control, changed) {
  const page = control.page();
  await control.tap({ trial: true });
  const point = await centreOf(control);
  await inOneMoment(page, async () => {
    await page.touchscreen.tap(point.x, point.y);
    await changed();
    assert.deepEqual(await tapAt(page, point), [], `the second tap on ${control}`);
  });
}

const opened = (page) => () => page.locator("dialog").waitFor();
const closed = (page) => () => page.locator("dialog").waitFor({ state: "detached" });

test("in the lobby, a double tap on Withdraw takes one photo back, and on Add does not start the round", async () => {
  const room = await makeRoom(game.server, ["Ann"], { start: false });
  const page = await room.seat(await game.open(PHONE), room.guests[0]);
  await button(page, "Bring a photo").tap();
  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles([1, 2, 3].map((number) => albumPicture(number)));
  const third = button(page, "Withdraw your photo 3");
  await third.waitFor();
  await dialog(page).locator("input[type=file]").waitFor();
  await doubleTap(button(page, "Withdraw your photo 1"), () => third.waitFor({ state: "detached" }));
  await page.reload();

  await doubleTap(button(page, "Add a computer"), opened(page));
  await doubleTap(button(page, "Add"), () => Promise.all([closed(page)(), button(page, "Start").waitFor()]));
  assert.deepEqual(await room.read("phase pileCount"), { phase: "LOBBY", pileCount: 2 });
});

test("a tap that was studying a piece does not play it when the turn arrives", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"]);
  const [me, other] = room.guests;
  await room.passTo(other);
  const page = await room.seat(await game.open(PHONE), me);
  const slot = await firstPiece(page);
  await slot.tap({ trial: true });
  const point = await centreOf(slot);
  const finger = await pointerOf(page);
  const picked = page.locator('.slot[aria-pressed="true"]');

  await inOneMoment(page, async () => {
    for (let tap = 0; tap < 3; tap++) await tapAt(page, point);
    assert.equal(
      await page.locator(".studied img").evaluate(({ style }) => style.getPropertyValue("--angle")),
      "180deg",
    );
    await finger.down(point);
    await room.send(other, "endTurn");
    await myTurn(page);
    await finger.up();
    assert.equal(await picked.count(), 0, "a tap that began before the turn");
    await tapAt(page, point);
    assert.equal(await picked.count(), 0, "a tap just after it came");
  });
  assert.deepEqual((await room.read("board { id }")).board, []);
  await slot.tap();
  await page.locator(".piece.picked").waitFor();
});

test("in solo, a double tap on No does not press Pause, and the keyboard need not wait", async () => {
  const { page } = await playing(game, PHONE);
  await button(page, "Quit").tap();
  await doubleTap(button(page, "No"), closed(page));
  await inOneMoment(page, async () => {
    await button(page, "Quit").press("Enter");
    await button(page, "No").press("Enter");
    await closed(page)();
  });
});

test("on an album's screens and at a gift's table, a double tap acts once, and each tap on Next counts", async () => {
  const [mina, gran] = [await game.server.guest("Mina"), await game.server.guest("Grandma")];
  const album = await makeAlbum(game.server, mina, { members: [gran] });
  const [photo] = await album.fill(mina, 4, (n) => ({ takenOn: `2020-01-0${9 - n}`, caption: `No. ${n}` }));
  const page = await game.open(PHONE);
  await signInAs(page, mina, `/albums/${album.id}`);
  await doubleTap(page.getByRole("button", { name: /No\. 0/ }), opened(page));
  await settled(page);
  const next = await centreOf(button(page, "Next photo"));
  await inOneMoment(page, async () => {
    for (let tap = 0; tap < 3; tap++) await tapAt(page, next);
    assert.equal(await page.locator(".album-caption").textContent(), "No. 3");
  });
  await button(page, "Remove").tap();
  await doubleTap(button(dialog(page), "Remove"), () => dialog(page).getByText("No. 2").waitFor());

  await page.goto("/");
  await doubleTap(page.locator(".day-link"), () => page.locator(".first-size").waitFor());

  const gift = await makeGift(mina, [], { albumPhotoId: photo.id, note: "Happy birthday" });
  await page.goto(`/jigsaw/${gift.id}`);
  await button(page, "My note").tap();
  await doubleTap(button(dialog(page), "Close"), closed(page));
  await doubleTap(link(page, "Send it"), () => page.locator(".jigsaw-canvas").waitFor({ state: "detached" }));
});
