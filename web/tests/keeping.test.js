import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { checkScreen, PHONE, signInAs, useGame } from "./support/browser.js";
import { fromMenu } from "./support/home.js";
import { makeJigsaw, sitAt } from "./support/jigsaw.js";
import { button, dialog, picture, toast } from "./support/party.js";
import { startServer } from "./support/server.js";

const game = useGame("--no-rate-limit");
let publicServer;
before(async () => {
  publicServer = await startServer("--jigsaw-lifetime", "90d");
});
after(() => publicServer?.stop());

const finish = (jigsaw) => jigsaw.drop(jigsaw.guests[0], ...jigsaw.cut.pieces.map((_, piece) => jigsaw.home(piece)));

for (const language of ["en", "ko"]) {
  const say = (english, korean) => (language === "ko" ? korean : english);
  const phone = (options) => game.open({ ...PHONE, locale: say("en-US", "ko-KR"), ...options });
  const check = (page, name) => checkScreen(page, `phone-${language}-${name}`);
  const press = (scope, english, korean) => button(scope, say(english, korean)).tap();
  const openMenu = (page) => press(page, "Room menu", "방 메뉴");

  test(`the screens say when a room goes (${language})`, async () => {
    const jigsaw = await makeJigsaw(publicServer, ["Mina"]);
    const day = new Date((await jigsaw.read("expiresAt")).expiresAt);
    const date = day.toLocaleString(language, { year: "numeric", month: "short", day: "numeric" });
    const party = (await jigsaw.guests[0].graphql("mutation { createRoom { room { id } } }")).createRoom.room;
    const page = await phone({ baseURL: publicServer.url });
    await signInAs(page, jigsaw.guests[0]);
    await page.getByText(say("24 hours left", "24시간 남음")).waitFor();
    await fromMenu(page, say("Delete or hide a puzzle", "퍼즐 삭제·숨기기"));
    await page.getByText(say(`Until ${date}`, `${date}까지`)).waitFor();
    await check(page, "lifetimes");

    await finish(jigsaw);
    await page.goto(`/jigsaw/${jigsaw.id}`);
    await page.locator("summary").tap();
    await page.getByText(say(`deletes this jigsaw on ${date}`, `이 직소는 ${date}에 삭제돼요`)).waitFor();
    await page.goto(`/room/${party.id}`);
    await openMenu(page);
    await dialog(page).getByText(say("3 days at most", "길어도 3일")).scrollIntoViewIfNeeded();
    await check(page, "party-lifetime");
  });

  test(`a maker who has left takes her photo back (${language})`, async () => {
    const jigsaw = await makeJigsaw(game.server, ["Mina", "Joon"], { photo: picture() });
    await finish(jigsaw);
    const page = await phone();
    await signInAs(page, jigsaw.guests[0], `/jigsaw/${jigsaw.id}`);
    await page.getByText(say("stays until its maker deletes it", "삭제할 때까지 남아 있어요")).scrollIntoViewIfNeeded();
    await check(page, "jigsaw-stays");
    await openMenu(page);
    await press(dialog(page), "Leave the room", "방 나가기");
    await page.getByText(say("none of them can delete it", "아무도 삭제할 수 없어요")).waitFor();
    await press(dialog(page), "Leave the room", "방 나가기");

    await fromMenu(page, say("My profile", "내 정보"));
    await press(dialog(page), "Where my photos are", "내 사진이 있는 방");
    await dialog(page).getByText(say("Host: Joon", "대장: Joon")).waitFor();
    await check(page, "my-photos");
    await press(dialog(page), "Take back", "회수");
    await page.getByText(say("Take your photo back from", "내 사진을 회수할까요")).waitFor();
    await press(dialog(page), "Take back", "회수");
    await page.getByText(say("No room has a photo of yours", "내 사진을 쓰는 방이 없어요")).waitFor();
    assert.equal((await jigsaw.guests[1].graphql(`{ jigsaw(id: "${jigsaw.id}") { id } }`)).jigsaw, null);
  });
}

test("a player waits 30 days for the role, and as host can neither delete the jigsaw nor remove its maker", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Mina", "Joon"]);
  const page = await game.open();
  await sitAt(page, jigsaw, jigsaw.guests[1]);
  await button(page, "Room menu").click();
  await button(dialog(page), "Options for Mina").click();
  await button(dialog(page), "Take over as host").click();
  await toast(page, "gone for 30 days");

  const joon = (await jigsaw.read("players { id }")).players[1].id;
  await jigsaw.guests[0].graphql(
    `mutation { transferHost(roomId: "${jigsaw.id}", playerId: "${joon}") { __typename } }`,
  );
  await button(dialog(page), "Make host").waitFor();
  assert.deepEqual(
    await dialog(page)
      .getByRole("button", { name: /Remove|Pass the seat/ })
      .count(),
    0,
  );
  await page.keyboard.press("Escape");
  await button(dialog(page), "Rename the room").waitFor();
  assert.equal(await button(page, "Delete the room").count(), 0);
});

test("the first screen has every unfinished jigsaw, and the finished ones a page at a time", async () => {
  const mina = await game.server.guest("Mina");
  const asMina = { guest: async () => mina };
  await makeJigsaw(asMina, ["Mina"]);
  for (let made = 0; made < 21; made++) await finish(await makeJigsaw(asMina, ["Mina"]));
  const page = await game.open();
  await signInAs(page, mina);
  const shelved = page.locator(".shelf li");
  await button(page, "Show more").waitFor();
  assert.deepEqual([await page.locator(".errand").count(), await shelved.count()], [1, 20]);
  await button(page, "Show more").click();
  await shelved.nth(20).waitFor();
  assert.equal(await button(page, "Show more").count(), 0);
});
