import assert from "node:assert/strict";
import { test } from "node:test";
import { timePlayed } from "../static/games/jigsaw/state/time.js";
import { inDigits } from "../static/ui/duration.js";
import { checkScreen, PHONE, signInAs, useGame } from "./support/browser.js";
import { finishJigsaw } from "./support/gift.js";
import { makeJigsaw, viewOf } from "./support/jigsaw.js";
import { button, dialog, link, picture } from "./support/party.js";

const game = useGame("--no-rate-limit");

test("the clock counts a gap of 5 minutes, and none of a longer one", () => {
  const table = { playedMs: 7000, droppedAt: "2027-05-04T10:00:00Z" };
  const after = (ms) => timePlayed(table, Date.parse(table.droppedAt) + ms);
  assert.deepEqual(after(-40), { ms: 7000, running: true });
  assert.deepEqual(after(300_000), { ms: 307_000, running: true });
  assert.deepEqual(after(300_001), { ms: 7000, running: false });
});

test("the clock runs on through an outage for as long as moves are made", () => {
  const table = { playedMs: 7000, droppedAt: "2027-05-04T10:00:00Z" };
  const tenMinutesOn = (...ages) => timePlayed(table, Date.parse(table.droppedAt) + 600_000, ages);
  assert.deepEqual(tenMinutesOn(400_000, 200_000), { ms: 607_000, running: true });
  assert.deepEqual(tenMinutesOn(400_000), { ms: 207_000, running: false });
  assert.deepEqual(tenMinutesOn(1000), { ms: 8000, running: true });
});

/** How many frames the page asks for while the clock's digits change twice. */
async function framesInTwoTicks(page) {
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (draw) => {
      window.frameCount++;
      return request(draw);
    };
  });
  const changed = (before) => document.querySelector(".jigsaw-clock").textContent !== before;
  for (let tick = 0; tick < 2; tick++) {
    await page.waitForFunction(changed, await page.getByRole("timer").textContent(), { polling: 100 });
  }
  return page.evaluate(() => window.frameCount);
}

test("the clock is off until it is asked for, and a time done alone is the best for the next jigsaw", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Mina"], { pieces: 50, photo: picture() });
  const [mina] = jigsaw.guests;
  const page = await game.open(PHONE);
  const clock = page.getByRole("timer");
  await signInAs(page, mina, `/jigsaw/${jigsaw.id}`);
  await button(page, "More").tap();
  assert.equal(await page.locator(".jigsaw-clock").count(), 0);
  await dialog(page).getByLabel("Show a clock").check();
  await page.keyboard.press("Escape");
  await viewOf(page);
  assert.equal(await framesInTwoTicks(page), 0);

  await finishJigsaw(mina, jigsaw.id);
  const seconds = Math.round((await jigsaw.read("playedMs")).playedMs / 1000);
  await button(page, "Your best time for this size!").waitFor();
  await checkScreen(page, "jigsaw-new-best");

  const best = `Your best: ${inDigits(seconds)}`;
  await link(page, "Again").tap();
  await page.locator(".piece-count", { hasText: best }).waitFor();
  await button(page, "Start the jigsaw").tap();
  await clock.getByText(best).waitFor();
  await checkScreen(page, "jigsaw-clock");

  await page.goto(`/jigsaw/${jigsaw.id}`);
  await button(page, "Your best time for this size!").tap();
  assert.deepEqual(await dialog(page).getByRole("listitem").allTextContents(), [`50 pieces ${inDigits(seconds)}`]);
  await button(page, "Clear all").tap();
  await button(dialog(page), "Clear all").tap();
  await page.locator(".jigsaw-best").waitFor({ state: "detached" });
  assert.deepEqual(await mina.graphql("{ jigsawBestTimes { size } }"), { jigsawBestTimes: [] });
});
