import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, DESKTOP, PHONE, pointerOf, signInAs, useAnimatedGame } from "./support/browser.js";
import { button, dialog, makeRoom } from "./support/party.js";

const game = useAnimatedGame();

/** A round of six pieces that was played to its end, with a page of its host's on the finish. */
async function finished(device, nicknames) {
  const room = await makeRoom(game.server, nicknames, { settings: "piecesPerPlayer: 3", start: false, photo: null });
  const [host] = room.guests;
  await room.send(host, "setBuiltInPhoto");
  await room.send(host, "startRound");
  const page = await game.open(device);
  await signInAs(page, host);
  await room.solve(page);
  const { replay, photo } = await room.read(
    "photo { width height } replay { durationMs steps { atMs nickname left top width height } }",
  );
  return { room, host, page, photo, ...replay };
}

const landed = (page) => page.locator(".replay-piece:not(.flying)");
const position = async (page) => Number(await page.getByRole("slider").inputValue());
const scrubTo = (page, ms) => page.getByRole("slider").fill(String(Math.ceil(ms / 200) * 200));

test("the finish's replay plays, pauses, scrubs both ways and says who placed each piece", async () => {
  const { room, page, photo, steps, durationMs } = await finished(DESKTOP, ["Grandma", "<i>Bo</i>"]);
  await page.goto(`/room/${room.id}`);
  await button(page, "Watch the replay").click();
  await landed(page).first().waitFor();
  await page.keyboard.press("Space");
  await button(page, "Play").waitFor();
  const pausedAt = await position(page);
  await checkScreen(page, "replay-start-desktop");
  assert.equal(await position(page), pausedAt);

  for (const index of [4, 0, 3]) {
    const step = steps[index];
    await scrubTo(page, step.atMs);
    await dialog(page)
      .getByText(`${step.nickname} placed piece ${index + 1} of 6`)
      .waitFor();
    assert.equal(await landed(page).count(), index + 1);
    assert.equal(await page.locator(".replay-name b").textContent(), step.nickname);
    const board = await page.locator(".replay-board").boundingBox();
    const piece = await landed(page).last().boundingBox();
    const scale = photo.width / board.width;
    const drawn = { left: piece.x - board.x, top: piece.y - board.y, width: piece.width, height: piece.height };
    for (const side of Object.keys(drawn)) assert(Math.abs(drawn[side] * scale - step[side]) < 3, side);
    const own = steps.slice(0, index + 1).filter(({ nickname }) => nickname === step.nickname).length;
    assert.equal(await page.locator('.replay-tally [aria-current="true"] b').textContent(), String(own));
  }
  await scrubTo(page, steps[4].atMs - 1200);
  await checkScreen(page, "replay-desktop");

  await scrubTo(page, durationMs - 1400);
  await button(page, "Play").click();
  await page.locator(".replay-caption", { hasText: "Finished in" }).waitFor();
  assert.equal(await position(page), durationMs);
  await button(page, "Play from the start").click();
  await button(page, "Pause").click();
  assert((await position(page)) < durationMs / 2);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("a keepsake has the replay after its room is gone, and a finger scrubs it", async () => {
  const { room, host, page, steps, durationMs } = await finished({ ...PHONE, locale: "ko-KR" }, ["할머니", "민지"]);
  await room.send(host, "keepPicture");
  const { keepsake } = await room.read("keepsake { id }");
  await room.send(host, "deleteRoom");
  await page.goto(`/keepsake/${keepsake.id}`);
  await button(page, "다시 보기").tap();
  await button(page, "일시 정지").waitFor();
  await page.getByRole("slider").hover();
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  const pointer = await pointerOf(page);
  await pointer.down({ x: x + 10, y: y + height / 2 });
  const afterFourth = (steps[3].atMs + steps[4].atMs) / 2 / durationMs;
  for (const part of [0.2, 0.4, afterFourth]) await pointer.move({ x: x + width * part, y: y + height / 2 });
  await pointer.up();
  await button(page, "재생").waitFor();
  await dialog(page).getByText(`${steps[3].nickname} 님이 착! (4/6)`).waitFor();
  await checkScreen(page, "replay-phone-ko");
});
