// Reasons to come back: the pile of everybody's photos, running totals, solo with no clock, and best times.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, PHONE, useGame } from "./support/browser.js";
import { button, dialog, makeRoom, picture, toast } from "./support/party.js";
import { placeAll, playing, readGame, solution, status } from "./support/solo.js";

const game = useGame();

/** Each text as a pair of English and Korean. */
const TEXTS = {
  menu: ["Room menu", "방 메뉴"],
  close: ["Close", "닫기"],
  bring: ["Bring a photo", "내 사진 내기"],
  withdrawThird: ["Withdraw your photo 3", "내 사진 3 빼기"],
  counted: ["In the pile: 2. Yours: 0.", "더미에 2장, 그중 내 사진은 0장이에요."],
  pileOfTwo: ["Photo pile (2)", "사진 더미 (2장)"],
  usePile: ["Play from the pile", "더미 사진으로 하기"],
  useOwn: ["Use the room's photo", "방에 있던 사진으로"],
  start: ["Start", "시작하기"],
  broughtBy: ["Bo brought this photo", "Bo 님이 낸 사진이에요"],
  keep: ["Keep for 30 days", "서버 30일 보관"],
  playNext: ["Play the next photo", "다음 사진으로 시작"],
  history: ["Last 5 rounds", "최근 5판 기록"],
  resetTotals: ["Start the totals again", "누적 점수 새로 시작"],
  size: ["Size", "크기"],
  noClock: ["No clock", "없음"],
  begin: ["Start", "시작하기"],
  newBest: ["Your best time for this size!", "이 크기 최고 기록이에요!"],
  best: [/^Your best: \d/, /^내 최고 기록: \d/],
  clear: ["Clear all", "모두 지우기"],
};

for (const [column, locale] of ["en-US", "ko-KR"].entries()) {
  const say = Object.fromEntries(Object.entries(TEXTS).map(([key, pair]) => [key, pair[column]]));
  const device = { ...PHONE, locale };

  test(`photos from the pile are a surprise, are credited, and their rounds add up (${locale})`, async () => {
    const room = await makeRoom(game.server, ["Ann", "Bo"], { start: false, settings: "piecesPerPlayer: 3" });
    const [host, bo] = await Promise.all(room.guests.map(async (guest) => room.seat(await game.open(device), guest)));
    await button(bo, say.bring).click();
    const notes = { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no photo") };
    await dialog(bo)
      .locator("input")
      .setInputFiles([picture(640, 480), notes, picture(600, 480), picture(400, 300)]);
    await toast(bo, "notes.jpg");
    await button(bo, say.withdrawThird).waitFor();
    await checkScreen(bo, `pile-dialog-${locale}`);
    await button(bo, say.withdrawThird).click();

    await button(host, say.pileOfTwo).click();
    await host.getByText(say.counted).waitFor();
    assert.equal(await dialog(host).locator("img").count(), 0);
    await button(host, say.close).click();
    await button(host, say.usePile).click();
    await button(host, say.useOwn).waitFor();
    await checkScreen(host, `pile-lobby-${locale}`);
    await button(host, say.start).click();
    await host.locator(".play").waitFor();
    assert.equal((await room.read("photo { width }")).photo.width, 640);
    await room.solve(host);
    await host.getByText(say.broughtBy).waitFor();
    assert.equal(await host.locator(".totals").count(), 0, "one round has no totals");

    // The bringer's delete takes the keepsake from the host too, who is not offered it again.
    await button(host, say.keep).click();
    const kept = host.locator('a[href^="/keepsake/"]');
    const id = (await kept.getAttribute("href")).split("/")[2];
    await room.guests[1].graphql(`mutation { deleteKeepsake(keepsakeId: "${id}") { userErrors { message } } }`);
    await kept.waitFor({ state: "detached" });
    assert.equal(await button(host, say.keep).count(), 0);

    await button(host, say.playNext).click();
    await host.locator(".play").waitFor();
    await room.solve(host);
    await bo.locator(".totals").waitFor();
    assert.deepEqual(await bo.locator(".totals tbody td:last-child").allTextContents(), ["6", "6"]);
    await checkScreen(bo, `pile-finish-${locale}`);

    await button(host, say.menu).click();
    await button(host, say.history).click();
    await button(host, say.resetTotals).click();
    await host.locator("dialog").last().locator("button.danger").click();
    await bo.locator(".totals").waitFor({ state: "detached" });
  });

  test(`a solo win sets a best time, and a game with no clock sets none (${locale})`, async () => {
    const { page, guest } = await playing(game, device);
    const win = async () => {
      await placeAll(guest, (await readGame(page)).id, await solution(page));
      await status(page, "WON");
    };
    await win();
    await page.getByText(say.newBest).waitFor();
    await checkScreen(page, `solo-best-${locale}`);

    await button(page, say.size).click();
    await page.locator('select[name="limitSeconds"]').selectOption({ label: say.noClock });
    await button(page, say.best).click();
    assert.match(await dialog(page).locator("li").textContent(), /^2 × 2 \d/);
    await button(page, say.clear).click();
    await page.getByRole("dialog").nth(2).locator("button.danger").click();
    await button(page, say.best).waitFor({ state: "detached" });
    await button(dialog(page), say.begin).click();
    await status(page, "WAITING");
    assert.equal(await page.getByRole("timer").count(), 0);
    await checkScreen(page, `solo-no-clock-${locale}`);
    await win();
    assert.equal(await page.locator(".solo-took, .solo-best").count(), 0);
    assert.deepEqual(await guest.graphql("{ bestTimes { rows } }"), { bestTimes: [] });

    await page.goto("/solo");
    await status(page, "WAITING");
    assert.equal(await page.getByRole("timer").count(), 0, "the next game has no clock either");
  });
}
