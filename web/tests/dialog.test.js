// What dialogs do on a phone that is on its side, and at a tap outside them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeAlbum } from "./support/album.js";
import { checkScreen, PHONE, pointerOf, signInAs, useGame } from "./support/browser.js";
import { button, dialog, picture } from "./support/party.js";
import { chooseFile } from "./support/photo.js";

const game = useGame();

async function assertInView(page, ...names) {
  const isInView = (control) =>
    control.getBoundingClientRect().bottom <= control.closest("dialog").getBoundingClientRect().bottom;
  for (const name of names) {
    assert(await dialog(page).getByRole("button", { name }).evaluate(isInView), `${name} is below the fold`);
  }
}

/** Resolves to whether the tap closed a dialog. */
async function tapOutside(page) {
  const before = await page.locator("dialog").count();
  await dialog(page).evaluate((modal) => {
    window.tapped = new Promise((heard) => modal.addEventListener("click", heard, { once: true }));
  });
  await (await pointerOf(page)).tap({ x: 2, y: 180 });
  await page.evaluate(() => window.tapped.then(() => {}));
  return (await page.locator("dialog").count()) < before;
}

test("at 640×360 a dialog's main buttons are in view, and a tap outside closes it only if nothing is lost", async () => {
  const page = await game.open({ ...PHONE, viewport: { width: 640, height: 360 } });
  const mina = await game.server.guest("Mina");
  const album = await makeAlbum(game.server, mina);
  await album.add(mina);
  await signInAs(page, mina, "/new");
  await chooseFile(page, picture(400, 300));
  await assertInView(page, /Jigsaw/, /Party/, /Solo/);
  assert.equal(await tapOutside(page), false, "a chosen photo");

  await dialog(page)
    .getByRole("button", { name: /Jigsaw/ })
    .tap();
  await button(page, "Turn or crop").tap();
  await assertInView(page, "Turn left", "Turn right", "Reset", "Done");
  await button(page, "Turn right").tap();
  assert.equal(await tapOutside(page), false, "a turn");
  await checkScreen(page, "sideways-en-crop");
  await button(page, "Done").tap();

  await button(page, "Make it a gift").tap();
  // Text twice as large fits in no layout.
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await assertInView(page, "Done");
  assert.equal(await tapOutside(page), true, "nothing typed");

  await page.goto(`/albums/${album.id}`);
  await page.locator("button img").tap();
  await button(page, "Caption and date").tap();
  await assertInView(page, "Save");
  await dialog(page).getByLabel("Caption").fill("At the harbour");
  assert.equal(await tapOutside(page), false, "a caption");
});
