// Browsers that darken pages by themselves, and give a page no way to opt out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, settled, useGame } from "./support/browser.js";
import { button, onMyTurn } from "./support/party.js";
import { faintTexts, forceDark, luminances } from "./support/pixels.js";

const game = useGame("--no-rate-limit");

test("words stay legible, and a small piece of snow stays white", async () => {
  const nicknames = ["Ann", "Bo", "Cy"];
  const { page, room, me } = await onMyTurn(game, PHONE, { nicknames, settings: "piecesPerPlayer: 10" });
  await forceDark(page);
  const [background] = await luminances(page, [{ x: 0, y: 300, width: 3, height: 3 }]);
  assert(background.greatest < 0.1, "the page is darkened");
  await room.leaveStray(me, { x: 0.5, y: 0.5 });
  await room.passTo(me);
  await page.locator(".play.mine .strays .slot.open").waitFor();
  await settled(page);
  assert.deepEqual(await faintTexts(page), [], "in a round");

  await page.locator(".slot img, .piece img").evaluateAll(async (images) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 60, height: 60 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "#f4f4f4" }).fillRect(0, 0, 60, 60);
    for (const image of images) await Object.assign(image, { src: canvas.toDataURL("image/jpeg") }).decode();
  });
  const middles = await page.locator(".piece img, .strays img").evaluateAll((images) =>
    images.map((image) => {
      const { x, y, width, height } = image.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width: 1, height: 1 };
    }),
  );
  const white = (await luminances(page, middles)).map(({ least }) => least > 0.8);
  assert.deepEqual(white, [true, true]);

  await button(page, "Room menu").tap();
  await page.locator("dialog .avatar").last().scrollIntoViewIfNeeded();
  await settled(page);
  assert.deepEqual(await faintTexts(page), [], "in the menu");
  for (const path of ["/", "/playground"]) {
    await page.goto(path);
    await page.locator("main button, main a").first().waitFor();
    await settled(page);
    assert.deepEqual(await faintTexts(page), [], `at ${path}`);
  }
});
