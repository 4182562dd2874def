// Nothing that somebody else does, and no lost answer, costs a guest their way back into their account.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, PHONE, signInAs, useGame } from "./support/browser.js";
import { fromMenu } from "./support/home.js";
import { button, dialog, heading, makeRoom, online, picture, toast } from "./support/party.js";

const game = useGame();

const CREATE_CODE = "mutation { createRecoveryCode { code } }";

async function signsIn(code) {
  const { signIn } = await game.server.graphql(`mutation { signIn(code: "${code}") { member { id } } }`);
  return Boolean(signIn.member);
}

/** Loses the next request whose query matches: on its way back if `arrives`, and otherwise on its way there. */
async function loseNext(page, pattern, { arrives }) {
  page.expectedErrors.push(/ERR_FAILED/);
  let lost = false;
  await page.route("**/graphql", async (route) => {
    if (lost || !pattern.test(route.request().postDataJSON().query)) return route.fallback();
    lost = true;
    if (arrives) await route.fetch();
    await route.abort();
  });
}

test("a recovery code stays on show through a rematch and the room's end, and links and typed names through a new phase", async () => {
  const room = await makeRoom(game.server, ["Ann", "Nana"], {
    settings: "piecesPerPlayer: 3",
    photo: picture(400, 300),
  });
  const [ann, nana] = room.guests;
  const page = await room.seat(await game.open({ ...PHONE, permissions: ["clipboard-read"] }), nana);
  const phase = (name) => page.locator(`.room[data-phase="${name}"]`).waitFor();
  const close = () => button(dialog(page), "Close").tap();

  await button(page, "Room menu").tap();
  await button(page, "Continue on another device").tap();
  await page.getByLabel("Sign-in link").waitFor();
  await room.solve(page);
  await phase("FINISHED");
  assert.deepEqual(await page.locator("dialog h2").allTextContents(), ["Continue on another device"]);
  await close();

  await room.send(ann, "keepPicture");
  await button(page, "Get a recovery code").tap();
  const code = await dialog(page).locator(".code").textContent();
  await button(page, "Get a recovery code").waitFor({ state: "hidden" });
  await room.send(ann, "rematch");
  await page.locator(".play").waitFor();
  // A tap on the backdrop comes to the dialog itself.
  for (const type of ["pointerdown", "click"]) await page.locator("dialog").dispatchEvent(type);
  await room.send(ann, "deleteRoom");
  await page.getByText("It was deleted").waitFor();
  assert.equal(await page.locator("dialog .code").count(), 1);
  await button(dialog(page), "Copy").tap();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
  assert.equal(await signsIn(code), true);
  await close();

  const next = await makeRoom(game.server, ["Bo", "Cy"], { start: false, photo: picture(400, 300) });
  await nana.graphql(`mutation { joinRoom(code: "${next.code}") { userErrors { message } } }`);
  await page.goto(`/room/${next.id}`);
  await button(page, "Room menu").tap();
  await button(dialog(page), "Options for Nana").tap();
  await button(dialog(page), "Change my nickname").tap();
  await dialog(page).locator("input").fill("Grandm");
  await next.send(next.guests[0], "cutPuzzle");
  await phase("CUT");
  assert.deepEqual(await page.locator("dialog input").evaluateAll((all) => all.map(({ value }) => value)), ["Grandm"]);
});

test("whichever request is lost while a recovery code is replaced, a code that was seen still works", async () => {
  const nana = await game.server.guest("Nana");
  const first = (await nana.graphql(CREATE_CODE)).createRecoveryCode.code;
  const page = await game.open({ ...PHONE, locale: "ko" });
  const shown = () => dialog(page).locator(".code").textContent();
  const retry = button(page, "다시 시도");
  await signInAs(page, nana);
  await fromMenu(page, "내 정보");
  await button(page, "복구 코드").tap();

  await loseNext(page, /^mutation/, { arrives: true });
  await button(page, "새로 만들기").tap();
  await page.locator('.toast[data-kind="error"]').waitFor();
  assert.equal(await signsIn(first), true, "the new code never came");

  await loseNext(page, /createRecoveryCode/, { arrives: false });
  await button(page, "새로 만들기").tap();
  await retry.waitFor();
  const second = await shown();
  assert.deepEqual([await signsIn(first), await signsIn(second)], [true, false]);
  await checkScreen(page, "recovery-code-unconfirmed-ko");
  await retry.tap();
  await page.getByText("예전 코드는 이제 쓸 수 없으니").waitFor();
  assert.deepEqual([await signsIn(first), await signsIn(second)], [false, true]);
  await button(dialog(page), "닫기").tap();

  await loseNext(page, /signOutOthers/, { arrives: true });
  await button(page, "다른 기기 모두 로그아웃").tap();
  await button(dialog(page), "모두 로그아웃").tap();
  await retry.waitFor();
  const third = await shown();
  assert.deepEqual([await signsIn(second), await signsIn(third)], [false, true]);
  await retry.tap();
  await page.getByText("다른 기기를 모두 로그아웃했어요").waitFor();
  assert.equal(await signsIn(third), true);
});

test("a guest with no recovery code is warned, and offered one, before signing out or becoming somebody else", async () => {
  const [nana, ann] = [await game.server.guest("Nana"), await game.server.guest("Ann")];
  const annsCode = (await ann.graphql(CREATE_CODE)).createRecoveryCode.code;
  const { link } = (await ann.graphql("mutation { createSignInLink { link { url } } }")).createSignInLink;
  const page = await game.open(PHONE);
  const warning = (name) => page.getByText(`${name} has no recovery code`);
  await signInAs(page, nana);

  await fromMenu(page, "My profile");
  await button(page, "Sign out").tap();
  await heading(page, "Sign out?").waitFor();
  assert.equal(await warning("Nana").count(), 1);
  await checkScreen(page, "sign-out-with-no-code");
  await page.goto(`/recover#${annsCode}`);
  await warning("Nana").waitFor();

  await page.goto(link.url);
  await warning("Nana").waitFor();
  await checkScreen(page, "switch-with-no-code");
  await button(page, "Get a recovery code").tap();
  const code = await dialog(page).locator(".code").textContent();
  await warning("Nana").waitFor({ state: "hidden" });
  await checkScreen(page, "recovery-code-en");
  await button(dialog(page), "Close").tap();
  await button(page, "Use the link").tap();
  await heading(page, "Hello, Ann!").waitFor();

  await page.goto(`/recover#${code}`);
  await heading(page, "Switch player?").waitFor();
  assert.equal(await warning("Ann").count(), 0);
  await button(page, "Use the link").tap();
  await page.getByText("Hello, Nana!").waitFor();
});

test("a guest whom a seat link made is asked too, even if the seat never came", async () => {
  const room = await makeRoom(game.server, ["Ann", "Nana"], { start: false, photo: null });
  const [ann, nana] = room.guests;
  const { me } = await room.read("me { id }", nana);
  const { createSeatLink } = await ann.graphql(
    `mutation { createSeatLink(roomId: "${room.id}", playerId: "${me.id}") { link { url } } }`,
  );
  const page = await game.open(PHONE);
  await page.goto(createSeatLink.link.url);
  await loseNext(page, /claimSeat/, { arrives: false });
  await button(page, "Continue as Nana").tap();
  await page.locator('.toast[data-kind="error"]').waitFor();

  await page.locator("a.logo").tap();
  await button(page, "Menu").tap();
  await page.getByLabel("Code or link").fill((await nana.graphql(CREATE_CODE)).createRecoveryCode.code);
  await button(page, "Join").tap();
  const arrived = page.getByRole("heading", { name: /Switch player|Hello, Nana/ });
  assert.equal(await arrived.textContent(), "Switch player?");
});

test("a player who was removed in mid-round gets her seat back in a full room, and both sides are told what a bar does", async () => {
  const others = Array.from({ length: 10 }, (_, at) => `Cousin ${at}`);
  const room = await makeRoom(game.server, ["Ann", "Nana", ...others], { settings: "piecesPerPlayer: 3" });
  const [ann, nana] = room.guests;
  const { me } = await room.read("me { id }", nana);
  await room.send(ann, "removePlayer", `playerId: "${me.id}"`);
  const [host, page] = [await room.seat(await game.open(PHONE), ann), await game.open(PHONE)];
  await signInAs(page, nana, `/join/${room.code}`);
  await button(page, "Take a seat").tap();
  await online(page);
  assert.deepEqual(await room.read("me { id away }", nana), { me: { id: me.id, away: false } });
  await toast(host, "Nana");

  await button(host, "Room menu").tap();
  await button(dialog(host), "Options for Nana").tap();
  await button(host, "Remove from the room").tap();
  await host.getByLabel("they can't open their keepsakes").check();
  await button(dialog(host), "Remove from the room").tap();
  await page.getByText("your keepsakes from this room").waitFor();
});
