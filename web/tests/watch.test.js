import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, checkScreen, DESKTOP, PHONE, useGame } from "./support/browser.js";
import {
  button,
  dialog,
  dragTo,
  firstPiece,
  lockedCount,
  makeRoom,
  myTurn,
  online,
  pointOnBoard,
} from "./support/party.js";
import { until } from "./support/wait.js";

const game = useGame();
const TV = { viewport: { width: 1920, height: 1080 } };

/** A room in its lobby, on the built-in picture, and the path of its watch link. */
async function watchedRoom(nicknames) {
  const room = await makeRoom(game.server, nicknames, { settings: "piecesPerPlayer: 3", start: false, photo: null });
  const [host] = room.guests;
  await room.send(host, "createWatchLink");
  return { room, host, path: new URL((await room.read("watchLink { url }")).watchLink.url).pathname };
}

test("a television follows a room from its lobby to the finish, and is sent no secret", async () => {
  const { room, host, path } = await watchedRoom(["Grandma", "<b>Minji</b>"]);
  const tv = await game.open(TV);
  const received = [];
  const sent = [];
  tv.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => received.push(payload));
    socket.on("framesent", ({ payload }) => sent.push(payload));
  });
  tv.on("request", (request) => sent.push(`${request.url()} ${request.postData()}`));
  await tv.addInitScript(() => {
    const { request } = WakeLock.prototype;
    WakeLock.prototype.request = function (type) {
      window.keptAwake = type;
      return request.call(this, type);
    };
  });
  await tv.goto(path);
  await tv.getByText("Grandma is choosing a photo").waitFor();
  await tv.getByText("<b>Minji</b>").waitFor();
  assert.equal(await tv.evaluate(() => window.keptAwake), "screen");
  const qr = tv.getByRole("img", { name: "QR code to join the room" });
  assert.equal(await qr.count(), 0);
  assert(!received.join().includes(room.code));

  await room.send(host, "createWatchLink", "showJoinCode: true");
  await room.send(host, "setBuiltInPhoto");
  assert.equal(await qr.getAttribute("src"), (await room.read("joinQr")).joinQr);
  assert.equal((await tv.locator(".code").textContent()).replace("-", ""), room.code);
  await tv.getByText("The photo is chosen").waitFor();
  await checkScreen(tv, "watch-lobby-tv");

  await room.send(host, "startRound");
  await room.send(host, "postMessage", 'text: "Not for the neighbours"');
  await room.passTo(host);
  await tv.getByRole("heading", { name: "Grandma's turn" }).waitFor();
  await tv.getByText("Next: <b>Minji</b>").waitFor();
  const running = tv.locator(".clock.running b");
  const seconds = Number(await running.textContent());
  await tv.waitForFunction(
    (before) => Number(document.querySelector(".clock.running b").textContent) < before,
    seconds,
  );
  assert.equal(await tv.locator(".clock[data-kind]").count(), 2);

  const player = await room.seat(await game.open(DESKTOP), host);
  await myTurn(player);
  const pointer = await dragTo(player, await firstPiece(player), { x: 0.3, y: 0.4 });
  const followsTo = async (place) => {
    const { x, y } = await pointOnBoard(tv, place);
    const near = async () => {
      const centre = await centreOf(tv.locator('.piece[data-state="REVEALED"]'));
      return Math.hypot(centre.x - x, centre.y - y) < 10;
    };
    await until(near, "the TV to show the drag");
  };
  await followsTo({ x: 0.3, y: 0.4 });
  await pointer.move(await pointOnBoard(player, { x: 0.97, y: 0.97 }));
  await followsTo({ x: 0.97, y: 0.97 });
  await pointer.up();
  await room.solve(player, 3);
  await lockedCount(tv, 3);
  await tv.getByText("3 of 6 pieces", { exact: true }).waitFor();
  await tv.locator(".scores li", { hasText: "Grandma" }).getByRole("img", { name: "2 points" }).waitFor();
  await checkScreen(tv, "watch-play-tv");

  const secrets = ["Not for the neighbours"];
  for (const guest of room.guests) {
    const { hand, photo } = await room.read("hand { id } photo { url thumbnailUrl }", guest);
    secrets.push(...hand.map(({ id }) => id), photo.thumbnailUrl);
  }
  assert.equal(secrets.length, 6);
  const traffic = [...received, ...sent].join("\n");
  assert.deepEqual(
    secrets.filter((secret) => traffic.includes(secret)),
    [],
  );
  assert.match(traffic, /"url":null/);
  assert.doesNotMatch(traffic, /"(url|thumbnailUrl)":"/);

  await room.solve(player);
  await tv.getByRole("img", { name: "The finished picture" }).evaluate((image) => image.decode());
  await tv.getByText("placed the last piece!").waitFor();
  await checkScreen(tv, "watch-finish-tv");
  await button(tv, "Watch the replay").click();
  await dialog(tv).getByRole("slider").waitFor();
  const fontSize = (each) => Number.parseFloat(getComputedStyle(each).fontSize);
  assert((await tv.locator(".replay-caption").evaluate(fontSize)) > 22, "the replay can be read from a sofa");
  await button(tv, "Pause").click();
  await checkScreen(tv, "watch-replay-tv");
  await room.send(host, "rematch");
  await tv.getByText("0 of 6 pieces", { exact: true }).waitFor();
  await tv.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await tv.locator(".print").count(), 0);

  assert.deepEqual(await tv.context().cookies(), []);
  assert.doesNotMatch(sent.join(), /mutation/);
});

test("a relative's phone shows a vote, outlasts a restart of the server, and stops when the link is revoked", async () => {
  const { room, host, path } = await watchedRoom(["할머니", "민지", "삼촌"]);
  const phone = await game.open({ ...PHONE, locale: "ko-KR" });
  phone.expectedErrors.push(/WebSocket connection/);
  await room.send(host, "setBuiltInPhoto");
  await phone.goto(path);
  await phone.getByText("곧 시작해요").waitFor();
  await checkScreen(phone, "watch-lobby-phone-ko");
  await room.send(host, "startRound");
  await room.solve(phone, 1);
  await lockedCount(phone, 1);

  await Promise.all([phone.getByText("연결이 끊겼어요").waitFor(), game.server.restart()]);
  await room.solve(phone, 2);
  await online(phone);
  await lockedCount(phone, 3);
  await room.send(host, "proposeRestart");
  await phone.getByText("찬성 1 / 필요 2").waitFor();
  await checkScreen(phone, "watch-vote-phone-ko");

  await room.send(host, "revokeWatchLink");
  await phone.getByRole("heading", { name: "구경 링크가 끝났어요" }).waitFor();
  assert.equal(await phone.locator(".piece").count(), 0);
  await button(phone, "English").tap();
  await phone.getByRole("heading", { name: "This watch link has ended" }).waitFor();
  await checkScreen(phone, "watch-revoked-phone");
});

test("twelve players fit a television with nothing to scroll", async () => {
  const names = "할머니 할아버지 엄마 아빠 민지 서준 이모 삼촌 고모 막내 퍼즐을사랑하는우리집둘째아들".split(" ");
  const { room, host, path } = await watchedRoom(names);
  await room.send(host, "addComputerPlayer");
  await room.send(host, "createWatchLink", "showJoinCode: true");
  await room.send(host, "setBuiltInPhoto");
  const tv = await game.open({ ...TV, locale: "ko-KR" });
  await tv.goto(path);
  const fits = async (list, name) => {
    await tv.locator(`${list} li`).nth(11).waitFor();
    await checkScreen(tv, name);
    assert(await tv.locator(list).evaluate((each) => each.scrollHeight <= each.clientHeight), `${list} scrolls`);
  };
  await fits(".watch-seats ul", "watch-lobby-twelve-tv-ko");
  await room.send(host, "startRound");
  await fits(".scores", "watch-play-twelve-tv-ko");
});
