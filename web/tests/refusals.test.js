// Each refusal gives its own cause, and a way on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeAlbum } from "./support/album.js";
import { checkScreen, PHONE, signInAs, useGame } from "./support/browser.js";
import { makeJigsaw } from "./support/jigsaw.js";
import { button, dialog, heading, link, makeRoom, online, picture, toast } from "./support/party.js";

import { until } from "./support/wait.js";

const KEY = "the-platform-key-of-this-test-0123456789";
const PASSPHRASE = "our own words";
const game = useGame("--passphrase", PASSPHRASE, "--api-key", KEY, "--login-url", "https://club.test/login");

/** The server, as the helpers that sign guests up need it. */
const family = () => ({ ...game.server, guest: (nickname) => game.server.guest(nickname, PASSPHRASE) });

/** Runs a mutation of one field, and returns its payload. */
async function run(guest, field, selection = "") {
  return Object.values(await guest.graphql(`mutation { ${field} { ${selection} userErrors { message } } }`))[0];
}

test("a visitor is told what is wrong with a code or a link, and what a page of anybody's needs", async () => {
  const room = await makeRoom(family(), ["Ann"], { start: false, photo: null });
  const [ann] = room.guests;
  const { code } = await run(ann, "createRecoveryCode", "code");
  const short = code.slice(1);
  const page = await game.open(PHONE);
  await page.goto("/");
  await page.getByLabel("Code or link").fill(short);
  await button(page, "Join").tap();
  await toast(page, "a character is missing");
  await button(page, "I already play on another device").tap();
  for (const [typed, cause] of [
    [short, "a character is missing"],
    [`O${short}`, "a character is missing, extra or mistyped"],
    ["A".repeat(20), "This recovery code is wrong"],
    [room.code, "That code is a room's or an album's"],
  ]) {
    await page.getByLabel("Sign-in code").fill(typed);
    await button(page, "Continue").tap();
    await toast(page, cause);
  }
  await page.goto(`/recover#${short}`);
  await page.getByText("a character is missing").waitFor();

  await page.goto(`/join/${room.code}`);
  await page.getByLabel("What shall we call you?").fill("Bo");
  await room.send(ann, "changeRoomCode");
  await button(page, "Take a seat").tap();
  await toast(page, "The host may have changed the code");
  await page.reload();
  await page.getByText("The host may have changed the code").waitFor();

  const platform = { graphql: (query) => game.server.graphql(query, {}, KEY) };
  await run(platform, 'platformUpsertMembers(members: [{ externalId: "1", nickname: "Cy" }])');
  const used = (await run(platform, 'platformCreateSignInLink(externalId: "1", next: "/albums")', "link { url code }"))
    .link;
  await run(game.server, `signIn(code: "${used.code}")`);
  await page.goto(used.url);
  const login = new URL(await link(page, "Sign in with your account").getAttribute("href"));
  assert.equal(login.searchParams.get("next"), "/albums");
  await checkScreen(page, "phone-en-used-platform-link");

  await page.goto(`/room/${room.id}`);
  await page.getByText("This page belongs to its players").waitFor();
  for (const path of ["/new", "/solo"]) {
    await page.goto(path);
    await page.getByText("This server has a passphrase").waitFor();
  }
  await page.getByLabel("What shall we call you?").fill("Bo");
  await page.getByLabel("The family's passphrase").fill(PASSPHRASE);
  await button(page, "Start").tap();
  await page.waitForURL(/\/solo\/./);
});

test("a member is told that an invitation was withdrawn, and which of an album's rules refused", async () => {
  const room = await makeRoom(family(), ["Di"], { start: false, photo: null });
  const [[di], ed] = [room.guests, await family().guest("Ed")];
  const { invitation } = await run(di, `inviteMember(roomId: "${room.id}", memberId: "${ed.id}")`, "invitation { id }");
  const page = await game.open(PHONE);
  await signInAs(page, ed, `/invitation/${invitation.id}`);
  await button(page, "Take a seat").waitFor();
  await run(di, `revokeInvitation(invitationId: "${invitation.id}")`);
  await button(page, "Take a seat").tap();
  await toast(page, "This invitation was withdrawn. To come in");
  await page.reload();
  await page.getByText("This invitation was withdrawn. To come in").waitFor();

  const album = await makeAlbum(game.server, ed, { members: [di] });
  await page.goto(`/albums/${album.id}`);
  await button(page, "People and settings").tap();
  await button(page, "Leave the album").tap();
  await run(di, `leaveAlbum(albumId: "${album.id}")`);
  await button(dialog(page), "Leave").tap();
  await toast(page, "You are the last one in the album");
});

test("a seat's old holder is told that it was passed on, and players that their photo was taken back", async () => {
  const room = await makeRoom(family(), ["Flo", "Gus"]);
  const [flo, gus] = room.guests;
  const jigsaw = await makeJigsaw(family(), ["Hal"], { photo: picture(400, 300) });
  await run(gus, `joinRoom(code: "${(await jigsaw.read("code")).code}")`);
  const page = await game.open(PHONE);
  const tv = await game.open();
  await tv.goto(
    (await run(flo, `createWatchLink(roomId: "${room.id}")`, "room { watchLink { url } }")).room.watchLink.url,
  );
  await signInAs(page, gus, `/room/${room.id}`);
  await online(page);
  await room.send(flo, "takeBackPhoto");
  for (const each of [page, tv]) await each.getByText("The photo was taken back").waitFor();
  await checkScreen(page, "phone-en-photo-taken-back");

  await page.goto(`/jigsaw/${jigsaw.id}`);
  await online(page);
  await run(jigsaw.guests[0], `takeBackPhoto(roomId: "${jigsaw.id}")`);
  await heading(page, "The photo was taken back").waitFor();

  const seat = (await room.read("players { id nickname }")).players.find(({ nickname }) => nickname === "Gus");
  await until(
    async () => !(await room.read("players { id online }")).players.find(({ id }) => id === seat.id).online,
    "Gus to be offline",
  );
  const { link: seatLink } = await run(
    flo,
    `createSeatLink(roomId: "${room.id}", playerId: "${seat.id}")`,
    "link { code }",
  );
  await run(await family().guest("New phone"), `claimSeat(code: "${seatLink.code}")`);
  await page.goto(`/room/${room.id}`);
  await heading(page, "Your seat has moved to another device").waitFor();
  await checkScreen(page, "phone-en-seat-passed");
});
