// With the connection down, no screen says that a clock stands still while the server's may be running.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, DESKTOP, PHONE, useGame } from "./support/browser.js";
import { button, dialog, heading, makeRoom, online, toast } from "./support/party.js";
import { startProxy } from "./support/proxy.js";
import { playing, secondsShown, status } from "./support/solo.js";
import { until } from "./support/wait.js";

const game = useGame();
const LINE_ERRORS = /WebSocket|ERR_/;

async function lineFor(t) {
  const line = await startProxy(game.server);
  t.after(line.stop);
  return line;
}

/** A phone says when it is back on a network, which spares the wait for the next attempt. */
async function reconnect(line, page) {
  line.mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await online(page);
}

async function soloOn(line, device) {
  const expectErrors = (page) => page.expectedErrors.push(LINE_ERRORS);
  const { page, guest, id } = await playing(game, { ...device, baseURL: line.url }, "limitSeconds: 3600", expectErrors);
  const serverStatus = async () => (await guest.graphql(`{ soloGame(id: "${id}") { status } }`)).soloGame.status;
  const serverSays = (wanted) => until(async () => (await serverStatus()) === wanted, `the game to be ${wanted}`);
  return { page, serverStatus, serverSays };
}

const cover = (page, title) => page.locator(".solo-cover h2").getByText(title, { exact: true }).waitFor();

test("under a solo dialog the clock is said to run until the server has stopped it, and once it may have started", async (t) => {
  const line = await lineFor(t);
  const { page, serverStatus, serverSays } = await soloOn(line, PHONE);

  // The line is dead, and the page does not know yet.
  line.lose("requests");
  await button(page, "Size").tap();
  await dialog(page).waitFor();
  assert.equal(await page.locator(".solo-cover h2").textContent(), "Stopping the clock…");
  line.cut();
  await dialog(page).getByText("No connection. The clock is still running.").waitFor();
  await checkScreen(page, "solo-dialog-offline");
  assert.equal(await serverStatus(), "PLAYING");
  await reconnect(line, page);
  await cover(page, "Paused");
  assert.equal(await serverStatus(), "PAUSED");

  // Closing the dialog starts the server's clock, and the answer is lost.
  const stoppedAt = await secondsShown(page);
  line.lose("answers");
  await page.keyboard.press("Escape");
  await serverSays("PLAYING");
  line.cut();
  await page.getByText("No connection. The clock may be running.").waitFor();
  await cover(page, "Starting the clock…");
  await until(async () => (await secondsShown(page)) < stoppedAt, "the clock to count down");
  await reconnect(line, page);
  await status(page, "PLAYING");
});

test("a solo pause waits for the connection, a resume does not, and leaving says that the clock runs on", async (t) => {
  const line = await lineFor(t);
  const { page, serverStatus } = await soloOn(line, { ...PHONE, locale: "ko-KR" });
  const resume = button(page.getByRole("main"), "계속");

  line.cut();
  await button(page, "멈춤").tap();
  await page.getByRole("main").getByText("시간이 아직 흐르고 있어요.").waitFor();
  await checkScreen(page, "solo-pausing-offline-ko");
  await reconnect(line, page);
  await cover(page, "잠시 멈췄어요");

  // A resume that never arrived leaves the game paused, which the page can say again once it has heard.
  line.lose("requests");
  await resume.tap();
  await cover(page, "시계를 켜는 중…");
  await reconnect(line, page);
  await cover(page, "잠시 멈췄어요");
  assert.equal(await serverStatus(), "PAUSED");

  await resume.tap();
  await status(page, "PLAYING");
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("pauseSolo") ? route.abort() : route.fallback(),
  );
  await page.locator('.bar a[href="/"]').tap();
  await toast(page, "퍼즐을 멈추지 못했어요");
});

test("a player and a TV that are cut off do not call a round paused, since anybody can resume it", async (t) => {
  const line = await lineFor(t);
  const room = await makeRoom(game.server, ["Ann", "Bo"]);
  const [ann, bo] = room.guests;
  await room.send(ann, "createWatchLink");
  await room.send(bo, "pauseRound");
  const [phone, tv] = await Promise.all([PHONE, DESKTOP].map((device) => game.open({ ...device, baseURL: line.url })));
  await room.seat(phone, ann);
  await tv.goto(new URL((await room.read("watchLink { url }")).watchLink.url).pathname);
  for (const page of [phone, tv]) {
    page.expectedErrors.push(LINE_ERRORS);
    await heading(page, "Bo paused the game").waitFor();
  }

  line.cut();
  await room.send(bo, "resumeRound");
  for (const page of [phone, tv]) {
    await page.locator('jogak-connection[data-state="offline"]').waitFor({ state: "attached" });
    assert.doesNotMatch(`${await page.title()} ${await page.locator(".fixed").textContent()}`, /paused/i);
    assert.deepEqual(await page.locator(".clock b").allTextContents(), ["?", "?", "?"]);
    await heading(page, "The game may have gone on").waitFor();
  }
  await checkScreen(phone, "party-paused-offline");
});
