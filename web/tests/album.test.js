import assert from "node:assert/strict";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { albumPicture, makeAlbum } from "./support/album.js";
import { checkScreen, DESKTOP, PHONE, pointerOf, settled, signInAs, useGame } from "./support/browser.js";
import { button, dialog, heading, toast } from "./support/party.js";
import { chooseFile } from "./support/photo.js";
import { startServer } from "./support/server.js";
import { until } from "./support/wait.js";

const KEY = "the-platform-key-of-this-test-0123456789";
const game = useGame("--api-key", KEY, "--open-to-all");
const KOREAN = { ...PHONE, locale: "ko-KR" };
const small = (number) => albumPicture(number, 120, 90);
const named = (scope, start) => scope.getByRole("button", { name: new RegExp(`^${start}`) });

async function openAlbum(album, guest, device = PHONE) {
  const page = await game.open(device);
  await signInAs(page, guest, `/albums/${album.id}`);
  return page;
}

test("a newcomer makes an album in their own time zone, shares it and adds its first photo", async () => {
  const page = await game.open({ ...KOREAN, timezoneId: "Asia/Seoul" });
  await page.goto("/albums?new");
  await page.getByLabel("뭐라고 불러 드릴까요?").fill("엄마");
  await page.keyboard.press("Enter");
  await page.getByLabel("앨범 이름").fill("<b>우리 집</b>");
  await button(page, "앨범 만들기").tap();
  await heading(page, "<b>우리 집</b>").waitFor();
  await checkScreen(page, "phone-ko-album-empty");

  await button(page, "가족 초대하기").tap();
  await page.getByAltText("링크의 QR 코드").waitFor();
  const code = await page.getByLabel("앨범 링크").inputValue();
  const aunt = await game.server.guest("Aunt");
  const joined = await aunt.graphql("mutation($code: String!) { joinAlbum(code: $code) { album { timeZone } } }", {
    code,
  });
  assert.equal(joined.joinAlbum.album.timeZone, "Asia/Seoul");
  await page.keyboard.press("Escape");

  await chooseFile(page, small(1));
  await heading(page, "날짜 없음").waitFor();
  await page.goBack();
  await page.getByText("사진 1장 · 2명").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await checkScreen(page, "phone-ko-albums");
});

test("the grid reads only what is in view, and keeps its place through a photo and through others' photos", async () => {
  const mina = await game.server.guest("Mina");
  const album = await makeAlbum(game.server, mina);
  // Four a month, back from December 2020, and the last five with no date.
  const dayOf = (index) =>
    new Date(Date.UTC(2020, 11 - Math.floor(index / 4), 20 - (index % 4))).toISOString().slice(0, 10);
  await album.fill(mina, 70, (index) => ({
    file: small(index),
    caption: `No. ${index}`,
    takenOn: index < 65 ? dayOf(index) : null,
  }));
  const page = await game.open(PHONE);
  const starts = [];
  page.on("request", (request) => {
    if (request.postData()?.includes("$takenBy")) starts.push(request.postDataJSON().variables.takenBy);
  });
  await signInAs(page, mina, `/albums/${album.id}`);
  await named(page, "No. 0, December 20, 2020").waitFor();
  await checkScreen(page, "phone-en-album");
  assert.equal(starts.length, 1);

  await named(page, ".*Go to a month").tap();
  await button(page, "No date").tap();
  await named(page, "No. 65").waitFor();
  assert.equal(await named(page, "No. 0,").count(), 0);
  assert((await page.locator(".album-cell").count()) <= 20);
  await named(page, ".*Go to a month").tap();
  await button(page, "2020").tap();
  await checkScreen(page, "phone-en-album-months");
  await button(page, "March 2020").tap();
  const first = named(page, "No. 36,");
  const place = await first.boundingBox();
  assert(place.y > 0 && place.y < 200, `March starts at ${place.y}`);
  assert.deepEqual(starts, ["2020-12-31", "2019-09-30"]);
  const stays = async () => assert(Math.abs((await first.boundingBox()).y - place.y) < 2);

  await album.add(mina, { file: small(200), takenOn: "2021-01-01" });
  await album.add(mina, { file: small(201), takenOn: "2020-03-01", caption: "Late" });
  await named(page, "Late").waitFor();
  await stays();

  // Playwright scrolls to a button that ignores its tap, as a new one does.
  await settled(page);
  await first.tap();
  await stays();
  await dialog(page).getByText("No. 36").waitFor();
  const finger = await pointerOf(page);
  await finger.down({ x: 280, y: 150 });
  for (const x of [200, 100]) await finger.move({ x, y: 150 });
  await finger.up();
  await dialog(page).getByText("No. 37").waitFor();
  await page.goBack();
  await page.locator('button:focus img[alt^="No. 37,"]').waitFor();
  await stays();

  // A reload, like Back from a game, finds the photo open, and the grid behind it has followed.
  await page.keyboard.press("Enter");
  for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowLeft");
  await dialog(page).getByText("No. 25").waitFor();
  await page.locator(".album-stage img + img").waitFor();
  await page.reload();
  await dialog(page).getByText("No. 25").waitFor();
  await page.keyboard.press("Escape");
  await page.locator('button:focus img[alt^="No. 25,"]').waitFor();
});

test("a photo is captioned, dated, turned, played and removed, each by those who may", async () => {
  const [keeper, aunt] = [await game.server.guest("Mina"), await game.server.guest("이모")];
  const album = await makeAlbum(game.server, keeper, { members: [aunt] });
  await album.add(keeper, { caption: "Mina's", takenOn: "2020-01-01" });
  await album.fill(aunt, 2, (index) => ({ caption: `Scan ${index}` }));
  const photos = async () =>
    (await album.read("photos { nodes { caption takenOn rotation neverDaily } }")).photos.nodes;
  const tools = (page) => page.locator(".album-tools button").allTextContents();

  const phone = await openAlbum(album, aunt, KOREAN);
  // A picture's URL ends when it is turned or removed, perhaps while it is being loaded.
  phone.expectedErrors.push(/404/);
  await named(phone, "Mina's").tap();
  await phone.getByText("2020년 1월 1일 · Mina 님이 넣었어요").waitFor();
  assert.deepEqual(await tools(phone), []);
  await button(phone, "다음 사진").tap();
  await button(phone, "설명과 날짜").tap();
  await phone.getByLabel("설명", { exact: true }).fill("<i>제주</i>\n첫 여행");
  await phone.getByLabel("찍은 날").fill("2999-01-01");
  await button(phone, "저장").tap();
  await toast(phone, "1826년부터 오늘까지");
  await phone.getByLabel("찍은 날").fill("2021-05-04");
  await button(phone, "저장").tap();
  await button(phone, "돌리기").tap();
  await until(async () => (await photos())[0].rotation === 90, "the turn");
  assert.deepEqual((await photos())[0], {
    caption: "<i>제주</i>\n첫 여행",
    takenOn: "2021-05-04",
    rotation: 90,
    neverDaily: false,
  });
  assert.deepEqual(await tools(phone), ["설명과 날짜", "돌리기", "빼기"]);
  await checkScreen(phone, "phone-ko-album-photo");

  const desk = await openAlbum(album, keeper, DESKTOP);
  desk.expectedErrors.push(/404/);
  await named(desk, "Scan 0").click();
  await button(desk, "Not for the day").click();
  await desk.getByText("It will not be chosen").waitFor();
  assert.deepEqual(await tools(desk), ["Not for the day", "Remove"]);
  assert((await photos())[2].neverDaily);
  await checkScreen(desk, "desktop-en-album-photo");

  // The dated scan has moved to the front, and the next is still the next scan.
  await button(phone, "다음 사진").tap();
  await dialog(phone).getByText("Scan 0").waitFor();
  await button(phone, "이 사진으로 놀기").tap();
  await phone.locator(".game-choice").last().tap();
  await phone.waitForURL(/\/solo\//);
  await phone.goBack();
  await button(phone, "빼기").tap();
  await phone.getByLabel("이 사진으로 만든 게임에서도 지우기").check();
  await button(dialog(phone), "빼기").tap();
  await toast(phone, "사진을 뺐어요");
  assert.deepEqual((await aunt.graphql("{ soloGames { nodes { id } } }")).soloGames.nodes, []);
  for (const page of [phone, desk]) await dialog(page).getByText("Mina's").waitFor();
});

test("a keeper manages the people and the album, and whoever loses it is told", async () => {
  const [keeper, aunt, granny, heir, stranger] = await Promise.all(
    ["Mina", "Aunt", "할머니", "할머니", "Stranger"].map((name) => game.server.guest(name)),
  );
  const album = await makeAlbum(game.server, keeper, { members: [aunt, granny] });
  const watching = await openAlbum(album, aunt, KOREAN);
  await button(watching, "사람과 설정").tap();
  await button(watching, "앨범에서 나가기").waitFor();
  assert.deepEqual(await dialog(watching).locator(".dialog-body button").allTextContents(), [
    "가족 초대하기",
    "앨범에서 나가기",
  ]);

  const page = await openAlbum(album, keeper);
  await button(page, "People and settings").tap();
  await checkScreen(page, "phone-en-album-people");
  await button(page, "Manage Aunt").tap();
  await named(page, "Make a keeper").tap();
  await button(watching, "앨범 지우기").waitFor();
  await button(page, "Manage Aunt").tap();
  await named(page, "Make an ordinary member").tap();
  await button(watching, "앨범 지우기").waitFor({ state: "detached" });
  await button(page, "Manage Aunt").tap();
  await button(page, "Remove from the album").tap();
  await button(page, "Remove").tap();
  await heading(watching, "이제 이 앨범을 볼 수 없어요").waitFor();
  await heading(await openAlbum(album, stranger), "This album is for its members").waitFor();

  await button(page, "Manage 할머니").tap();
  await named(page, "Lost their phone").tap();
  const link = await page.getByLabel("Link to their place").inputValue();
  await page.keyboard.press("Escape");
  const found = await game.open(KOREAN);
  await signInAs(found, heir, new URL(link).pathname);
  await named(found, "할머니").tap();
  await until(async () => (await album.read("members { id }")).members[1].id === heir.id, "the place to pass on");

  await named(page, "Rename").tap();
  await page.getByLabel("Album's name").fill("Kims");
  await button(page, "Save").tap();
  await named(page, "Time zone").tap();
  await page.getByLabel("Region/City").fill("Mars");
  await button(page, "Save").tap();
  await toast(page, "There is no such time zone");
  await page.getByLabel("Region/City").fill("america/new york");
  await button(page, "Save").tap();
  await named(page, "Time zone America/New_York").waitFor();
  const before = await album.read("title joinUrl");
  assert.equal(before.title, "Kims");
  await named(page, "Change the link").tap();
  await button(page, "Change").tap();
  await until(
    async () => (await page.getByLabel("The album's link", { exact: true }).inputValue()) !== before.joinUrl,
    "a new link",
  );
  await page.keyboard.press("Escape");

  await button(page, "Leave the album").tap();
  await page.getByText("할머니 becomes its keeper.").waitFor();
  await button(page, "Leave").tap();
  await button(page, "New album").waitFor();

  const { id } = await album.add(heir);
  await heir.graphql("mutation($id: ID) { startSolo(albumPhotoId: $id) { userErrors { message } } }", { id });
  await found.goto(`/albums/${album.id}`);
  await button(found, "사람과 설정").tap();
  await button(found, "앨범 지우기").tap();
  assert.equal(await button(found, "앨범에서 나가기").count(), 0);
  await button(found, "지우기").tap();
  await toast(found, "앨범을 지웠어요");
  const left = await heir.graphql("{ albums { id } soloGames { nodes { id } } }");
  assert.deepEqual([left.albums.length, left.soloGames.nodes.length], [0, 1]);
});

test("a folder's album names the files that it can't read, and says when the folder is missing", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "jogak-photos-"));
  writeFileSync(join(folder, "sea.bmp"), small(1).buffer);
  writeFileSync(join(folder, "broken.jpg"), "not a photo");
  const server = await startServer("--photos", folder);
  t.after(async () => {
    await server.stop();
    for (const each of [folder, `${folder}-away`]) rmSync(each, { recursive: true, force: true });
  });
  const keeper = await server.guest("Mina");
  const { joinAlbum } = await keeper.graphql("mutation($code: String!) { joinAlbum(code: $code) { album { id } } }", {
    code: server.albumLink,
  });
  const page = await openAlbum(joinAlbum.album, keeper, { ...PHONE, baseURL: server.url });
  page.expectedErrors.push(/WebSocket|Failed to load resource/);
  await button(page, "People and settings").tap();
  await button(page, "Files that can't be read").tap();
  await page.getByText("broken.jpg").waitFor();
  for (let open = 2; open > 0; open--) await page.keyboard.press("Escape");

  renameSync(folder, `${folder}-away`);
  await server.restart();
  await page.getByText("The photo folder can't be read just now.").waitFor();
  await button(page, "Photo").waitFor();
});

test("a platform's album has no link to share and nobody to manage", async () => {
  const platform = (fields) => game.server.graphql(`mutation { ${fields} }`, {}, KEY);
  const { platformCreateSignInLink } = await platform(`
    platformUpsertMembers(members: [{ externalId: "1", nickname: "Ann" }]) { userErrors { message } }
    platformUpsertAlbum(externalId: "hikers", title: "Hikers", memberExternalIds: ["1"]) { userErrors { message } }
    platformCreateSignInLink(externalId: "1", next: "/albums") { link { url } }`);
  const page = await game.open(PHONE);
  await page.goto(platformCreateSignInLink.link.url);
  await page.getByRole("link", { name: "Hikers" }).tap();
  await button(page, "People and settings").tap();
  await page.getByText("chooses who is here").waitFor();
  assert.deepEqual(await page.locator("main button, .dialog-body button").allTextContents(), ["Leave the album"]);
});
