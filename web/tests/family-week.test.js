// A family's week on two phones, with the server's calendar moved on each night.

import assert from "node:assert/strict";
import { test } from "node:test";
import { albumPicture } from "./support/album.js";
import { checkLargeText, memberOn, PHONE, pointerOf, useGameAt } from "./support/browser.js";
import { arrival, openJigsaw, placeFromDrawer } from "./support/jigsaw.js";
import { button, dialog, heading, link } from "./support/party.js";
import { chooseFile } from "./support/photo.js";

const game = useGameAt("2027-01-01T00:00:00Z");

/** The jigsaw at which a page has arrived. `add(guest, count)` puts the next pieces in through the API. */
async function tableOf(page) {
  const jigsaw = await openJigsaw((await arrival(page)).id, [memberOn(page)]);
  const { pieces } = jigsaw.cut;
  // Edges first, so that the last piece is clear of the window's sides, where a finger would scroll the table.
  const loose = [...pieces.keys()].sort((a, b) => pieces[b].edge - pieces[a].edge);
  const add = (guest, count) => jigsaw.drop(guest, ...loose.splice(0, count).map(jigsaw.home));
  const finish = async () => {
    await add(memberOn(page), loose.length);
    await page.locator(".jigsaw-finished").waitFor();
  };
  return { ...jigsaw, loose, add, finish };
}

for (const [language, year] of [
  ["en", 2027],
  ["ko", 2028],
]) {
  const say = (english, korean) => (language === "ko" ? korean : english);
  const check = (page, name) => checkLargeText(page, `phone-${language}-week-${name}`);
  const [minaName, granName] = say(["Mina", "Grandma"], ["민아", "할머니"]);
  const onDay = (day) => `${year}-${day}`;

  test(`a family's week: an album, three days' puzzles, a gift, news and the next puzzle (${language})`, async () => {
    const phone = async () => {
      const page = await game.open({ ...PHONE, locale: say("en-US", "ko-KR"), timezoneId: "Asia/Seoul" });
      page.pointer = await pointerOf(page);
      return page;
    };
    const [mina, gran] = [await phone(), await phone()];
    /** In Seoul it is then 8 o'clock, and in UTC still the day before. */
    const morningOf = async (day, asleep = [mina, gran]) => {
      for (const page of asleep) await page.goto("about:blank");
      await game.server.restart(`${onDay(day)}T08:00:00+09:00`);
    };
    const isDaily = async (page, day) => {
      const { dailyDate, pieceCount, albumPhoto } = await arrival(page, "dailyDate albumPhoto { id }");
      assert.equal(dailyDate, onDay(day));
      return { pieceCount, photo: albumPhoto.id };
    };
    const nameField = say("What shall we call you?", "뭐라고 불러 드릴까요?");

    // The first day. Mina makes an album, and its link takes Grandma to a puzzle.
    await morningOf("04-28");
    await mina.goto("/");
    await mina.getByLabel(nameField).fill(minaName);
    await button(mina, say("Start", "시작하기")).tap();
    await button(mina, say("Menu", "메뉴")).tap();
    await link(mina, say("Albums", "앨범")).tap();
    await button(mina, say("New album", "새 앨범")).tap();
    await button(mina, say("Make the album", "앨범 만들기")).tap();
    await mina.waitForURL(/\/albums\/./);
    const albumPage = mina.url();
    await chooseFile(mina, [albumPicture(0x0f0f), albumPicture(0x3333)]);
    await mina.getByRole("region").getByText(say("2 photos added.", "사진 2장을 넣었어요.")).waitFor();
    await button(mina, say("Invite family", "가족 초대하기")).first().tap();
    await gran.goto(await mina.getByLabel(say("The album's link", "앨범 링크"), { exact: true }).inputValue());
    await gran.getByLabel(nameField).fill(granName);
    await gran.getByRole("radio", { name: /^50\D/ }).tap();
    await check(gran, "album-link");
    await button(gran, say("Do today's puzzle", "오늘의 퍼즐 맞추기")).tap();
    const first = await isDaily(gran, "04-28");
    const firstTable = await tableOf(gran);
    await firstTable.add(memberOn(gran), firstTable.loose.length - 1);
    await gran.locator(`[data-piece="${firstTable.loose[0]}"]`).waitFor();
    await gran.locator("[data-piece]").nth(1).waitFor({ state: "detached" });
    await button(gran, say("Picture", "그림")).tap();
    await placeFromDrawer(gran, firstTable, firstTable.loose[0]);
    await link(gran, say("Who else has done it?", "또 누가 맞췄을까요?")).tap();
    await gran.locator(".finishers").getByText(granName).waitFor();
    await link(gran, say("Album", "앨범")).tap();
    await chooseFile(gran, [albumPicture(0x5555), albumPicture(0x3333)]);
    await gran.getByRole("region").getByText(say("1 was already here.", "1장은 이미 있어요.")).waitFor();

    // The second. Grandma's home screen opens her size, and Mina, who sees her finish, is asked for hers.
    await morningOf("04-29");
    await mina.goto("/");
    await link(mina, say("Earlier days", "지난 퍼즐")).waitFor();
    await gran.goto("/today");
    const second = await isDaily(gran, "04-29");
    await (await tableOf(gran)).finish();
    await mina.locator(".day-link").tap();
    await button(mina, say("Start", "시작하기")).tap();
    assert.deepEqual(await isDaily(mina, "04-29"), { pieceCount: 24, photo: second.photo });
    await mina.goBack();
    await link(mina, say("Done by Grandma", "할머니 완성")).waitFor();

    // The third. Nobody plays, and Mina adds a scan of an old print, the only photo still to have its day.
    await morningOf("04-30");
    await mina.goto(albumPage);
    // A cell is a button only once its photo has been read.
    const cells = mina.locator("button.album-cell");
    await cells.first().waitFor();
    const caption = say("Our first trip", "처음 함께 간 여행");
    const known = await memberOn(mina).graphql("{ albums { today { date } photos { nodes { id } } } }");
    assert.equal(known.albums[0].photos.nodes.length, 3);
    await chooseFile(mina, albumPicture(0x6996));
    await mina.getByRole("region").getByText(say("1 photo added.", "사진 1장을 넣었어요.")).waitFor();
    await cells.nth(3).waitFor();
    const { albums } = await memberOn(mina).graphql("{ albums { photos { nodes { id } } } }");
    const isNew = ({ id }) => !known.albums[0].photos.nodes.some((old) => old.id === id);
    await cells.nth(albums[0].photos.nodes.findIndex(isNew)).tap();
    await button(mina, say("Caption and date", "설명과 날짜")).tap();
    await mina.getByLabel(say("Caption", "설명"), { exact: true }).fill(caption);
    await mina.getByLabel(say("Day taken", "찍은 날")).fill(`${year - 5}-05-01`);
    await button(mina, say("Save", "저장")).tap();
    await button(mina, say("Save", "저장")).waitFor({ state: "detached" });

    // The fourth. A first screen that was left open overnight turns to the new day.
    await gran.goto("/");
    await gran.locator(".day-link").waitFor();
    gran.expectedErrors.push(/WebSocket|ERR_CONNECTION_REFUSED/);
    await morningOf("05-01", [mina]);
    await gran.getByText(say("Five years ago today", "5년 전 오늘")).tap();
    const third = await isDaily(gran, "05-01");
    await (await tableOf(gran)).finish();
    await gran.locator("figcaption").getByText(caption).waitFor();
    assert.deepEqual(
      [first, second, third].map(({ pieceCount }) => pieceCount),
      [49, 49, 49],
    );
    assert.equal(new Set([first, second, third].map(({ photo }) => photo)).size, 3);

    // The fifth. Mina wraps a gift, of which Grandma is shown no picture.
    await morningOf("05-02");
    const note = say("Happy birthday!", "생신 축하드려요!");
    await mina.goto("/");
    await link(mina, say("New", "새 퍼즐")).tap();
    await mina.locator(".picker-photo").first().tap();
    await mina.locator(".game-choice").first().tap();
    await button(mina, say("Make it a gift", "선물로 만들기")).tap();
    await mina.getByLabel(say("A note, to read at the finish", "다 맞추면 열리는 편지")).fill(note);
    await mina.getByLabel(say("A mystery", "깜짝 퍼즐")).check();
    await button(mina, say("Done", "완료")).tap();
    await button(mina, say("Wrap the gift", "선물 포장하기")).tap();
    await button(mina, say("Invite family", "가족에게 보내기")).tap();
    const invite = say("Invite", "초대");
    await button(dialog(mina).locator("li", { hasText: granName }), invite).tap();
    await button(mina.getByRole("dialog", { name: new RegExp(granName) }), invite).tap();
    await gran.goto("/");
    await gran.locator(".invited .wrapped").waitFor();
    await check(gran, "invited");
    await button(gran, say("Enter", "들어가기")).tap();
    const gift = await tableOf(gran);
    await gift.add(memberOn(gran), 2);

    // The sixth. Mina helps and writes, and Grandma's card says so until she has looked.
    await morningOf("05-03");
    await gift.add(memberOn(mina), 5);
    await memberOn(mina).graphql(`mutation { postMessage(roomId: "${gift.id}", text: "♥") { __typename } }`);
    await gran.goto("/");
    const card = gran.locator(`.errand a[href$="${gift.id}"]`);
    await card.getByText(say("Mina added 5 pieces", "민아 님이 5조각 맞춤")).waitFor();
    await card.getByRole("img", { name: say("1 new message", "새 메시지 1개") }).waitFor();
    assert.equal(await card.locator("img").count(), 0);
    await gran.locator(".day-link").waitFor();
    await check(gran, "news");
    const tablet = await gran.context().newPage();
    await tablet.goto("/");
    await tablet.locator(".card-news").waitFor();
    await card.tap();
    await button(gran, say("Chat, 1 new", "채팅, 새 메시지 1개")).tap();
    await gran.getByText("♥").waitFor();
    await tablet.locator(".card-news").waitFor({ state: "detached" });
    await tablet.close();
    await gran.keyboard.press("Escape");
    await gift.finish();
    await gran.getByText(note).waitFor();
    await check(gran, "finish");

    // Three taps make the next puzzle, and Mina has no invitation to accept.
    await mina.goto("/");
    await link(gran, say("Next puzzle", "다음 퍼즐")).tap();
    await gran.locator(".picker-photo").last().tap();
    await button(gran, say("Start the jigsaw", "직소 시작하기")).tap();
    const next = await arrival(gran);
    await mina.locator(`.errand a[href$="${next.id}"]`).tap();
    assert.deepEqual((await arrival(mina, "players { nickname }")).players, [
      { nickname: granName },
      { nickname: minaName },
    ]);

    // The seventh. The shelf has two months, and the calendar the day that Grandma missed.
    await morningOf("05-04");
    await gran.goto("/");
    await heading(gran, say(`April ${year}`, `${year}년 4월`)).waitFor();
    const shelved = () => [...document.querySelectorAll(".shelf ul")].map((month) => month.children.length);
    assert.deepEqual(await gran.evaluate(shelved), [2, 2]);
    await link(gran, say("Earlier days", "지난 퍼즐")).tap();
    await button(gran, say("May 1, done", "5월 1일, 완성")).waitFor();
    await button(gran, say("Earlier month", "이전 달")).tap();
    await button(gran, say("April 30", "4월 30일")).tap();
    await heading(gran, say(`April 30, ${year}`, `${year}년 4월 30일`)).waitFor();
    assert.equal(await gran.locator(".month button").count(), 3);
    await check(gran, "calendar");
    await gran.locator(".day-link").tap();
    assert.equal((await isDaily(gran, "04-30")).pieceCount, 49);
  });
}
