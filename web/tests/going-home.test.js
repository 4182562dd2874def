// An evening of party games, with people who rest, come back and go home, and photos that the table gives up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, DESKTOP, PHONE, useGame } from "./support/browser.js";
import { button, dialog, heading, makeRoom, picture, toast } from "./support/party.js";

const game = useGame();
const KOREAN = { ...PHONE, locale: "ko-KR" };

/** Waits for the thumbnail too, whose address stops working once the photo is drawn. */
async function addToPile(page) {
  await dialog(page).locator("input").setInputFiles(picture(640, 480));
  await page.waitForFunction(() => document.querySelector(".my-pile img")?.naturalWidth);
}

test("the next photo is dealt to who came back at the finish, and not to who is still gone or went home", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo", "Cy", "Dee"], { settings: "piecesPerPlayer: 3" });
  const [ann, bo, cy, dee] = room.guests;
  const release = async (guest, args = "") =>
    room.send(guest, "releasePlayer", `playerId: "${(await room.read("me { id }", guest)).me.id}" ${args}`);
  const [host, back, leaver] = await Promise.all(
    [PHONE, KOREAN, PHONE].map(async (device, index) => room.seat(await game.open(device), room.guests[index])),
  );
  await release(bo);
  await release(dee);
  await release(ann, "forRound: true");
  await room.solve(host);

  await button(leaver, "I'm going home").tap();
  await button(dialog(leaver), "I'm going home").tap();
  await leaver.waitForURL("/");
  await toast(host, "Cy went home");
  await host.locator(".ranks li", { hasText: "Cy" }).getByText("Left").waitFor();
  await button(back, "다시 참여하기").waitFor();
  await checkScreen(back, "away-at-finish-ko");
  await button(back, "다시 참여하기").tap();
  await host.getByText(/^Not in the next round: (Cy, Dee|Dee, Cy)$/).waitFor();

  await host.getByText("The pile is empty.").waitFor();
  await button(host, "I'm going home").scrollIntoViewIfNeeded();
  await checkScreen(host, "empty-pile-at-finish");
  await button(back, "내 사진 내기").tap();
  await addToPile(back);
  await button(host, "Play the next photo").tap();
  await heading(back, "내 패 3").waitFor();
  await heading(host, "Strays 6").waitFor();
  assert.equal((await room.read("totals { rounds }", cy)).totals.length, 4);

  await room.send(ann, "createWatchLink");
  await leaver.setViewportSize(DESKTOP.viewport);
  await leaver.goto(`/watch/${(await room.read("watchLink { token }")).watchLink.token}`);
  await leaver.locator(".scores li", { hasText: "Cy" }).getByTitle("Left").waitFor();

  await button(host, "Room menu").tap();
  await button(host, "I'm going home").tap();
  await host.getByText("Another player becomes the host.").waitFor();
  await checkScreen(host, "going-home");
  await button(dialog(host), "I'm going home").tap();
  await heading(back, "떠돌이 9").waitFor();
  await back.locator(".play.mine").waitFor();
});

test("the lobby has the host's photo again after a cut or a vote, and what was voted away waits to be asked for", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo"], { start: false });
  const [ann, bo] = room.guests;
  const page = await room.seat(await game.open(PHONE), ann);
  const ownPhotoShows = () => page.waitForFunction(() => document.querySelector(".felt img")?.naturalWidth === 1200);
  await page.getByText("The pile is empty.").waitFor();
  await ownPhotoShows();
  await checkScreen(page, "empty-pile-in-lobby");
  await button(page, "Bring a photo").tap();
  await addToPile(page);
  await button(page, "Close").tap();

  await button(page, "Play from the pile").tap();
  await button(page, "Use the room's photo").waitFor();
  await room.send(ann, "cutPuzzle");
  await button(page, "Back to the lobby").tap();
  await button(page, "Use the room's photo").tap();
  await ownPhotoShows();

  await button(page, "Play from the pile").tap();
  await button(page, "Use the room's photo").waitFor();
  await button(page, "Start").tap();
  await heading(page, "My hand 4").waitFor();
  // The vote ends the round, and with it the addresses of its images.
  await page.waitForFunction(() => [...document.images].every((image) => image.complete));
  await room.send(ann, "proposeRestart", "kind: TO_LOBBY");
  await room.send(bo, "castVote", `voteId: "${(await room.read("vote { id }")).vote.id}", approve: true`);
  await page.getByText("The pile has only what was voted away.").waitFor();
  await ownPhotoShows();
  await checkScreen(page, "voted-away");
  await button(page, "Try it again").tap();
  await page.getByText("Next is a surprise from the pile.").waitFor();
});
