// After a near miss, a piece covers its own place, so a tap on that place is also a tap on the piece.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, pointerOf, useGame } from "./support/browser.js";
import { makeJigsaw, sitAt, tableWhen, viewOf } from "./support/jigsaw.js";
import { lockedCount, onMyTurn, picture, pointOnBoard, study } from "./support/party.js";
import { until } from "./support/wait.js";

const game = useGame();

test("in the party game, a tap on a small piece's place locks it, and any other tap on its middle turns it", async () => {
  const { page, room } = await onMyTurn(game, PHONE, {
    nicknames: ["Ann", "Bo", "Cy"],
    settings: "piecesPerPlayer: 10",
  });
  const shortSide = ({ width, height }) => Math.min(width, height);
  const [piece] = (await room.read("hand { id width height }")).hand.sort((a, b) => shortSide(a) - shortSide(b));
  const slot = page.locator(`.slot[data-piece="${piece.id}"]`);
  const { turns, ...home } = await study(slot);
  const finger = await pointerOf(page);
  /** Taps the board, and waits until the server and the page both have the piece at `place`, turned so. */
  const tap = async (point, place, rotation) => {
    await finger.tap(await pointOnBoard(page, point));
    const liesThere = ({ x, y }) => Math.hypot(x - place.x * 1200, y - place.y * 900) < 6;
    await until(
      async () => {
        const [lying] = (await room.read("board { x y rotation state }")).board;
        return liesThere(lying) && lying.rotation === rotation && lying.state === "REVEALED";
      },
      `the piece at ${JSON.stringify(place)}, turned ${rotation}°`,
    );
    await page.waitForFunction(
      (x) => Math.abs(Number.parseFloat(document.querySelector(".piece").style.left) - x * 100) < 1,
      place.x,
    );
  };
  const inwards = home.x < 0.5 ? 1 : -1;
  const far = { x: 0.5 + 0.35 * inwards, y: 0.5 };
  const snap = Math.max(shortSide(piece) / 4, 24);
  const justOff = { x: home.x + (inwards * (snap + 12)) / 1200, y: home.y };

  await slot.tap();
  await until(async () => (await room.read("board { id }")).board.length, "the piece on the board");
  await page.locator(".piece.picked").waitFor();
  await tap(far, far, 0);
  for (let n = 1; n <= (turns || 4); n++) await tap({ ...far, x: far.x + 0.015 }, far, (n * 90) % 360);
  await tap(justOff, justOff, turns * 90);
  await finger.tap(await pointOnBoard(page, home));
  await lockedCount(page, 1);
});

test("in a jigsaw, a tap or a click that would fit a piece does not turn it", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Ana"], { pieces: 40, photo: picture(), rotation: true });
  const { cut, guests } = jigsaw;
  const below = (piece, by) => ({ ...jigsaw.home(piece), y: jigsaw.home(piece).y + by });
  const [tapped, clicked] = [0, 3];
  const justOff = cut.snapDistance + 1;
  await jigsaw.drop(guests[0], below(tapped, justOff), below(clicked, justOff));

  const phone = await sitAt(await game.open(PHONE), jigsaw, guests[0]);
  await phone.pointer.tap((await viewOf(phone)).toWindow(below(tapped, justOff / 2)));
  const table = await tableWhen(jigsaw, ({ placed, turns }) => placed[tapped] || turns[tapped]);
  assert.equal(table.turns[tapped], 0);

  const desk = await sitAt(await game.open(DESKTOP), jigsaw, guests[0]);
  const { x, y } = (await viewOf(desk)).toWindow(below(clicked, justOff));
  await desk.mouse.click(x, y);
  await desk.mouse.click(x, y - 4);
  assert.equal(await desk.locator(".jigsaw-canvas.holding").count(), 0);
  await tableWhen(jigsaw, ({ placed }) => placed[clicked]);
});
