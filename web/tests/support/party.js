// Test players. They know the picture, as a family knows its photo, and find a piece's place by looking at it.

import assert from "node:assert/strict";
import { centreOf, glimpse, pointerOf, signInAs } from "./browser.js";

/** A BMP that gets redder to the right and greener downwards, so that any piece of it shows where it belongs. */
export function picture(width = 1200, height = 900) {
  const stride = Math.ceil((width * 3) / 4) * 4;
  const buffer = Buffer.alloc(54 + stride * height);
  buffer.write("BM");
  for (const [at, value] of Object.entries({ 2: buffer.length, 10: 54, 14: 40, 18: width, 22: height, 26: 0x180001 })) {
    buffer.writeUInt32LE(value, Number(at));
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 54 + (height - 1 - y) * stride + x * 3;
      buffer[at] = 140;
      buffer[at + 1] = Math.round((255 * (y + 0.5)) / height);
      buffer[at + 2] = Math.round((255 * (x + 0.5)) / width);
    }
  }
  return { name: "holiday.bmp", mimeType: "image/bmp", buffer };
}

/** Where a piece of `picture()` belongs, in fractions of the board, and the clockwise quarter turns that right it. */
export function study(slot) {
  return slot.locator("img").evaluate(async (image) => {
    await image.decode();
    const size = 32;
    const context = new OffscreenCanvas(size, size).getContext("2d");
    context.drawImage(image, 0, 0, size, size);
    const { data } = context.getImageData(0, 0, size, size);
    let [red, green, across, down] = [0, 0, 0, 0];
    for (let i = 0; i < size * size; i++) {
      red += data[i * 4];
      green += data[i * 4 + 1];
      across += data[i * 4] * ((i % size) - (size - 1) / 2);
      down += data[i * 4] * (Math.floor(i / size) - (size - 1) / 2);
    }
    const upright = Math.abs(across) > Math.abs(down) ? (across > 0 ? 0 : 2) : down > 0 ? 3 : 1;
    const turned = Number(image.style.transform.match(/\d+/)[0]) / 90;
    return { x: red / size ** 2 / 255, y: green / size ** 2 / 255, turns: (upright - turned + 4) % 4 };
  });
}

/** Runs in a page: where a piece best matches the thumbnail, in board pixels, and the rotation that rights it. */
async function match({ piece, photo }) {
  const pixels = async (src, width, height, degrees = 0) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const [w, h] = (degrees % 180 ? [height, width] : [width, height]).map((side) => Math.round(side / 8));
    const context = new OffscreenCanvas(w, h).getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.translate(w / 2, h / 2);
    context.rotate((degrees * Math.PI) / 180);
    context.drawImage(image, -width / 16, -height / 16, width / 8, height / 8);
    return context.getImageData(0, 0, w, h);
  };
  const whole = await pixels(photo.thumbnailUrl, photo.width, photo.height);
  let best = { error: Infinity };
  for (const rotation of [0, 90, 180, 270]) {
    const { data, width, height } = await pixels(piece.imageUrl, piece.width, piece.height, rotation);
    for (let top = 0; top + height <= whole.height; top++) {
      for (let left = 0; left + width <= whole.width; left++) {
        let error = 0;
        for (let y = 1; y < height - 1 && error < best.error; y += 2) {
          for (let i = 4; i < (width - 1) * 4; i += 5) {
            error += (data[y * width * 4 + i] - whole.data[((top + y) * whole.width + left) * 4 + i]) ** 2;
          }
        }
        if (error < best.error) best = { error, rotation, x: (left + width / 2) * 8, y: (top + height / 2) * 8 };
      }
    }
  }
  return best;
}

/** A room made through the API. The first guest is its host; `send(guest, field, args)` runs a mutation on it. */
export async function makeRoom(
  server,
  nicknames,
  { turnSeconds = 300, settings = "", start = true, photo = picture() } = {},
) {
  const guests = [];
  for (const nickname of nicknames) guests.push(await server.guest(nickname));
  const { createRoom } = await guests[0].graphql(
    `mutation { createRoom(title: "Sunday", settings: { turnSeconds: ${turnSeconds} ${settings} }) { room { id code } userErrors { message } } }`,
  );
  const { id, code } = createRoom.room;
  const send = (guest, field, args = "") =>
    guest.graphql(`mutation { ${field}(roomId: "${id}" ${args}) { userErrors { message } } }`);
  const read = async (selection, guest = guests[0]) =>
    (await guest.graphql(`{ room(id: "${id}") { ${selection} } }`)).room;
  for (const guest of guests.slice(1))
    await guest.graphql(`mutation { joinRoom(code: "${code}") { userErrors { message } } }`);
  if (photo) {
    const body = new FormData();
    const query = `mutation($photo: Upload!) { setPhoto(roomId: "${id}", photo: $photo) { userErrors { message } } }`;
    body.set("operations", JSON.stringify({ query, variables: { photo: null } }));
    body.set("map", '{"0":["variables.photo"]}');
    body.set("0", new Blob([photo.buffer]));
    const response = await fetch(`${server.url}/graphql`, {
      method: "POST",
      headers: { Authorization: `Bearer ${guests[0].token}` },
      body,
    });
    assert.deepEqual(await response.json(), { data: { setPhoto: { userErrors: [] } } });
  }
  if (start) await send(guests[0], "startRound");

  return {
    id,
    code,
    guests,
    send,
    read,
    async seat(page, guest) {
      await signInAs(page, guest, `/room/${id}`);
      await online(page);
      return page;
    },
    /** Has the guests place pieces through the API, in an EASY round, using `page` as their eyes. */
    async solve(page, count = Infinity) {
      for (let placed = 0; placed < count; ) {
        const { timer, players } = await read("timer { playerId } players { id nickname }");
        if (!timer) return;
        const { nickname } = players.find((player) => player.id === timer.playerId);
        const guest = guests.find((each) => each.nickname === nickname);
        const PIECE = "id imageUrl width height";
        const { hand, board, photo } = await read(
          `hand { ${PIECE} } board { ${PIECE} state resting } photo { width height thumbnailUrl }`,
          guest,
        );
        const piece = board.find(({ state, resting }) => state !== "LOCKED" && !resting) ?? hand[0];
        const { x, y, rotation } = await page.evaluate(match, { piece, photo });
        await send(guest, "movePiece", `pieceId: "${piece.id}", x: ${x}, y: ${y}, drop: false`);
        const { rotatePiece } = await guest.graphql(
          `mutation { rotatePiece(roomId: "${id}", pieceId: "${piece.id}", rotation: ${rotation}) { piece { state } } }`,
        );
        assert.equal(rotatePiece.piece.state, "LOCKED");
        placed++;
      }
    },
    /** The guest, whose turn it is, leaves a hand piece at a place that is given in fractions of the board. */
    async leaveStray(guest, { x, y }) {
      const { hand, photo } = await read("hand { id } photo { width height }", guest);
      await send(
        guest,
        "movePiece",
        `pieceId: "${hand[0].id}", x: ${x * photo.width}, y: ${y * photo.height}, drop: false`,
      );
      await send(guest, "endTurn");
      return hand[0].id;
    },
    /** Ends turns until it is this guest's. */
    async passTo(guest) {
      for (;;) {
        const { timer, players } = await read("timer { playerId } players { id nickname }");
        const { nickname } = players.find((player) => player.id === timer.playerId);
        if (nickname === guest.nickname) return;
        await send(
          guests.find((each) => each.nickname === nickname),
          "endTurn",
        );
      }
    },
  };
}

export const myTurn = (page) => page.locator(".play.mine").waitFor();

/** The first piece in the tray's "hand" or "strays", as a locator that stays with that piece. */
export async function firstPiece(page, group = "hand") {
  const id = await page.locator(`.${group} .slot`).first().getAttribute("data-piece");
  return page.locator(`.slot[data-piece="${id}"]`);
}

export async function pointOnBoard(page, { x, y }) {
  const box = await page.locator(".surface").boundingBox();
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

/** Picks a piece up and brings it, not the finger, over a place on the board. The caller lets go. */
export async function dragTo(page, slot, place) {
  const pointer = await pointerOf(page);
  const from = await centreOf(slot);
  const to = await pointOnBoard(page, place);
  await pointer.down(from);
  let finger = { x: from.x, y: from.y - 30 };
  await pointer.move(finger);
  await page.locator(".ghost").waitFor();
  // Near the foot of the window a tall piece moves twice as fast as the finger, so one long step can
  // overshoot. The finger goes half way, then the rest, and then closes what gap is left by halves.
  for (const share of [0.5, 1, 0.5, 0.5, 0.5, 0.5, 0.5]) {
    const box = await page.evaluate(() => document.querySelector(".ghost")?.getBoundingClientRect().toJSON());
    if (!box) break; // The server has refused the drag.
    const gap = { x: to.x - box.x - box.width / 2, y: to.y - box.y - box.height / 2 };
    if (Math.hypot(gap.x, gap.y) < 1) break;
    finger = { x: finger.x + share * gap.x, y: finger.y + share * gap.y };
    await pointer.move(finger);
  }
  return pointer;
}

export async function turnRight(page, turns) {
  for (let i = 0; i < turns; i++) await page.getByRole("button", { name: /Turn right|오른쪽으로 돌리기/ }).click();
}

/** Drags a piece to its place, turns it upright there, and waits for it to leave the tray. */
export async function place(page, slot) {
  const { turns, ...where } = await study(slot);
  await (await dragTo(page, slot, where)).up();
  await turnRight(page, turns);
  await slot.waitFor({ state: "detached" });
}

export function lockedCount(page, count) {
  return page.waitForFunction((n) => document.querySelectorAll('.piece[data-state="LOCKED"]').length === n, count);
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const heading = (scope, name) => scope.getByRole("heading", { name, exact: true });

/** The open dialog that is on top. */
export const dialog = (page) => page.getByRole("dialog").last();

/** Opens the lobby's settings, where its players' options and the steps are too. */
export const openSettings = (page) => page.getByRole("button", { name: /^(Settings|게임 설정)$/ }).click();

/** Opens the lobby's ways in: its link, its code, invitations and the TV. */
export const openWaysIn = (page) =>
  page.getByRole("button", { name: /^(Invite|초대|Call people in|사람 부르기)$/ }).click();

export const online = (page) => page.locator('jogak-connection[data-state="online"]').waitFor({ state: "attached" });

export const toast = (page, text) => glimpse(page, ".toast", text);

/** A round in which it is the turn of the host, who is on `page`. `prepare(page)` runs before it loads. */
export async function onMyTurn(game, device, { nicknames = ["Ann", "Bo"], settings, prepare } = {}) {
  const room = await makeRoom(game.server, nicknames, { settings });
  const [me, other] = room.guests;
  const page = await game.open(device);
  const prepared = await prepare?.(page);
  await room.passTo(me);
  await room.seat(page, me);
  await myTurn(page);
  return { room, page, me, other, prepared };
}

/**
 * Puts the page's sockets on a line that the test controls. While `line.up` is false, messages vanish
 * with no close, as on a dead network; `delay()` delays the page's until `release()`.
 * `line.alter(message)` rewrites what the server sends.
 */
export async function tapLine(page) {
  let delayed;
  let present;
  const line = {
    up: true,
    alter: (message) => message,
    delay() {
      delayed = [];
      return delayed;
    },
    release() {
      for (const message of delayed) present.server.send(message);
      delayed = undefined;
    },
    cut: () => present.client.close(),
  };
  await page.routeWebSocket(/graphql/, (client) => {
    const server = client.connectToServer();
    present = { client, server };
    client.onMessage((message) => {
      if (delayed && message.includes("mutation") && !message.includes("markSeen")) delayed.push(message);
      else if (line.up) server.send(message);
    });
    server.onMessage((message) => line.up && client.send(JSON.stringify(line.alter(JSON.parse(message)))));
  });
  return line;
}
