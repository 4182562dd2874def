import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, PHONE, signInAs, useGame } from "./support/browser.js";
import { coloursAt, makeJigsaw } from "./support/jigsaw.js";
import { button, dialog, picture, toast } from "./support/party.js";
import { until } from "./support/wait.js";

const game = useGame("--no-rate-limit");

const post = (guest, { id }, text) =>
  guest.graphql(`mutation { postMessage(roomId: "${id}", text: "${text}") { userErrors { message } } }`);

/** The host's unread messages, and the pieces that are news to her. */
async function newsAt(jigsaw) {
  const { unreadCount, newPieces } = await jigsaw.read("unreadCount newPieces");
  return `${unreadCount} unread, pieces [${newPieces}]`;
}
const newsBecomes = (jigsaw, wanted) => until(async () => (await newsAt(jigsaw)) === wanted, wanted);

/** Counts the messages on the page's socket that name a field. */
function watchSocket(page) {
  const frames = { sent: [], received: [] };
  page.on("websocket", (socket) => {
    for (const way of ["sent", "received"]) socket.on(`frame${way}`, ({ payload }) => frames[way].push(payload));
  });
  return (way, field) => frames[way].filter((frame) => frame.includes(field)).length;
}

function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

for (const language of ["en", "ko"]) {
  const say = (english, korean) => (language === "ko" ? korean : english);
  const phone = () => game.open({ ...PHONE, locale: say("en-US", "ko-KR") });

  test(`a table shows what was missed, and is marked only while it is in view (${language})`, async () => {
    const jigsaw = await makeJigsaw(game.server, ["Mina", "Joon", "Sora"], { photo: picture() });
    const [mina, joon, sora] = jigsaw.guests;
    await jigsaw.drop(joon, jigsaw.home(4), jigsaw.home(5));
    await jigsaw.drop(sora, jigsaw.home(2));
    await post(joon, jigsaw, "Your turn");
    const page = await phone();
    const count = watchSocket(page);
    await page.clock.install();
    await signInAs(page, mina, `/jigsaw/${jigsaw.id}`);
    await toast(page, say("Joon added 2 pieces, Sora added 1.", "Joon 님이 2조각, Sora 님이 1조각 맞췄어요."));
    await newsBecomes(jigsaw, "1 unread, pieces []");

    // The page marks the room as it is hidden. Its own ping follows that on the socket.
    await page.evaluate(setHidden, true);
    const pings = count("sent", "ping");
    await page.clock.fastForward(4000);
    await until(
      () => count("sent", "ping") > pings && count("sent", "markSeen") === count("received", "markSeen"),
      "the last mark",
    );
    await jigsaw.drop(sora, jigsaw.home(3));
    await post(sora, jigsaw, "Nearly there");
    await page.locator(".badge", { hasText: "2" }).waitFor();
    await page.clock.fastForward(6000);
    const [unlit] = await coloursAt(page, [jigsaw.home(3)]);
    assert.equal(await newsAt(jigsaw), "2 unread, pieces [3]");

    // The light lasts a few seconds, which a busy machine could miss.
    await page.evaluate(() => {
      const { setTimeout } = window;
      window.setTimeout = (run, ms) => (ms === 5500 ? Object.assign(window, { endLight: run }) : setTimeout(run, ms));
    });
    await page.evaluate(setHidden, false);
    await toast(page, say("Sora added 1 piece.", "Sora 님이 1조각 맞췄어요."));
    const [lit] = await coloursAt(page, [jigsaw.home(3)]);
    assert(lit[0] > unlit[0] + 20, `${lit} is no brighter than ${unlit}`);
    await page.evaluate(() => window.endLight());
    assert.deepEqual(await coloursAt(page, [jigsaw.home(3)]), [unlit]);

    await page.locator("button", { has: page.locator(".badge") }).tap();
    await newsBecomes(jigsaw, "0 unread, pieces []");
    await post(joon, jigsaw, "Bye");
    await dialog(page).getByText("Bye").waitFor();
    await page.keyboard.press("Escape");
    await page.locator('.room-bar a[href="/"]').tap();
    await newsBecomes(jigsaw, "0 unread, pieces []");
  });

  test(`an invitation and a given seat show in another room, to go to or put off (${language})`, async () => {
    const here = await makeJigsaw(game.server, ["Mina", "Joon"]);
    const there = await makeJigsaw(game.server, ["Sora"]);
    const [mina, joon] = here.guests;
    const page = await phone();
    const count = watchSocket(page);
    await signInAs(page, mina, `/jigsaw/${here.id}`);
    await until(
      () => count("received", "invitationsUpdated") && count("received", "givenSeatUpdated"),
      "what was waiting already",
    );

    await there.guests[0].graphql(
      `mutation { inviteMember(roomId: "${there.id}", memberId: "${mina.id}") { userErrors { message } } }`,
    );
    await toast(page, say("Sora is asking you to another puzzle.", "Sora 님이 다른 퍼즐에 초대했어요."));
    const { createJigsaw } = await joon.graphql(
      `mutation { createJigsaw(title: "Next", samePeopleAs: "${here.id}", pieces: 6) { jigsaw { id } userErrors { message } } }`,
    );
    await toast(page, say("Joon has a new puzzle for you.", "Joon 님이 새 퍼즐을 준비했어요."));
    await button(page, say("Another puzzle is waiting", "다른 퍼즐이 기다려요")).tap();
    await dialog(page)
      .getByRole("link", { name: say("Go to Sunday", "Sunday 퍼즐로 가기") })
      .waitFor();
    await checkScreen(page, `phone-${language}-calls`);
    if (language === "ko") {
      await button(page, "나중에").tap();
      return page.locator(".called, dialog").last().waitFor({ state: "detached" });
    }
    await dialog(page).getByRole("link", { name: "Go to Next" }).tap();
    await page.waitForURL(`**/jigsaw/${createJigsaw.jigsaw.id}`);
  });
}
