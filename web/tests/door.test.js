import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { checkScreen, INSECURE_HOST, PHONE, signInAs, useGame } from "./support/browser.js";
import { fromMenu } from "./support/home.js";
import { makeJigsaw } from "./support/jigsaw.js";
import { button, dialog, makeRoom, online, picture, toast } from "./support/party.js";
import { startServer } from "./support/server.js";

const game = useGame("--passphrase", "Green tiger 호랑이");
const door = {
  get url() {
    return game.server.url;
  },
  guest: (nickname) => game.server.guest(nickname, "green tiger 호랑이"),
};
let publicServer;
let homeServer;
before(async () => {
  homeServer = await startServer();
  publicServer = await startServer("--public-url", `http://${INSECURE_HOST}`, "--open-to-all");
});
after(() => Promise.all([publicServer?.stop(), homeServer?.stop()]));

async function viewerOf(page) {
  const response = await page.request.post("/graphql", { data: { query: "{ viewer { nickname listed } }" } });
  return (await response.json()).data.viewer;
}

test("the printed link can be pasted as a code, and goes along when a messenger hands over to the browser", async () => {
  const baseURL = homeServer.url.replace("127.0.0.1", INSECURE_HOST);
  const link = `${baseURL}/#passphrase=${homeServer.passphrase.replaceAll(" ", "-")}`;
  const page = await game.open({ ...PHONE, baseURL, userAgent: "Mozilla/5.0 (iPhone) KAKAOTALK" });
  await page.goto("/");
  await page.getByLabel("passphrase").waitFor();
  await page.getByLabel("Code or link").fill(`Come and play: ${link}.`);
  await button(page, "Join").tap();
  await page.getByLabel("passphrase").waitFor({ state: "detached" });
  await button(page, "Open in my browser").tap();
  assert.equal(await dialog(page).getByRole("textbox").inputValue(), link);
});

for (const language of ["en", "ko"]) {
  const say = (english, korean) => (language === "ko" ? korean : english);
  const phone = (options) => game.open({ ...PHONE, locale: say("en-US", "ko-KR"), ...options });
  const check = (page, name) => checkScreen(page, `phone-${language}-${name}`);
  const press = (scope, english, korean) => button(scope, say(english, korean)).tap();
  const nickname = (page) => page.getByLabel(say("What shall we call you?", "뭐라고 불러 드릴까요?"));
  const openMenu = (page) => press(page, "Room menu", "방 메뉴");
  const openProfile = (page) => fromMenu(page, say("My profile", "내 정보"));
  const optionsFor = (page, name) => press(dialog(page), `Options for ${name}`, `${name} 님 설정`);

  test(`a newcomer needs the passphrase, blocks a pest, and deletes the account (${language})`, async () => {
    const page = await phone();
    await page.goto("/solo");
    const passphrase = page.getByLabel(say("passphrase", "암호"));
    await passphrase.waitFor();
    await page.goto("/");
    await page.getByText(say("People here can find you", "나를 찾아 초대할 수 있어요")).waitFor();
    await nickname(page).fill(`Flo ${language}`);
    await passphrase.fill("green lion");
    await press(page, "Start", "시작하기");
    await toast(page, say("That isn't the passphrase", "암호가 맞지 않아요"));
    await check(page, "passphrase");
    await passphrase.fill(` GREENtiger ${"호랑이".normalize("NFD")}`);
    await press(page, "Start", "시작하기");
    await page.locator(".hello").waitFor();

    const room = await makeRoom(door, ["Pest"], { start: false, photo: null });
    const find = async () =>
      (await room.guests[0].graphql(`{ members(search: "Flo ${language}") { nodes { id } } }`)).members.nodes;
    await room.send(room.guests[0], "inviteMember", `memberId: "${(await find())[0].id}"`);
    await press(page, "Decline Sunday", "Sunday 초대 거절");
    await press(page, "Block", "차단");
    await press(dialog(page), "Block", "차단");
    await toast(page, say("Blocked.", "차단했어요"));
    assert.deepEqual(await find(), []);
    await openProfile(page);
    await press(page, "Blocked people", "차단한 사람");
    await dialog(page).getByText("Pest").waitFor();
    await press(page, "Unblock", "차단 풀기");
    await dialog(page).getByText(say("Nobody.", "아무도 없어요")).waitFor();
    assert.equal((await find()).length, 1);
    await press(dialog(page), "Close", "닫기");

    await press(page, "Delete my account", "내 계정 삭제");
    await check(page, "delete-account");
    await press(page, "Delete for good", "완전히 삭제");
    await toast(page, say("Your account is deleted.", "계정을 삭제했어요."));
    await passphrase.waitFor();
    assert.deepEqual([await viewerOf(page), await find()], [null, []]);
  });

  test(`a link needs one field, and the host bars its guest in mid-round and changes the code (${language})`, async () => {
    const room = await makeRoom(door, ["Ann", "Bo"], { start: false });
    const [host, pest] = [await room.seat(await phone(), room.guests[0]), await phone()];
    await pest.goto(`/join/${room.code}`);
    await nickname(pest).fill("Pest");
    assert.equal(await pest.locator("input").count(), 1);
    await press(pest, "Take a seat", "들어가기");
    await online(pest);
    await room.send(room.guests[0], "startRound");
    await host.locator("jogak-board").waitFor();

    await openMenu(host);
    await optionsFor(host, "Pest");
    await press(host, "Remove from the room", "내보내기");
    await host.getByLabel(say("Bar them", "다시 들어오지 못하게")).check();
    await host.getByLabel(say("Change the room's code", "방 코드 바꾸기")).check();
    await check(host, "remove");
    await press(dialog(host), "Remove from the room", "내보내기");
    await pest.getByText(say("You can't come back unless", "대장이 풀어 주기 전에는")).waitFor();
    await host.getByRole("dialog", { name: "Pest" }).first().waitFor({ state: "detached" });
    await dialog(host).getByText(say("Gone", "나감"), { exact: true }).waitFor();
    const { code, board } = await room.read("code board { state }");
    assert.notEqual(code, room.code);
    assert(board.length > 0 && board.every(({ state }) => state === "STRAY"));

    await pest.goto(`/join/${code}`);
    await press(pest, "Take a seat", "들어가기");
    await toast(pest, say("barred you", "막았어요"));
    await press(host, "Who can come in", "입장 관리");
    await dialog(host)
      .getByText(`${code.slice(0, 4)}-${code.slice(4)}`)
      .waitFor();
    await check(host, "who-can-come-in");
    await press(host, "Let back in", "풀어 주기");
    await button(host, say("Let back in", "풀어 주기")).waitFor({ state: "detached" });
    assert.deepEqual(await room.read("bars { nickname }"), { bars: [] });
  });

  test(`a jigsaw follows a new code, a block, a deleted account and a removal (${language})`, async () => {
    const jigsaw = await makeJigsaw(door, ["Ann", "Bo", "Cy"], { photo: picture(400, 300) });
    const [ann, bo, cy] = jigsaw.guests;
    const send = (guest, field, args = "") =>
      guest.graphql(`mutation { ${field}(roomId: "${jigsaw.id}" ${args}) { userErrors { message } } }`);
    await send(cy, "postMessage", 'text: "Forget this"');
    await send(ann, "postMessage", 'text: "Keep this"');
    const page = await phone();
    await signInAs(page, bo, `/jigsaw/${jigsaw.id}`);
    await online(page);

    await page.locator(".jigsaw-faces").tap();
    await send(ann, "changeRoomCode");
    const { joinQr, players } = await jigsaw.read("joinQr players { id }");
    await page.waitForFunction((fresh) => document.querySelector("img.qr")?.src === fresh, joinQr);
    await press(dialog(page), "Close", "닫기");

    await openMenu(page);
    await optionsFor(page, "Cy");
    await press(dialog(page), "Block", "차단");
    await press(page.getByRole("dialog", { name: say("Block Cy?", "Cy 님을 차단할까요?") }), "Block", "차단");
    await toast(page, say("Blocked.", "차단했어요"));
    assert.deepEqual((await bo.graphql("{ blocks { nodes { nickname } } }")).blocks.nodes, [{ nickname: "Cy" }]);
    await press(dialog(page), "Close", "닫기");

    await press(page, "Chat, 2 new", "채팅, 새 메시지 2개");
    await page.getByText("Forget this").waitFor();
    await cy.graphql("mutation { deleteAccount { userErrors { message } } }");
    await page.getByText("Forget this").waitFor({ state: "detached" });
    await page.getByText("Keep this").waitFor();
    assert.equal(await page.locator(".bubble").count(), 1);

    await send(ann, "removePlayer", `playerId: "${players[1].id}"`);
    await page.getByRole("heading", { name: say("The host has removed you", "대장이 방에서 내보냈어요") }).waitFor();
  });

  test(`the printed link asks a phone only for a nickname, until the passphrase is changed (${language})`, async () => {
    const baseURL = homeServer.url.replace("127.0.0.1", INSECURE_HOST);
    const printedLink = (...flags) => homeServer.command("passphrase", ...flags).match(/\/#passphrase=\S+/)[0];
    const passphrase = (page) => page.getByLabel(say("passphrase", "암호"));
    const [early, late] = [await phone({ baseURL }), await phone({ baseURL })];
    const requested = [];
    early.on("request", (request) => requested.push(request.url().split("#")[0]));
    for (const page of [early, late]) {
      await page.goto(printedLink());
      await nickname(page).waitFor();
      assert.equal(page.url(), `${baseURL}/`);
      await page.reload();
      await nickname(page).fill("Kid");
      assert.equal(await passphrase(page).count(), 0);
    }
    await press(early, "Start", "시작하기");
    await openProfile(early);
    assert(requested.length > 0 && !requested.join().includes("passphrase="));
    assert.equal(await early.evaluate(() => localStorage["jogak.passphrase"]), "");
    await press(early, "Sign out my other devices", "다른 기기 모두 로그아웃");
    await early.getByRole("button", { name: say("Sign them out", "모두 로그아웃"), exact: true }).tap();
    await toast(early, say("Your other devices are signed out", "다른 기기를 모두 로그아웃했어요"));

    const newLink = printedLink("--new");
    await press(late, "Start", "시작하기");
    await toast(late, say("That isn't the passphrase", "암호가 맞지 않아요"));
    await passphrase(late).fill(baseURL + newLink);
    await press(late, "Start", "시작하기");
    await late.getByText(say("Hello, Kid!", "Kid 님, 반가워요!")).waitFor();
  });

  test(`a public server with no door lists only those who ask (${language})`, async () => {
    const page = await phone({ baseURL: publicServer.url });
    await page.goto("/");
    await page.getByText(say("Nobody can search for you", "아무도 이 별명으로")).waitFor();
    await nickname(page).fill("Kid");
    await press(page, "Start", "시작하기");
    await openProfile(page);
    assert.deepEqual(await viewerOf(page), { nickname: "Kid", listed: false });
    await page.getByText(say("that includes strangers", "모르는 사람도")).waitFor();
    await check(page, "profile-public");
    await dialog(page).getByRole("checkbox").check();
    await press(page, "Save", "저장");
    await dialog(page).waitFor({ state: "detached" });
    assert.equal((await viewerOf(page)).listed, true);

    const room = await makeRoom(publicServer, ["Ann"], { start: false, photo: null });
    const cousin = await phone({ baseURL: publicServer.url });
    await cousin.goto(`/join/${room.code}`);
    await nickname(cousin).fill("Cousin");
    await press(cousin, "Take a seat", "들어가기");
    await online(cousin);
    assert.deepEqual(await viewerOf(cousin), { nickname: "Cousin", listed: false });
  });
}
