import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, glimpse, PHONE, useAnimatedGame } from "./support/browser.js";
import { openHomeMenu } from "./support/home.js";
import {
  button,
  dialog,
  dragTo,
  firstPiece,
  lockedCount,
  openSettings,
  openWaysIn,
  picture,
  place,
  study,
} from "./support/party.js";
import { until } from "./support/wait.js";

const game = useAnimatedGame();

function whoseTurn(pages) {
  return until(async () => {
    for (const page of pages) if (await page.locator(".play.mine").count()) return page;
  }, "somebody's turn");
}

const everyone = (pages, look) => Promise.all(pages.map(look));

test("three browsers play from sign-up to a rematch", { timeout: 600_000 }, async () => {
  const host = await game.open(DESKTOP);
  const phone = await game.open({ ...PHONE, locale: "ko-KR" });
  const third = await game.open({ viewport: { width: 820, height: 1000 } });
  const pages = [host, phone, third];
  const names = new Map([
    [host, "Dad"],
    [phone, "할머니"],
    [third, "Minji"],
  ]);

  await host.goto("/");
  await host.getByLabel("What shall we call you?").fill("Dad");
  await host.keyboard.press("Enter");
  // The signed-out page has the same button and code field, so each player waits for it to be replaced.
  await host.getByRole("heading", { name: "Hello, Dad!" }).waitFor();
  await button(host, "Make a room").click();
  await host.getByLabel("Choose a photo").setInputFiles(picture());
  await openSettings(host);
  await host.getByRole("group", { name: "Pieces each" }).getByLabel("3").check();
  await host.getByLabel("Seconds on each clock").fill("300");
  await button(host, "Close").click();

  await openWaysIn(host);
  await phone.goto(await host.getByLabel("Link to this room").inputValue());
  await phone.getByLabel("뭐라고 불러 드릴까요?").fill("할머니");
  await button(phone, "들어가기").tap();
  await phone.getByText("사진이 준비됐어요").waitFor();
  await phone.getByText("3조각씩 · 300초 · 쉬움").waitFor();
  await openSettings(phone);
  assert.deepEqual(await phone.locator(".facts dd").allTextContents(), ["3", "300", "쉬움"]);

  await third.goto("/");
  await third.getByLabel("What shall we call you?").fill("Minji");
  await button(third, "Start").click();
  await third.getByRole("heading", { name: "Hello, Minji!" }).waitFor();
  await openHomeMenu(third);
  await third.getByLabel("Code or link").fill(` ${(await host.locator(".code").textContent()).toLowerCase()} `);
  await button(third, "Join").click();
  await button(host, "Close").click();
  await host.getByRole("heading", { name: "Players 3/12" }).waitFor();

  await openSettings(host);
  await button(host, "Cut").click();
  await phone.getByRole("heading", { name: "싹둑! 9조각이 됐어요" }).waitFor();
  await button(host, "Deal").click();
  await everyone(pages, (page) => page.locator(".fan img").nth(2).waitFor());
  await button(host, "Draw the order").click();
  await glimpse(third, ".drawn", "The order is drawn");

  // The first player misses, while the others watch the piece travel.
  const unlucky = await whoseTurn(pages);
  const watchers = pages.filter((page) => page !== unlucky);
  const missed = await firstPiece(unlucky);
  const wrong = { x: (await study(missed)).x < 0.5 ? 0.8 : 0.2, y: 0.5 };
  const finger = await dragTo(unlucky, missed, wrong);
  const isAt = (x) => {
    const piece = document.querySelector('.piece[data-state="REVEALED"]');
    return piece && Math.abs(Number.parseFloat(piece.style.left) - x * 100) < 1;
  };
  await everyone(watchers, (page) => page.waitForFunction(isAt, wrong.x));
  await finger.up();
  await unlucky.locator(".prompt", { hasText: /Not yet|아직이에요/ }).waitFor();
  await unlucky.locator("button.end").click();
  await everyone(pages, (page) => page.locator(".strays .slot").waitFor());
  await unlucky.locator(".play:not(.mine)").waitFor();

  // The second scores that stray as well as a piece of their own.
  const lucky = await whoseTurn(pages);
  await place(lucky, await firstPiece(lucky, "strays"));
  let last;
  for (let locked = 2; locked <= 9; locked++) {
    last = await whoseTurn(pages);
    await place(last, await firstPiece(last));
    if (locked === 9) break;
    await everyone(pages, (page) => lockedCount(page, locked));
    await last.locator(".play:not(.mine)").waitFor();
  }

  await everyone(pages, (page) => page.locator(".ranks").waitFor());
  const middle = watchers.find((page) => page !== lucky);
  const order = [lucky, middle, unlucky].map((page) => names.get(page));
  assert.deepEqual(await host.locator(".ranks .clip").allTextContents(), order);
  assert.deepEqual(await phone.locator(".ranks .points").allTextContents(), ["4점", "3점", "2점"]);
  assert.equal(await third.locator(".finisher").textContent(), `${names.get(last)} placed the last piece!`);

  await button(phone, "서버 30일 보관").tap();
  await phone.getByRole("link", { name: "보관한 그림 보기" }).waitFor();
  await button(phone, "내려받기").tap();
  const [download] = await Promise.all([phone.waitForEvent("download"), button(phone, "파일로 저장").tap()]);
  assert.equal(readFileSync(await download.path()).toString("hex", 0, 2), "ffd8");

  await host.getByLabel("Hard").check();
  await button(host, "Rematch").click();
  for (const page of pages) {
    await page.locator(".hand .slot").nth(2).waitFor();
    await lockedCount(page, 0);
    assert.deepEqual(await page.locator(".score").allTextContents(), ["0", "0", "0"]);
    assert.equal(await page.locator(".thumbnail, .look").count(), 0);
  }
  await button(third, "Room menu").click();
  await button(third, "Last 5 rounds").click();
  await third.getByRole("heading", { name: "Round 1 Complete" }).waitFor();
  assert.deepEqual(await dialog(third).locator(".ranks .clip").allTextContents(), order);
});
