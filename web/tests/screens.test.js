// Visits every screen and dialog of the party game and checks each with `checkScreen`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setPref } from "../static/core/prefs.js";
import { t } from "../static/games/party/strings.js";
import { t as home } from "../static/pages/home/strings.js";
import { t as shared } from "../static/room/strings.js";
import { t as ui } from "../static/ui/strings.js";
import { checkScreen, DESKTOP, PHONE, signInAs, useGame } from "./support/browser.js";
import { fromMenu, openHomeMenu } from "./support/home.js";
import {
  button,
  dialog,
  firstPiece,
  lockedCount,
  makeRoom,
  myTurn,
  openSettings,
  openWaysIn,
  picture,
} from "./support/party.js";

const game = useGame();

const families = { ko: ["할머니", "민지", "아빠"], en: ["Grandma", "Minji", "Dad"] };
const devices = { phone: PHONE, desktop: DESKTOP };
const tours = process.env.JOGAK_SHOTS
  ? ["phone ko", "desktop en", "phone en", "desktop ko"]
  : ["phone ko", "desktop en"];

/** `checkScreen`, and that no text spills out of the round's tight boxes. */
async function checkFit(page, name) {
  await checkScreen(page, name);
  const spilt = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML);
  assert.deepEqual(await page.locator(".clock, .prompt, .scores .who, .tools button").evaluateAll(spilt), [], name);
}

for (const tour of tours) {
  const [device, locale] = tour.split(" ");

  async function begin() {
    setPref("language", locale);
    const page = await game.open({ ...devices[device], locale });
    const check = (name) => checkFit(page, `${device}-${locale}-${name}`);
    const checkDialog = async (opener, name, ready = ".dialog-body > *") => {
      const open = await page.getByRole("dialog").count();
      await button(open ? dialog(page) : page, opener).click();
      await page.getByRole("dialog").nth(open).locator(ready).first().waitFor();
      await check(name);
      await page.keyboard.press("Escape");
    };
    return { page, check, checkDialog };
  }

  test(`from the first screen to the deal: ${tour}`, async () => {
    const { page, check, checkDialog } = await begin();
    const other = await makeRoom(game.server, families[locale].slice(1), { start: false });
    await page.goto("/");
    await button(page, ui("start")).waitFor();
    await check("welcome");
    await checkDialog(ui("haveCode"), "sign-in-code");
    await page.goto(`/join/${other.code}`);
    await page.getByRole("heading", { name: "Sunday" }).waitFor();
    await check("join");

    const room = await makeRoom(game.server, families[locale], { start: false, photo: null });
    const [me] = room.guests;
    await other.send(other.guests[0], "inviteMember", `memberId: "${me.id}"`);
    await signInAs(page, me);
    await button(page, home("enter")).waitFor();
    await check("home");
    await openHomeMenu(page);
    await button(page, home("profile")).waitFor();
    await check("home-menu");
    await checkDialog(ui("otherDevice"), "other-device");
    await button(page, home("profile")).click();
    await page.getByLabel(home("nickname"), { exact: true }).waitFor();
    await check("profile");
    await page.keyboard.press("Escape");
    await fromMenu(page, home("tidy"));
    await check("tidy");
    await checkDialog(locale === "ko" ? "Sunday 삭제" : "Delete Sunday", "delete-room");
    await page.keyboard.press("Escape");

    await page.locator("a.errand-link").click();
    await button(page, shared("builtIn")).waitFor();
    await check("lobby-empty");
    await button(page, shared("builtIn")).click();
    await room.send(me, "addComputerPlayer");
    await room.send(me, "createWatchLink");
    await room.send(me, "inviteMember", `memberId: "${other.guests[0].id}"`);
    await page.locator(".felt img").evaluate((image) => image.decode());
    await page.locator(".on-air").waitFor();
    await check("lobby");
    await openWaysIn(page);
    await page.getByRole("list", { name: shared("invitations") }).waitFor();
    await check("ways-in");
    await checkDialog(shared("tv"), "watch-link", "img.qr");
    await checkDialog(shared("directory"), "directory", "li");
    await page.keyboard.press("Escape");
    await openSettings(page);
    await check("settings");
    await checkDialog(t("addComputer"), "computer");
    await checkDialog(shared("manage", { name: room.guests[1].nickname }), "player");
    await button(page, t("cut")).click();
    await page.locator(".backs").waitFor();
    await check("cut");
    await button(page, t("deal")).click();
    await page.locator(".fan").waitFor();
    await check("dealt");

    await page.goto("/");
    await button(page, home("enter")).click();
    await page.locator(".wrapped").waitFor();
    await check("lobby-guest");
    await other.send(other.guests[0], "deleteRoom");
    await page
      .getByRole("heading", { name: locale === "ko" ? "방에 들어갈 수 없어요" : "This room isn't here" })
      .waitFor();
    await check("gone");
  });

  test(`from the round to the keepsake: ${tour}`, async () => {
    const { page, check, checkDialog } = await begin();
    const room = await makeRoom(game.server, families[locale], { start: false, photo: null });
    const [me, child, third] = room.guests;
    const { players } = await room.read("players { id }");
    await room.send(me, "setBuiltInPhoto");
    await room.send(me, "setExtraTime", `playerId: "${players[0].id}", timePercent: 200`);
    await room.send(me, "startRound");
    await room.send(child, "postMessage", `text: "${locale === "ko" ? "할머니 화이팅!" : "Go, Grandma!"}"`);
    await room.seat(page, me);
    await room.solve(page, 6);
    await room.passTo(third);
    await room.leaveStray(third, { x: 0.3, y: 0.35 });
    await room.passTo(child);
    await lockedCount(page, 6);
    await page.locator(".burst").first().waitFor({ state: "detached" });
    await check("waiting");
    await room.passTo(me);
    await myTurn(page);
    await (await firstPiece(page)).click();
    await page.locator(".piece.picked").waitFor();
    await check("play");
    await checkDialog(t("enlarge"), "original");
    if (device === "phone") await checkDialog(shared("chatUnread", { n: 1 }), "chat");

    await button(page, shared("menu")).click();
    await check("menu");
    await checkDialog(t("help"), "help");
    await button(page, t("propose")).click();
    await check("proposal");
    await button(page, t("openVote")).click();
    await page.locator(".vote").waitFor();
    await check("vote");
    await button(page, t("cancelVote")).click();
    await page.locator(".vote").waitFor({ state: "detached" });

    await room.solve(page);
    await button(page, shared("keep")).waitFor();
    await check("finish");
    await button(page, shared("menu")).click();
    await checkDialog(t("history"), "history", ".ranks");
    await page.keyboard.press("Escape");
    await button(page, shared("keep")).click();
    await page.getByRole("link", { name: shared("seeKeepsake") }).click();
    await page.locator(".page-bar").waitFor();
    await check("keepsake");
    await page.goto("/");
    await page.locator(".shelf").scrollIntoViewIfNeeded();
    await check("shelf");
  });
}

test("a full room with long names and an upright photo fits a phone, either way up", async () => {
  const nicknames = Array.from({ length: 12 }, (_, n) => `Great-great-aunt W${n}`);
  const room = await makeRoom(game.server, nicknames, { settings: "piecesPerPlayer: 10", photo: picture(900, 1200) });
  const page = await room.seat(await game.open(PHONE), room.guests[0]);
  for (const [n, guest] of room.guests.slice(1, 6).entries()) {
    await room.passTo(guest);
    await room.leaveStray(guest, { x: 0.1 + n / 6, y: 0.1 + n / 7 });
  }
  await room.passTo(room.guests[0]);
  await myTurn(page);
  await checkFit(page, "phone-en-crowded");
  await page.setViewportSize({ width: 640, height: 360 });
  await checkFit(page, "phone-en-crowded-sideways");
  await room.send(room.guests[0], "proposeRestart", "kind: SAME_CUT");
  await page.locator(".vote").waitFor();
  await checkFit(page, "phone-en-crowded-vote");
});
