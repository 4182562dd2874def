// A browser makes one account, however its tabs and answers cross, and a page acts only as the member whom it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeAlbum } from "./support/album.js";
import { memberOn, PHONE, signInAs, useGame } from "./support/browser.js";
import { fromMenu } from "./support/home.js";
import { button, dialog, heading, makeRoom, toast } from "./support/party.js";

const game = useGame("--api-key", "key");

async function countGuests() {
  const { platformGuests } = await game.server.graphql("{ platformGuests(first: 100) { nodes { id } } }", {}, "key");
  return platformGuests.nodes.length;
}

/** Lets the server answer the page's next sign-up, and keeps that answer, with its cookie, from the browser. */
async function holdSignUp(page) {
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  const listener = async (route) => {
    const request = route.request();
    if (!request.postData().includes("signUp(")) return route.continue();
    const { "content-length": _, ...headers } = await request.allHeaders();
    // Not route.fetch, which would store the cookie at once.
    const response = await fetch(request.url(), { method: "POST", headers, body: request.postData() });
    const answer = { json: await response.json(), headers: { "Set-Cookie": response.headers.get("Set-Cookie") } };
    const end = (how) => how().then(() => page.unroute("/graphql", listener));
    hold({ deliver: () => end(() => route.fulfill(answer)), lose: () => end(() => route.abort()) });
  };
  await page.route("/graphql", listener);
  return { held };
}

async function askForSeat(page, nickname) {
  await page.getByLabel("What shall we call you?").fill(nickname);
  await page.keyboard.press("Enter");
}

test("a refused nickname makes no account, and two tabs that sign up at once share one, with one seat", async () => {
  const room = await makeRoom(game.server, ["Ann"], { start: false, photo: null });
  const before = await countGuests();
  const first = await game.open(PHONE);
  const second = await first.context().newPage();
  for (const page of [first, second]) await page.goto(`/join/${room.code}`);
  await askForSeat(first, "ann");
  await button(first, "Continue as ann").waitFor();
  assert.equal(await countGuests(), before);

  const { held } = await holdSignUp(first);
  await askForSeat(first, "Bo");
  const slow = await held;
  await askForSeat(second, "Bobo");
  await heading(second, "Players 2/12").waitFor();
  await slow.deliver();
  await first.locator(".players li", { hasText: "Bobo" }).getByText("You", { exact: true }).waitFor();
  assert.equal(await countGuests(), before + 1);
  assert.equal((await room.read("players { id }")).players.length, 2);
});

test("a sign-up at an album's link whose answer is lost makes no second account, even after a reload", async () => {
  const album = await makeAlbum(game.server, await game.server.guest("Ann"));
  const before = await countGuests();
  const page = await game.open(PHONE);
  page.expectedErrors.push(/ERR_FAILED/);
  await page.goto(`/album/${album.code}`);
  const { held } = await holdSignUp(page);
  await askForSeat(page, "Bo");
  await (await held).lose();
  await toast(page, "No connection.");
  await page.reload();
  await askForSeat(page, "Bo");
  await page.waitForURL((url) => !url.pathname.startsWith("/album/"));
  assert.equal(await countGuests(), before + 1);
});

test("a window that still shows one member does nothing to the one who has signed in beside it", async () => {
  const [ann, bo] = [await game.server.guest("Ann"), await game.server.guest("Bo")];
  const stale = await game.open(PHONE);
  await signInAs(stale, ann);
  await fromMenu(stale, "My profile");
  await button(stale, "Delete my account").tap();
  await heading(dialog(stale), /^Delete the account of Ann #\w+\?$/).waitFor();

  const { code } = (await bo.graphql("mutation { createRecoveryCode { code } }")).createRecoveryCode;
  await memberOn(stale).graphql(`mutation { signIn(code: "${code}") { token } }`);
  await button(stale, "Delete for good").tap();
  await toast(stale, "Another window has signed in as somebody else, so nothing was done.");
  await heading(stale, "Hello, Bo!").waitFor();
  for (const member of [ann, bo]) assert.notEqual((await member.graphql("{ viewer { id } }")).viewer, null);
});
