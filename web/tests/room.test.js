import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, DESKTOP, glimpse, PHONE, signInAs, useGame } from "./support/browser.js";
import { fromMenu } from "./support/home.js";
import {
  button,
  dialog,
  firstPiece,
  makeRoom,
  myTurn,
  onMyTurn,
  openSettings,
  openWaysIn,
  picture,
  toast,
} from "./support/party.js";

const game = useGame();

test("a vote stops the clocks and shows its count; a no plays on, and a majority restarts", async () => {
  const { page: host, room, other } = await onMyTurn(game, DESKTOP, { nicknames: ["Ann", "Bo", "Cy"] });
  const phone = await room.seat(await game.open(PHONE), other);
  const propose = async () => {
    await button(host, "Room menu").click();
    await button(host, "Propose a restart").click();
    await host.getByLabel("Normal").check();
    await button(host, "Start the vote").click();
    await phone.getByRole("heading", { name: "Restart with the same photo (Normal)?" }).waitFor();
  };

  await propose();
  await phone.getByText("Yes 1 of 2 needed · No 0").waitFor();
  await phone.locator(".clock.running", { hasText: "paused" }).waitFor();
  await phone.locator(".vote jogak-countdown", { hasText: /^[3-5]\d$/ }).waitFor();
  await button(phone, "No").tap();
  await host.getByText("Yes 1 of 2 needed · No 1").waitFor();
  const { vote } = await room.read("vote { id }");
  await room.send(room.guests[2], "castVote", `voteId: "${vote.id}", approve: false`);
  await toast(phone, "The vote failed. Play on!");
  await phone.locator(".clock.running", { hasText: "running" }).waitFor();

  const oldPiece = await firstPiece(phone);
  await propose();
  await button(phone, "Yes").tap();
  await oldPiece.waitFor({ state: "detached" });
  assert.equal(await phone.locator(".hand .slot").count(), 4);
  assert.equal(await phone.locator(".thumbnail").count(), 0);

  await button(phone, "3 s peek").tap();
  await glimpse(phone, ".peek");
  await phone.locator(".peek").waitFor({ state: "detached" });
});

test("one person plays against a computer on the built-in picture, with extra time", async () => {
  const page = await game.open(DESKTOP);
  await signInAs(page, await game.server.guest("Ann"));
  await button(page, "Make a room").click();
  await button(page, "Use the built-in picture").click();
  await page.getByText("It takes 2.").waitFor();
  await button(page, "Add a computer").click();
  await page.getByLabel("Expert").check();
  await button(page, "Add").click();
  await openSettings(page);
  await button(page, "Options for Ann").click();
  await page.getByLabel("×3").click();
  await page.getByText("Each of their clocks has 60 seconds.").waitFor();
  await button(dialog(page), "Close").click();
  await button(page, "Close").click();
  await button(page, "Start").click();

  const seat = (name) => page.locator(".scores li", { hasText: name });
  await seat("Robo 1").getByText("Computer · Expert").waitFor();
  await seat("Ann").getByText("Time ×3").waitFor();
  await myTurn(page);
  assert(Number(await page.locator('.clock[data-kind="HAND"] b').textContent()) > 20);
  // A computer may place its piece sooner than the test looks again, so the page watches for it.
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.pieceWasRevealed ||= Boolean(document.querySelector('.piece[data-state="REVEALED"]'));
    }).observe(document, { childList: true, subtree: true, attributeFilter: ["data-state"] });
  });
  await button(page, "End turn").click();
  await page.getByRole("heading", { name: "🤖 Robo 1's turn" }).waitFor();
  await page.waitForFunction(() => window.pieceWasRevealed);
  await button(page, "Room menu").click();
  await button(page, "Options for Robo 1").click();
  await button(page, "Remove from the room").waitFor();
  const offered = await dialog(page).locator(".dialog-body button").allTextContents();
  assert.deepEqual(offered, ["Remove from the room"], "nobody is asked to go on without a computer");
});

test("the host makes a watch link, which everyone is told of, and turns it off", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"], { start: false });
  const host = await room.seat(await game.open(DESKTOP), room.guests[0]);
  const phone = await room.seat(await game.open(PHONE), room.guests[1]);
  const mark = phone.getByRole("img", { name: "Others can watch this room" });
  await openWaysIn(host);
  await button(host, "Show on a TV").click();
  await button(host, "Make a watch link").click();
  await mark.waitFor();
  await host.getByLabel("Show the join code").click();
  await dialog(host).locator("input:checked:not([aria-busy])").waitFor();
  assert.deepEqual((await room.read("watchLink { url showJoinCode }")).watchLink, {
    url: await host.getByLabel("Watch link").inputValue(),
    showJoinCode: true,
  });
  await button(host, "Turn the link off").click();
  await mark.waitFor({ state: "detached" });
});

test("your turn is told in words, by sound and by vibration, and the last two can be muted", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      window.cues = new Set();
      navigator.vibrate = () => window.cues.add("vibration");
      OscillatorNode.prototype.start = () => window.cues.add("sound");
      OscillatorNode.prototype.stop = () => {};
    });
  const { page, room, other } = await onMyTurn(game, PHONE, { prepare });
  const cuesOfMyNextTurn = async () => {
    await button(page, "End turn").tap();
    await page.getByRole("heading", { name: "Bo's turn" }).waitFor();
    await page.getByText("You're next").waitFor();
    await page.evaluate(() => window.cues.clear());
    await room.send(other, "endTurn");
    await page.getByRole("heading", { name: "Your turn!" }).waitFor();
    return page.evaluate(() => [...window.cues].sort());
  };
  assert.deepEqual(await cuesOfMyNextTurn(), ["sound", "vibration"]);
  await button(page, "Sound and vibration").tap();
  assert.deepEqual(await cuesOfMyNextTurn(), []);
  assert.match(await page.locator(".scores li", { hasText: "Bo" }).textContent(), /Offline/);
});

test("the thumbnail can be hidden, and reduced motion stops every animation", async () => {
  const { page } = await onMyTurn(game, { ...PHONE, reducedMotion: "reduce" });
  await page.locator(".thumbnail").waitFor();
  await button(page, "Original").tap();
  await page.locator(".thumbnail").waitFor({ state: "detached" });
  const moving = () =>
    [...document.querySelectorAll("*")].filter((each) => getComputedStyle(each).animationName !== "none").length;
  assert.equal(await page.evaluate(moving), 0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.notEqual(await page.evaluate(moving), 0);
});

test("a player sits out and comes back, and the host hands the role on", async () => {
  const { page, room } = await onMyTurn(game, PHONE);
  await button(page, "Room menu").tap();
  await button(page, "Options for Bo").tap();
  await button(page, "Go on without Bo").tap();
  await button(page, "Go on without them").tap();
  await toast(page, "A player can be left out after missing 2 turns in a row.");
  await button(page, "Make host").tap();
  await button(page.getByRole("dialog", { name: "Make Bo the host?" }), "Make host").tap();
  await toast(page, "Bo is now the host");

  await button(dialog(page), "Options for Bo").waitFor();
  await button(page, "Sit this round out").tap();
  await button(page.getByRole("dialog", { name: "Sit this round out" }), "Sit this round out").tap();
  await dialog(page).waitFor({ state: "detached" });
  await page.getByRole("heading", { name: "Strays 4" }).waitFor();
  await page.reload();
  await button(page, "Join in again").tap();
  await button(page, "End turn").waitFor();
  assert.deepEqual((await room.read("me { away }")).me, { away: false });

  await button(page, "Room menu").tap();
  await button(page, "Sit this round out").tap();
  await button(dialog(page), "Sit this round out").tap();
  await button(page, "Join in again").waitFor();
  await room.solve(page);
  await page.locator(".ranks li", { hasText: "Ann" }).getByText("Away").waitFor();
  await room.send(room.guests[1], "rematch");
  await page.getByRole("heading", { name: "My hand 4" }).waitFor();
});

test("a player who has missed two turns can be left out at one press", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"], { turnSeconds: 5 });
  const page = await room.seat(await game.open(PHONE), room.guests[0]);
  await page.locator(".clock.running.urgent").waitFor();
  while ((await room.read("me { missedTurns }", room.guests[1])).me.missedTurns < 2) {
    await room.passTo(room.guests[1]);
    await myTurn(page);
  }
  await room.passTo(room.guests[1]);
  await button(page, "Go on without Bo").tap();
  await button(page, "Go on without them").tap();
  await page.getByRole("heading", { name: "Strays 4" }).waitFor();
  assert.match(await page.locator(".scores li", { hasText: "Bo" }).textContent(), /Away/);
});

test("a guest hides a room, and the host deletes it after being told what goes", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"], { start: false });
  const [host, guest] = [await game.open(DESKTOP), await game.open(PHONE)];
  await signInAs(guest, room.guests[1]);
  const hide = async () => {
    await fromMenu(guest, "Delete or hide a puzzle");
    await button(guest, "Hide Sunday").tap();
    await guest.getByText("You have no puzzle left.").waitFor();
    await button(guest, "Close").tap();
    assert.equal(await guest.locator(".errand").count(), 0);
  };
  await hide();
  await fromMenu(guest, "Hidden puzzles");
  await button(guest, "Show again").tap();
  await guest.getByText("You have hidden none.").waitFor();
  await button(guest, "Close").tap();
  await guest.locator(".errand").waitFor();
  await hide();
  await guest.goto(`/join/${room.code}`);
  await guest.getByRole("heading", { name: "Players 2/12" }).waitFor();

  await signInAs(host, room.guests[0]);
  await fromMenu(host, "Delete or hide a puzzle");
  await button(host, "Delete Sunday").click();
  await dialog(host).getByText("photo, pieces, progress, chat and invitations go for everyone").waitFor();
  await button(host, "Cancel").click();
  assert.notEqual(await room.read("id"), null);
  await button(host, "Delete Sunday").click();
  await button(host, "Delete").click();
  await host.getByText("You have no puzzle left.").waitFor();
  await guest.getByRole("heading", { name: "This room isn't here" }).waitFor();
});

test("a room and a seat are renamed, a profile's new name reaches the lobby, and a tiny photo is told at once", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"], { start: false, photo: picture(40, 30) });
  const page = await game.open(PHONE);
  await signInAs(page, room.guests[0]);
  const save = async (label, text) => {
    await dialog(page).getByLabel(label, { exact: true }).fill(text);
    await button(dialog(page), "Save").tap();
  };
  await fromMenu(page, "My profile");
  await save("Nickname", "Annie");
  await page.getByRole("heading", { name: "Hello, Annie!" }).waitFor();
  await page.goto(`/room/${room.id}`);
  await page.getByText("This photo is too small or narrow.").waitFor();
  await openSettings(page);
  await button(page, "Options for Annie").tap();
  await button(page, "Change my nickname").tap();
  await save("My nickname in this room", "bo");
  await toast(page, "Someone in the room has that nickname.");
  await save("My nickname in this room", "Mum");
  await page.getByRole("dialog", { name: "Change my nickname" }).waitFor({ state: "detached" });
  await button(dialog(page), "Close").tap();
  await button(page, "Close").tap();
  await button(page, "Room menu").tap();
  await button(page, "Rename the room").tap();
  await checkScreen(page, "phone-en-rename");
  await save("The room's name", "Chuseok");
  await page.locator("h1", { hasText: "Chuseok" }).waitFor();
  assert.deepEqual(await room.read("title me { nickname }"), { title: "Chuseok", me: { nickname: "Mum" } });
});

test("each round offers Keep only until it is kept, and not again once its keepsake is deleted", async () => {
  const { page, room, me } = await onMyTurn(game, DESKTOP, { settings: "piecesPerPlayer: 3" });
  await room.solve(page);
  await room.send(me, "keepPicture");
  await room.send(me, "rematch");
  await room.solve(page);
  await button(page, "Keep for 30 days").click();
  await page.getByRole("link", { name: "Kept: open it" }).waitFor();
  const [, first] = (await room.read("keepsakes { id }")).keepsakes;
  const kept = dialog(page).getByRole("link", { name: "Kept: open it" });
  await button(page, "Room menu").click();
  await button(page, "Last 5 rounds").click();
  await kept.nth(1).waitFor();
  assert.equal(await button(page, "Keep for 30 days").count(), 0);

  await button(dialog(page), "Close").click();
  await me.graphql(`mutation { deleteKeepsake(keepsakeId: "${first.id}") { userErrors { message } } }`);
  await button(page, "Last 5 rounds").click();
  await dialog(page).getByText("Round 1").waitFor();
  await button(page, "Keep for 30 days").waitFor({ state: "detached" });
  assert.equal(await kept.count(), 1);
});

test("a new phase closes what was open over the old one, but not the chat", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"], { start: false });
  const page = await room.seat(await game.open(PHONE), room.guests[1]);
  await button(page, "Room menu").tap();
  await room.send(room.guests[0], "cutPuzzle");
  await dialog(page).waitFor({ state: "detached" });
  await button(page, "Chat").tap();
  await page.getByLabel("Message", { exact: true }).fill("Good lu");
  await room.send(room.guests[0], "startRound");
  await page.locator(".play").waitFor();
  assert.equal(await dialog(page).getByLabel("Message", { exact: true }).inputValue(), "Good lu");
});

test("a tie shares a rank, and the keepsake outlives the room with its replay", async () => {
  const { page, room, me } = await onMyTurn(game, DESKTOP, { settings: "piecesPerPlayer: 3" });
  await room.solve(page);
  await button(page, "Keep for 30 days").click();
  assert.deepEqual(await page.locator(".medal").allTextContents(), ["1", "1"]);
  await page.getByRole("link", { name: "Kept: open it" }).waitFor();
  await button(page, "Watch the replay").waitFor();
  await button(page, "Another photo").click();
  await page.getByLabel("Change the photo").waitFor();
  await room.send(me, "deleteRoom");

  await page.goto("/");
  await page.getByRole("link", { name: "Sunday 30 days left" }).click();
  await button(page, "Download").waitFor();
  await button(page, "Watch the replay").click();
  await dialog(page).getByRole("slider").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Delete").click();
  await button(dialog(page), "Delete").click();
  await button(page, "Make a room").waitFor();
});
