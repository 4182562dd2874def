import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, DESKTOP, INSECURE_HOST, PHONE, signInAs, useGame } from "./support/browser.js";
import { button, dialog, firstPiece, makeRoom, myTurn, place, toast } from "./support/party.js";

const game = useGame();

test("the first screen costs under 80 kB, signed out or in", async (t) => {
  const weigh = async (page, who, ready) => {
    await page.goto("/");
    await ready.waitFor();
    const sizes = await page.evaluate(() =>
      [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .filter(({ name }) => !name.endsWith("/graphql"))
        .map((entry) => entry.encodedBodySize),
    );
    const bytes = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${who}: ${bytes} bytes in ${sizes.length} files`);
    assert(sizes.every(Boolean), "every file was weighed");
    assert(bytes < 80_000, `${bytes} bytes`);
  };
  const visitor = await game.open(PHONE);
  await weigh(visitor, "signed out", button(visitor, "Start"));
  const member = await game.open(PHONE);
  await member.request.post("/graphql", { data: { query: 'mutation { signUp(nickname: "Ann") { token } }' } });
  await weigh(member, "signed in", button(member, "Make a room"));
});

test("the language follows the browser, and the switch keeps what was typed and is remembered", async () => {
  const page = await game.open({ ...PHONE, locale: "ko-KR" });
  await page.goto("/");
  await button(page, "시작하기").tap();
  await toast(page, "별명은 눈에 보이는 글자로 1~20자여야 해요.");
  await page.getByLabel("뭐라고 불러 드릴까요?").fill("민지");
  await button(page, "English").tap();
  assert.equal(await page.getByLabel("What shall we call you?").inputValue(), "민지");
  await page.reload();
  await button(page, "Start").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

test("someone who began by playing alone is asked for a name on the first screen", async () => {
  const page = await game.open(PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: "Play alone" }).tap();
  await page.waitForURL(/solo\/./);
  await page.goto("/");
  const field = page.getByLabel("What shall we call you?");
  assert.equal(await field.inputValue(), "");
  await checkScreen(page, "phone-en-unnamed");
  await field.fill("Flo");
  await button(page, "Save").tap();
  await page.getByRole("heading", { name: "Hello, Flo!" }).waitFor();
  assert.equal(await field.count(), 0);
});

test("an invitation is confirmed, shows at once, and takes one press", async () => {
  const room = await makeRoom(game.server, ["Ann"], { start: false });
  const host = await room.seat(await game.open(DESKTOP), room.guests[0]);
  const phone = await game.open(PHONE);
  await signInAs(phone, await game.server.guest("Uncle Ho"));
  await button(phone, "Make a room").waitFor();

  await button(host, "Invite by nickname").click();
  await host.getByLabel("Search nicknames").fill("uncle");
  const invite = button(dialog(host).locator("li", { hasText: "Uncle Ho" }), "Invite");
  await invite.click();
  await button(host, "Cancel").click();
  assert.deepEqual((await room.read("invitations { id }")).invitations, []);
  await invite.click();
  await button(host.getByRole("dialog", { name: "Invite Uncle Ho?" }), "Invite").click();
  await dialog(host).getByText("In their invited rooms").waitFor();
  await dialog(host).getByText("E-mail: not sent").waitFor();

  await phone.getByText("Invited by Ann").waitFor();
  await button(phone, "Enter").tap();
  await phone.getByRole("heading", { name: "Players 2/12" }).waitFor();
  await dialog(host).getByText("Joined", { exact: true }).waitFor();
});

test("a link explains a taken nickname, a started game and a wrong code", async () => {
  const room = await makeRoom(game.server, ["Ann"], { start: false });
  const page = await game.open(PHONE);
  await page.goto(`/join/${room.code}`);
  await page.getByLabel("What shall we call you?").fill("ANN");
  await button(page, "Take a seat").tap();
  await toast(page, "Someone in the room has that nickname.");
  await button(page, "I already play on another device").waitFor({ state: "detached" });
  await page.getByLabel("What shall we call you?").fill("Little Ann");
  await button(page, "Take a seat").tap();
  await page.getByRole("heading", { name: "Players 2/12" }).waitFor();

  const started = await makeRoom(game.server, ["Cy", "Di"]);
  await page.goto(`/join/${started.code}`);
  await page.getByText("This game has started.").waitFor();
  await page.goto("/");
  await page.getByLabel("Room code or link").fill("what?");
  await button(page, "Join").tap();
  await toast(page, "No room has that code.");
});

test("a code carries a member to another device, once", async () => {
  const [first, second] = [await game.open(DESKTOP), await game.open(PHONE)];
  await signInAs(first, await game.server.guest("Ann"));
  await button(first, "Continue on another device").click();
  const link = await first.getByLabel("Sign-in link").inputValue();
  await second.goto("/");
  await button(second, "I already play on another device").tap();
  await second.getByLabel("Sign-in code").fill((await first.locator(".code").textContent()).toLowerCase());
  await button(second, "Continue").tap();
  await second.getByRole("heading", { name: "Hello, Ann!" }).waitFor();

  await second.goto(link);
  await button(second, "Use the link").tap();
  await second.getByRole("heading", { name: "This link no longer works" }).waitFor();
  await checkScreen(second, "phone-en-used-link");
});

test("a messenger's browser hands the seat to the phone's own", async () => {
  const room = await makeRoom(game.server, ["Ann"], { start: false });
  const userAgent = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Mobile Safari/537.36 KAKAOTALK 10.8.3";
  const messenger = await game.open({ ...PHONE, userAgent });
  await messenger.goto(`/join/${room.code}`);
  await messenger.getByLabel("What shall we call you?").fill("Grandma");
  await button(messenger, "Take a seat").tap();
  await messenger.getByRole("heading", { name: "Players 2/12" }).waitFor();
  await checkScreen(messenger, "phone-en-in-app");
  await button(messenger, "Open in my browser").tap();
  const outside = new URL(await messenger.getByRole("link", { name: "Open in my browser" }).getAttribute("href"));
  assert.equal(outside.protocol, "kakaotalk:");

  const own = await game.open(PHONE);
  await own.goto(outside.searchParams.get("url"));
  await own.locator(".players li", { hasText: "Grandma" }).getByText("You", { exact: true }).waitFor();
  assert.equal(await button(own, "Open in my browser").count(), 0);
});

test("everything works on plain http at a home address, which is no secure context", async () => {
  const baseURL = game.server.url.replace("127.0.0.1", INSECURE_HOST);
  const page = await game.open({ ...PHONE, baseURL });
  const room = await makeRoom(game.server, ["Ann"], { start: false });
  await page.goto(`/join/${room.code}`);
  const features = () => [isSecureContext, navigator.clipboard, navigator.wakeLock, crypto.randomUUID].some(Boolean);
  assert.equal(await page.evaluate(features), false);
  await page.getByLabel("What shall we call you?").fill("Bo");
  await button(page, "Take a seat").tap();

  await button(page, "Copy").tap();
  await toast(page, "Copied");
  const link = await page.getByLabel("Link to this room").inputValue();
  assert(link.endsWith(`/join/${room.code}`), link);
  await button(page, "Chat").tap();
  await page.getByLabel("Message", { exact: true }).press("Control+v");
  assert.equal(await page.getByLabel("Message", { exact: true }).inputValue(), link);
  await button(page, "Close").tap();

  await room.send(room.guests[0], "startRound");
  await room.passTo({ nickname: "Bo" });
  await myTurn(page);
  await place(page, await firstPiece(page));
});
