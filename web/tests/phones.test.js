// Lost phones, the television and the home screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkScreen, PHONE, signInAs, useGame } from "./support/browser.js";
import { fromMenu } from "./support/home.js";
import { makeJigsaw } from "./support/jigsaw.js";
import { button, dialog, makeRoom, online, openWaysIn, picture, toast } from "./support/party.js";

// None of these ways in may ask for the passphrase.
const game = useGame("--passphrase", "green tiger", "--trust-proxy");
const door = {
  get url() {
    return game.server.url;
  },
  guest: (nickname) => game.server.guest(nickname, "green tiger"),
};

/** The width and height in a PNG's header. */
function sizeOf(png) {
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

for (const language of ["en", "ko"]) {
  const say = (english, korean) => (language === "ko" ? korean : english);
  const phone = (options) => game.open({ ...PHONE, locale: language, ...options });
  const check = (page, name) => checkScreen(page, `phone-${language}-${name}`);
  const press = (scope, english, korean) => button(scope, say(english, korean)).tap();
  const greets = (page, name) => page.getByText(say(`Hello, ${name}!`, `${name} 님, 반가워요!`)).waitFor();
  const typeOnFirstScreen = async (page, text) => {
    await page.getByLabel(say("Code or link", "코드 또는 링크")).fill(text);
    await press(page, "Join", "참여");
  };

  test(`a first finish offers a recovery code, which brings a new phone in until it is replaced (${language})`, async () => {
    const jigsaw = await makeJigsaw(door, ["Nana"], { photo: picture(400, 300) });
    const [nana] = jigsaw.guests;
    await jigsaw.drop(nana, ...[0, 1, 2, 3, 4, 5].map(jigsaw.home));
    const old = await phone();
    await signInAs(old, nana, `/jigsaw/${jigsaw.id}`);
    const offer = button(old, say("Get a recovery code", "복구 코드 받기"));
    await offer.tap();
    const code = await dialog(old).locator(".code").textContent();
    await check(old, "recovery-code");
    const [saved] = await Promise.all([old.waitForEvent("download"), dialog(old).getByRole("link").tap()]);
    assert.match(sizeOf(readFileSync(await saved.path())), /^(\d+)x\1$/);
    await offer.waitFor({ state: "hidden" });

    const fresh = await phone();
    await fresh.goto("/");
    await typeOnFirstScreen(fresh, ` ${code.toLowerCase().replaceAll("-", " ")} `);
    await greets(fresh, "Nana");
    await fresh.locator(".shelf").getByText("Sunday").waitFor();
    await dialog(fresh).getByText(say("a new recovery code", "코드도 새로")).waitFor();
    await check(fresh, "sign-out-others");
    await press(dialog(fresh), "Sign them out", "모두 로그아웃");
    await old.getByText(say("Who's playing?", "누구세요?")).waitFor();
    await dialog(fresh).locator(".code").waitFor();
    await check(fresh, "replaced-code");
    await press(dialog(fresh), "Close", "닫기");

    await fromMenu(fresh, say("My profile", "내 정보"));
    await check(fresh, "profile");
    await press(fresh, "Recovery code", "복구 코드");
    await press(fresh, "Make a new one", "새로 만들기");
    const newer = await dialog(fresh).locator(".code").textContent();
    await dialog(fresh).getByText(say("Your old code no longer works", "예전 코드는 이제")).waitFor();
    const third = await phone();
    await third.goto(`/recover#${code}`);
    await third.getByText(say("a newer one has replaced it", "새로 만든 코드로 바뀌었어요")).waitFor();
    await third.goto("/");
    await third.goto(`/recover#${newer}`);
    await greets(third, "Nana");
  });

  test(`the host passes a lost phone's seat on in mid-round, with one press at the new phone (${language})`, async () => {
    const room = await makeRoom(door, ["Ann", "Nana"]);
    const [ann, nana] = room.guests;
    const host = await room.seat(await phone(), ann);
    await room.solve(host, 2);
    await press(host, "Room menu", "방 메뉴");
    await press(dialog(host), "Options for Nana", "Nana 님 설정");
    await press(host, "Pass the seat to a new phone", "새 휴대폰으로 자리 넘기기");
    const link = host.getByLabel(say("Seat link", "자리 링크"));
    const url = await link.inputValue();
    await check(host, "seat-link");

    const fresh = await phone();
    await fresh.goto(url);
    const take = button(fresh, say("Continue as Nana", "Nana 님으로 이어 하기"));
    await take.waitFor();
    await check(fresh, "claim-seat");
    await take.tap();
    await online(fresh);
    assert.equal(await fresh.locator(".hand .slot").count(), 3);
    assert.equal(await fresh.locator(".scores li", { hasText: "Nana" }).locator(".score").textContent(), "1");
    await toast(host, say("Nana's seat has moved", "Nana 님의 자리가 다른 기기로"));
    await link.waitFor({ state: "detached" });
    assert.equal(await room.read("id", nana), null);

    await fresh.goto(url);
    await fresh.getByText(say("has been used or replaced", "이미 썼거나")).waitFor();
  });

  test(`a TV shows a code, and takes a room by typing, by scanning, or from afar if it agrees (${language})`, async () => {
    const room = await makeRoom(door, ["Ann", "Bo"], { start: false, photo: null });
    const [host, tv] = [await room.seat(await phone(), room.guests[0]), await phone()];
    const newCode = async () => {
      await tv.goto("/tv");
      return tv.locator(".code").textContent();
    };
    const showsRoom = () => tv.getByRole("heading", { name: "Sunday" }).waitFor();

    const typed = await newCode();
    await check(tv, "tv-code");
    await openWaysIn(host);
    await press(host, "Show on a TV", "TV로 보기");
    const field = host.getByLabel(say("The TV's code", "TV에 뜬 코드"));
    await field.fill("AAA-AAA");
    await press(host, "Show", "띄우기");
    await toast(host, say("No TV shows that code", "그 코드가 떠 있는 TV가 없어요"));
    await field.fill(typed.toLowerCase());
    await press(host, "Show", "띄우기");
    await showsRoom();
    await dialog(host).locator("img.qr").waitFor();
    assert.deepEqual(
      await field.evaluate(({ value, form }) => [value, form.checkValidity()]),
      ["", false],
      "it can't be sent twice",
    );
    await check(host, "tv-send");

    await host.goto(`/tv/${(await newCode()).replace("-", "")}`);
    await button(host, /^Sunday/).waitFor();
    await check(host, "tv-choose");
    await button(host, /^Sunday/).tap();
    await showsRoom();

    const query = `mutation { showOnTv(roomId: "${room.id}", code: "${await newCode()}") { userErrors { code } } }`;
    await host.request.post("/graphql", { data: { query }, headers: { "X-Forwarded-For": "192.0.2.1" } });
    const agree = button(tv, say("Yes, show it", "네, 보여 주세요"));
    await agree.waitFor();
    assert.equal(await tv.getByText("Sunday").count(), 0);
    await agree.tap();
    await showsRoom();
  });

  test(`on iOS the installed app, with cookies of its own, comes in by one paste (${language})`, async () => {
    const onIos = async (standalone) => {
      const page = await phone({ permissions: ["clipboard-read", "clipboard-write"] });
      await page.addInitScript((value) => Object.defineProperty(navigator, "standalone", { value }), standalone);
      return page;
    };
    const safari = await onIos(false);
    await signInAs(safari, await door.guest("Nana"));
    await fromMenu(safari, say("My profile", "내 정보"));
    await press(safari, "Add to the home screen", "홈 화면에 추가");
    const link = await safari.getByLabel(say("Sign-in link for the app", "앱 로그인 링크")).inputValue();
    await check(safari, "install");

    const app = await onIos(true);
    await app.goto("/");
    await app.evaluate((text) => navigator.clipboard.writeText(text), link);
    await press(app, "Paste", "붙여 넣기");
    await greets(app, "Nana");
  });
}

test("Chromium reads the manifest, whose icons are what it says, and a link previews with our picture", async () => {
  const room = await makeRoom(door, ["Ann"], { start: false });
  const page = await game.open(PHONE);
  await page.goto(`/join/${room.code}`);
  const fetchPng = async (url) => sizeOf(await (await page.request.get(String(url))).body());

  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser profile is a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  for (const { src, sizes } of JSON.parse(data).icons) assert.equal(await fetchPng(new URL(src, url)), sizes);
  assert.equal(await fetchPng(await page.locator('[rel="apple-touch-icon"]').getAttribute("href")), "180x180");

  // A messenger runs no script, and has no cookie.
  const html = await (await fetch(`${game.server.url}/join/${room.code}`)).text();
  const [, image] = html.match(/property="og:image" content="(.*?)"/);
  assert.equal(image, `${game.server.url}/static/app/preview.png`);
  assert.equal(await fetchPng(image), "1200x630");
  assert.doesNotMatch(html, /Sunday|Ann|\/images\//);
});
