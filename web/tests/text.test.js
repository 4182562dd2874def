import assert from "node:assert/strict";
import { test } from "node:test";
import { strings } from "../static/core/i18n.js";
import { setPref } from "../static/core/prefs.js";
import { checkScreen, DESKTOP, PHONE, useGame } from "./support/browser.js";
import { button, makeRoom, picture, toast } from "./support/party.js";

const game = useGame();

/**
 * Types as a Korean keyboard does, and presses Enter while the last syllable is still open.
 * Some keyboards spend that Enter on closing the syllable; others pass a second one on.
 */
async function typeKorean(page, text, { passesEnterOn }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.insertText", { text: text.slice(0, -1) });
  await devtools.send("Input.imeSetComposition", { text: text.at(-1), selectionStart: 1, selectionEnd: 1 });
  const enter = { type: "rawKeyDown", key: "Process", code: "Enter", windowsVirtualKeyCode: 229 };
  await Promise.all([
    devtools.send("Input.dispatchKeyEvent", enter),
    devtools.send("Input.insertText", { text: text.at(-1) }),
    passesEnterOn && page.keyboard.press("Enter"),
  ]);
}

for (const passesEnterOn of [true, false]) {
  test(`one Enter sends Korean once, on a keyboard that ${passesEnterOn ? "passes on" : "swallows"} the key`, async () => {
    const room = await makeRoom(game.server, ["Ann"], { start: false, photo: null });
    const page = await game.open({ ...DESKTOP, locale: "ko" });
    await page.goto(`/join/${room.code}`);
    await page.getByLabel("뭐라고 불러 드릴까요?").click();
    await typeKorean(page, "할머니", { passesEnterOn });

    const field = page.getByLabel("메시지", { exact: true });
    await field.click();
    for (const text of ["안녕하세요", "반가워"]) {
      await typeKorean(page, text, { passesEnterOn });
      await page.getByRole("log").getByText(text).waitFor();
    }
    assert.equal(await field.inputValue(), "");
    assert.deepEqual((await room.read("messages { nodes { nickname text } }")).messages.nodes, [
      { nickname: "할머니", text: "반가워" },
      { nickname: "할머니", text: "안녕하세요" },
    ]);
  });
}

test("a live update does not disturb an open syllable, and a refused message is kept", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"], { start: false, photo: null });
  const page = await room.seat(await game.open(DESKTOP), room.guests[1]);
  const field = page.getByLabel("Message", { exact: true });
  await field.click();
  const devtools = await page.context().newCDPSession(page);
  const compose = (text) => devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await compose("하");
  await room.send(room.guests[0], "addComputerPlayer");
  await page.getByRole("heading", { name: "Players 3/12" }).waitFor();
  await compose("한");
  assert.equal(await field.inputValue(), "한");

  await field.fill("가".repeat(501));
  await button(page, "Send").click();
  await toast(page, "A message needs 1 to 500 characters.");
  assert.equal(await field.inputValue(), "가".repeat(501));
});

test("hostile nicknames and messages stay text, and break no layout", async () => {
  const nicknames = ["<img src=x id=bad>", "{name} $& </b>", "W".repeat(20)];
  const message = `<script id=bad>alert(1)</script><a id=bad href="javascript:1">${"w".repeat(300)}</a>`;
  const room = await makeRoom(game.server, nicknames, { start: false, settings: "piecesPerPlayer: 3" });
  const page = await room.seat(await game.open(PHONE), room.guests[2]);
  const assertText = async (selector, expected) => {
    await page.locator(selector).first().waitFor();
    assert.deepEqual((await page.locator(selector).allTextContents()).sort(), [...expected].sort());
    assert.equal(await page.locator("#bad").count(), 0);
  };
  await assertText(".players h3", nicknames);
  await assertText(".waiting", [`Waiting for ${nicknames[0]} to start`]);
  await room.send(room.guests[1], "postMessage", `text: ${JSON.stringify(message)}`);
  await toast(page, `${nicknames[1]}: ${message}`);
  await button(page, "Chat, 1 new").tap();
  await assertText(".bubble span", [message]);
  await checkScreen(page, "phone-en-hostile-chat");
  await button(page, "Close").tap();

  await room.send(room.guests[0], "startRound");
  await room.passTo(room.guests[1]);
  await page.getByRole("heading", { name: `${nicknames[1]}'s turn` }).waitFor();
  await assertText(".scores .name", nicknames);
  await room.solve(page);
  await assertText(".ranks .clip", nicknames);
  await checkScreen(page, "phone-en-hostile-finish");
});

test("three players' names and scores are whole on a phone, in the round and at a tall photo's finish", async () => {
  const nicknames = ["외할머니", "🇰🇷 Dad", `Z${"\u030d".repeat(25)}o`];
  const settings = "piecesPerPlayer: 3";
  const room = await makeRoom(game.server, nicknames, { start: false, settings, photo: picture(600, 1200) });
  const [host, dad] = room.guests;
  for (const { id } of (await room.read("players { id }")).players) {
    await room.send(host, "setExtraTime", `playerId: "${id}", timePercent: 150`);
  }
  await room.send(host, "startRound");
  const page = await room.seat(await game.open(PHONE), dad);
  const assertWhole = async (selector) => {
    const cut = (boxes) =>
      boxes
        .filter((box) => {
          const { right, bottom } = box.getBoundingClientRect();
          return box.scrollWidth > box.clientWidth + 1 || right > innerWidth || bottom > innerHeight;
        })
        .map((box) => box.outerHTML);
    await page.locator(selector).first().waitFor();
    assert.deepEqual(await page.locator(selector).evaluateAll(cut), []);
  };
  await assertWhole(".scores, .scores .who, .scores .clip");
  await checkScreen(page, "phone-en-three-scores");

  await room.solve(page);
  await assertWhole(".ranks li, .ranks .clip");
  await checkScreen(page, "phone-en-tall-finish");
  const line = (name) => page.locator(".ranks li", { hasText: name });
  assert.equal(await line("Dad").locator(".avatar").textContent(), "🇰🇷");
  assert.equal((await line("Z").locator(".clip").textContent()).length, 7, "a pile of marks is cut to five");
  await line("외할머니").getByText("Offline").waitFor();
  await page.getByText("외할머니, the host, is offline.").waitFor();
  await button(page, "Take over as host").tap();
  await toast(page, "You can take over once the host has been gone for 2 minutes.");
});

test("a name in Hebrew letters does not reorder the sentence around it", () => {
  setPref("language", "en");
  assert.equal(strings({ says: ["{name}: 3", ""] })("says", { name: "סבתא" }), "\u2068סבתא\u2069: 3");
});

test("the page's policy stops markup and other hosts, should a bug ever try them", async () => {
  const page = await game.open(DESKTOP);
  page.expectedErrors.push(/Content Security Policy|TrustedHTML/);
  await page.goto("/");
  await assert.rejects(
    page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<b>")),
    /TrustedHTML/,
  );
  const violated = (url) =>
    new Promise((resolve) => {
      document.addEventListener(
        "securitypolicyviolation",
        (event) => event.blockedURI === url && resolve(event.effectiveDirective),
      );
      fetch(url).then(resolve, () => {});
    });
  const sameServerByAnotherName = `${game.server.url.replace("127.0.0.1", "localhost")}/healthz`;
  assert.equal(await page.evaluate(violated, sameServerByAnotherName), "connect-src");
});
