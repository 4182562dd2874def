import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { makeAlbum } from "./support/album.js";
import { checkScreen, DESKTOP, PHONE, signInAs, useGame } from "./support/browser.js";
import { finishJigsaw, makeGift } from "./support/gift.js";
import { coloursAt } from "./support/jigsaw.js";
import { button, dialog, link, onMyTurn } from "./support/party.js";
import { recordLettering } from "./support/photo.js";

const game = useGame("--no-rate-limit");

const { JOGAK_SHOTS, JOGAK_TEST_PHOTOS } = process.env;
/** Screenshots get a real photo. */
const photoFile = (name) =>
  JOGAK_SHOTS && JOGAK_TEST_PHOTOS ? { name, buffer: readFileSync(join(JOGAK_TEST_PHOTOS, name)) } : undefined;
const playersOf = async (guest, page) => {
  await page.waitForURL(/\/jigsaw\//);
  const id = new URL(page.url()).pathname.split("/").pop();
  return (await guest.graphql(`{ jigsaw(id: "${id}") { players { nickname } } }`)).jigsaw.players.map(
    (p) => p.nickname,
  );
};

for (const language of ["en", "ko"]) {
  const say = (english, korean) => (language === "ko" ? korean : english);
  const phone = () => game.open({ ...PHONE, locale: say("en-US", "ko-KR") });
  const check = (page, name) => checkScreen(page, `phone-${language}-${name}`);

  test(`a gift keeps its picture and note for the finish, which leads to the next in 3 taps (${language})`, async () => {
    const names = say(["Mina", "Grandma"], ["민아", "할머니"]);
    const [mina, gran] = await Promise.all(names.map((name) => game.server.guest(name)));
    const album = await makeAlbum(game.server, mina, { members: [gran] });
    const caption = say("Our first trip together", "처음 함께 간 여행");
    const photo = await album.add(mina, {
      file: photoFile(say("gps_nikon.jpg", "pixel_ultrahdr.jpg")),
      caption,
      takenOn: "2019-05-04",
    });
    const note = say(
      "Happy birthday, <b>Grandma</b>!\nSee you on Sunday.",
      "할머니, 생신 축하드려요!\n일요일에 뵈러 갈게요.",
    );
    const gift = await makeGift(mina, [gran], { albumPhotoId: photo.id, note, mystery: true });

    const page = await phone();
    await signInAs(page, gran, `/jigsaw/${gift.id}`);
    await page.getByText(say("Finish it for the picture and a note.", "다 맞추면 사진과 편지가 열려요.")).waitFor();
    assert.equal(await page.locator("#screen img").count(), 0);
    assert.equal(await button(page, say("Picture", "그림")).count(), 0);
    await check(page, "gift-table");
    await page.locator(".jigsaw-faces").tap();
    await dialog(page).getByText(say("A gift from Mina", "민아 님의 선물")).waitFor();
    assert.deepEqual(await dialog(page).locator(".contributions b").allTextContents(), [names[1]]);

    await finishJigsaw(gran, gift.id);
    assert.equal(await page.locator(".jigsaw-note p").innerText(), note);
    assert.deepEqual(await page.locator("figcaption > *").allTextContents(), [
      caption,
      say("May 4, 2019", "2019년 5월 4일"),
    ]);
    await check(page, "gift-finish");
    const next = link(page, say("Next puzzle", "다음 퍼즐"));
    const { y, height } = await next.boundingBox();
    assert(y + height <= PHONE.viewport.height, "Next needs no scrolling");

    await next.tap();
    await page.locator("button:has(img)").first().tap();
    await button(page, say("Start the jigsaw", "직소 시작하기")).tap();
    assert.deepEqual(await playersOf(gran, page), [names[1], names[0]]);
  });

  test(`a day's finish has its date in words, and leads to the calendar (${language})`, async () => {
    const mina = await game.server.guest("Mina");
    const album = await makeAlbum(game.server, mina);
    await album.add(mina, { file: photoFile(say("iphone13promax.heic", "samsung_j3.jpg")) });
    const { playToday } = await mina.graphql(
      `mutation { playToday(albumId: "${album.id}", pieces: 6) { jigsaw { id dailyDate } } }`,
    );
    const { id, dailyDate } = playToday.jigsaw;
    await finishJigsaw(mina, id);
    const page = await phone();
    await signInAs(page, mina, `/jigsaw/${id}`);
    const day = new Date(dailyDate).toLocaleDateString(language, { month: "short", day: "numeric", timeZone: "UTC" });
    await page.getByRole("heading", { name: say(`${day} puzzle`, `${day}의 퍼즐`) }).waitFor();
    const calendar = link(page, say("Who else has done it?", "또 누가 맞췄을까요?"));
    assert.equal(await calendar.getAttribute("href"), `/days/${album.id}`);
    await check(page, "daily-finish");

    await page.evaluate(recordLettering);
    await page.locator("summary").tap();
    await button(page, say("Download", "내려받기")).tap();
    await dialog(page).getByRole("img").waitFor();
    assert.equal(await page.evaluate(() => window.lettered[0]), say(`${day} puzzle`, `${day}의 퍼즐`));
  });
}

test("a mystery has no faint picture or TV picture, and its maker has the lid and her note", async () => {
  const [mina, gran] = [await game.server.guest("Mina"), await game.server.guest("Grandma")];
  const gift = await makeGift(mina, [gran], { note: "For you", mystery: true });
  const frameOf = async (guest) => {
    const page = await game.open(DESKTOP);
    await page.addInitScript(() => localStorage.setItem("jogak.jigsaws", '[{"lid":true,"ghost":true}]'));
    await signInAs(page, guest, `/jigsaw/${gift.id}`);
    const [sky, ground] = await coloursAt(
      page,
      [0.1, 0.9].map((down) => ({ x: gift.photo.width / 2, y: gift.photo.height * down })),
    );
    return { page, faint: sky.some((value, channel) => Math.abs(value - ground[channel]) > 12) };
  };
  const [makers, hers] = [await frameOf(mina), await frameOf(gran)];
  assert.deepEqual([makers.faint, hers.faint], [true, false]);
  assert.deepEqual(
    [await makers.page.locator(".jigsaw-lid").count(), await hers.page.locator(".jigsaw-lid").count()],
    [1, 0],
  );
  await button(makers.page, "My note").click();
  await dialog(makers.page).getByText("For you").waitFor();
  await checkScreen(makers.page, "gift-maker");

  const { createWatchLink } = await mina.graphql(
    `mutation { createWatchLink(roomId: "${gift.id}") { jigsaw { watchLink { url } } } }`,
  );
  const tv = await game.open(DESKTOP);
  await tv.goto(new URL(createWatchLink.jigsaw.watchLink.url).pathname);
  await tv.getByText("A gift from Mina").waitFor();
  assert.equal(await tv.locator("main img").count(), 0);

  await finishJigsaw(gran, gift.id);
  await tv.locator(".watch-finish", { hasText: "A gift from Mina" }).waitFor();
  assert.equal(await tv.getByText("For you").count(), 0);
  await hers.page.locator("summary").click();
  await link(hers.page, "Make an album").waitFor();
  await checkScreen(hers.page, "gift-finish");
  await link(hers.page, "Another size").click();
  await button(hers.page, "Start the jigsaw").click();
  assert.deepEqual(await playersOf(gran, hers.page), ["Grandma"]);
});

test("a party game's finish leads to a jigsaw with the same people", async () => {
  const { page, room, me } = await onMyTurn(game, PHONE, { settings: "piecesPerPlayer: 3" });
  await room.solve(page);
  await link(page, "A jigsaw with the same people").tap();
  await page.getByText("With Bo").waitFor();
  await button(page, "Built-in picture").tap();
  await button(page, "Start the jigsaw").tap();
  assert.deepEqual(await playersOf(me, page), ["Ann", "Bo"]);
});
