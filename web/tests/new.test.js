// From New to the first move: the picker, the choice of game, a gift, Next and Again, and the lobby.

import assert from "node:assert/strict";
import { test } from "node:test";
import { albumPicture, makeAlbum } from "./support/album.js";
import { checkScreen, countScreen, DESKTOP, PHONE, signInAs, useGame } from "./support/browser.js";
import { arrival, makeJigsaw } from "./support/jigsaw.js";
import { button, dialog, makeRoom, openSettings, picture, toast } from "./support/party.js";
import { assertShows, watchUploads } from "./support/photo.js";
import { readGame, status } from "./support/solo.js";

const game = useGame();

const photoButton = (page, n) => page.getByRole("button", { name: new RegExp(`^(Photo|사진) ${n}(,|$)`) });
const gameButton = (page, name) => dialog(page).getByRole("button", { name });

/** Ann, with an album of two photos, 640 and 800 px wide, in that order. */
async function annWithAlbum(ann) {
  ann ??= await game.server.guest("Ann");
  const album = await makeAlbum(game.server, ann);
  const photos = [
    await album.add(ann, { caption: "At the lake", takenOn: "2021-05-04" }),
    await album.add(ann, { file: albumPicture(1, 800, 600), takenOn: "2019-01-02" }),
  ];
  return { ann, album, photos };
}

test("New leads from an album's photo to each game, and the pile takes one too, with no upload", async () => {
  const { ann, photos } = await annWithAlbum();
  const page = await game.open(PHONE);
  const sentBytes = await watchUploads(page);
  await signInAs(page, ann, "/new");
  await button(page, "Photo 1, At the lake, May 4, 2021").waitFor();
  await checkScreen(page, "phone-en-new");
  await photoButton(page, 1).tap();
  await dialog(page).waitFor();
  assert.deepEqual(await dialog(page).locator("button b").allTextContents(), ["Jigsaw", "Party game", "Solo puzzle"]);
  await checkScreen(page, "phone-en-choose-game");
  await gameButton(page, "Jigsaw").tap();
  await button(page, "Start the jigsaw").tap();
  assert.equal((await arrival(page, "albumPhoto { id }")).albumPhoto.id, photos[0].id);

  await page.goBack();
  await photoButton(page, 2).tap();
  await gameButton(page, "Solo puzzle").tap();
  await status(page, "WAITING");
  assert.equal((await readGame(page)).photo.width, 800);
  await button(page, "Photo").tap();
  assert.equal(await button(dialog(page), "Turn or crop").count(), 0);
  await page.getByLabel("Choose a photo").tap();
  await photoButton(page, 1).tap();
  await page.getByRole("dialog", { name: "Another photo" }).waitFor({ state: "detached" });
  assert.equal((await readGame(page)).photo.width, 640);

  await page.goBack();
  await photoButton(page, 2).tap();
  await gameButton(page, "Party game").tap();
  await page.getByText("Only you see it before the round.").waitFor();
  await page.waitForFunction(() => document.querySelector(".felt img").naturalWidth === 800);
  assert.equal(await button(page, "Turn or crop").count(), 0);
  await openSettings(page);
  await button(dialog(page), "Bring a photo").tap();
  await page.getByLabel("Add photos").tap();
  await photoButton(page, 1).tap();
  await page.getByText("In the pile: 1. Yours: 1.").waitFor();
  assert.deepEqual(await sentBytes(), []);
});

test("with no album, New takes a file to any game, and asks before it replaces a half-done solo puzzle", async () => {
  const ann = await game.server.guest("Ann");
  const { startSolo } = await ann.graphql("mutation { startSolo(rows: 2, columns: 4) { game { id tiles { id } } } }");
  const { id, tiles } = startSolo.game;
  await ann.graphql(`mutation { placeTile(gameId: "${id}", tileId: "${tiles[0].id}", cell: 0) { __typename } }`);
  const page = await game.open(PHONE);
  await signInAs(page, ann, "/new");
  const start = async (name) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByLabel("Choose a photo").tap()]);
    await chooser.setFiles(picture(600, 400));
    await gameButton(page, name).tap();
  };
  await start("Solo puzzle");
  await button(page.getByRole("dialog", { name: "Give up this puzzle?" }), "Yes").tap();
  await status(page, "WAITING");
  const { rows, columns, photo } = await readGame(page);
  assert.deepEqual([rows, columns, photo.width], [2, 4, 600]);

  await page.goBack();
  await start("Party game");
  await page.waitForFunction(() => document.querySelector('.felt img[src*="/images/"]')?.naturalWidth === 600);
  await page.goBack();
  await start("Jigsaw");
  await button(page, "Start the jigsaw").tap();
  await assertShows(page, (await arrival(page)).photo.url, [0, 0, 1, 1]);
});

test("the picker pages a large album, drops images that are far away, jumps to a year, and outlasts a failure", async () => {
  const { ann } = await annWithAlbum();
  const large = await makeAlbum(game.server, ann, { title: "Old prints" });
  await large.fill(ann, 61, (n) => ({ file: albumPicture(n, 32, 24), takenOn: `${2020 - (n >> 4)}-06-01` }));
  const page = await game.open(PHONE);
  page.expectedErrors.push(/ERR_FAILED/);
  await signInAs(page, ann, "/new");
  await page.getByLabel("Album").selectOption("Old prints");
  await page.getByLabel("Year").waitFor();
  await photoButton(page, 30).waitFor();
  assert.equal(await page.locator(".picker-photo").count(), 30);

  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await photoButton(page, 30).scrollIntoViewIfNeeded();
  await page.getByText("No connection.").waitFor();
  await button(page, "Try again").tap();
  await photoButton(page, 60).scrollIntoViewIfNeeded();
  await photoButton(page, 61).waitFor();
  await photoButton(page, 1).locator("img").waitFor({ state: "detached" });

  await page.reload();
  await page.getByLabel("Year").selectOption("2017");
  await button(page, "Photo 1, June 1, 2017").waitFor();
  assert.equal(await page.locator(".picker-photo").count(), 13);
});

test("a gift's note outlasts its length, a lost connection and a reload, and its maker is led to send it", async () => {
  const { ann, album, photos } = await annWithAlbum();
  const nana = await game.server.guest("할머니");
  await album.join(nana);
  const page = await game.open({ ...PHONE, locale: "ko-KR" });
  page.expectedErrors.push(/ERR_FAILED/);
  await signInAs(page, ann);
  await page.goto(`/new-jigsaw?photo=${photos[0].id}`);
  const field = page.getByLabel("다 맞추면 열리는 편지");
  await button(page, "선물로 만들기").tap();
  await field.fill("🎂".repeat(502));
  await page.getByLabel("깜짝 퍼즐").check();
  await button(page, "완료").tap();
  await button(page, "선물 포장하기").tap();
  await page.getByText("2자를 줄여 주세요").waitFor();
  const note = "생신 축하드려요!\n<b>사랑해요</b>";
  await field.fill(note);
  await checkScreen(page, "phone-ko-gift");
  await button(page, "완료").tap();
  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await button(page, "선물 포장하기").tap();
  await toast(page, "연결이 안 돼요");
  await page.reload();
  await button(page, "선물 포장하기").tap();

  await page.getByRole("heading", { name: "선물이 준비됐어요" }).waitFor();
  await checkScreen(page, "phone-ko-gift-ready");
  await button(page, "가족에게 보내기").tap();
  await button(dialog(page).locator("li", { hasText: "할머니" }), "초대").tap();
  await button(page.getByRole("dialog", { name: "할머니 님을 초대할까요?" }), "초대").tap();
  await button(page, "다시 초대").waitFor();
  await button(page, "닫기").tap();
  const link = await page.getByLabel("선물 링크").inputValue();
  await page.getByRole("link", { name: "퍼즐 보기" }).tap();
  const made = await arrival(page, "note mystery joinUrl invitations { invitee { id } }");
  assert.deepEqual(
    [made.title, made.note, made.mystery, made.joinUrl, made.invitations],
    ["Ann 님의 선물", note, true, link, [{ invitee: { id: nana.id } }]],
  );
});

test("Next is a photo and Start, with the same people and size; Again is one's own copy; a stranger gets neither", async () => {
  const last = await makeJigsaw(game.server, ["Ann", "Bo", "Cy"], { pieces: 24, photo: picture(900, 600) });
  const { ann } = await annWithAlbum(last.guests[0]);
  const page = await game.open(PHONE);
  await signInAs(page, ann);
  await page.goto(`/new-jigsaw?with=${last.id}`);
  await page.getByText("With Bo, Cy").waitFor();
  await photoButton(page, 2).tap();
  await page.getByText("24 pieces").waitFor();
  await checkScreen(page, "phone-en-next");
  await button(page, "Start the jigsaw").tap();
  const next = await arrival(page, "players { nickname }");
  assert.deepEqual(next.players, [{ nickname: "Ann" }, { nickname: "Bo" }, { nickname: "Cy" }]);
  assert(Math.abs(next.pieceCount - 24) <= 4, `${next.pieceCount} pieces`);

  const bo = await game.open(DESKTOP);
  await signInAs(bo, last.guests[1]);
  await bo.goto(`/new-jigsaw?again=${last.id}`);
  await button(bo, "Fewer pieces").click();
  await button(bo, "Start the jigsaw").click();
  const copy = await arrival(bo, "players { nickname }");
  assert.deepEqual([copy.players, copy.photo.width, copy.pieceCount], [[{ nickname: "Bo" }], 900, 12]);

  for (const way of ["with", "again"]) {
    await page.goto(`/new-jigsaw?${way}=${copy.id}`);
    await page.getByRole("heading", { name: "That puzzle isn't here" }).waitFor();
  }
  await button(page, "A new jigsaw").tap();
  await photoButton(page, 1).waitFor();
});

test("Again cuts a small jigsaw's photo as finely as its album's copy allows", async () => {
  const { ann, album } = await annWithAlbum();
  const { id } = await album.add(ann, { file: albumPicture(2, 2400, 300) });
  const { createJigsaw } = await ann.graphql(
    `mutation { createJigsaw(albumPhotoId: "${id}", pieces: 24) { jigsaw { id photo { width } } } }`,
  );
  assert(createJigsaw.jigsaw.photo.width < 2400);
  const page = await game.open(DESKTOP);
  await signInAs(page, ann);
  await page.goto(`/new-jigsaw?again=${createJigsaw.jigsaw.id}`);
  await page.getByLabel("Number of pieces").press("End");
  await page.getByText("so it gets 500.").waitFor();
  await button(page, "Start the jigsaw").click();
  const { pieceCount } = await arrival(page);
  assert(pieceCount >= 450, `${pieceCount} pieces`);
});

for (const locale of ["en-US", "ko-KR"]) {
  test(`the lobby has at most 50 words and 10 controls, for the host and for a guest (${locale})`, async () => {
    const room = await makeRoom(game.server, ["Grandma", "Minji", "Dad", "Joon"], { start: false });
    for (const guest of room.guests.slice(0, 2)) {
      const page = await room.seat(await game.open({ ...PHONE, locale }), guest);
      for (const { viewport } of [PHONE, DESKTOP]) {
        await page.setViewportSize(viewport);
        await page.locator(".chat-card").waitFor({ state: viewport === PHONE.viewport ? "detached" : "visible" });
        const { words, controls } = await countScreen(page);
        assert(words <= 50 && controls <= 10, `${guest.nickname} has ${words} words and ${controls} controls`);
      }
    }
  });
}
