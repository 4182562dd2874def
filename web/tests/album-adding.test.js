// Adding many photos to an album, through everything that goes wrong on a phone.

import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { test } from "node:test";
import { sha256 } from "../static/pages/album/adding/sha256.js";
import { albumPicture, datedJpeg, makeAlbum } from "./support/album.js";
import { checkScreen, INSECURE_HOST, PHONE, signInAs, useGame } from "./support/browser.js";
import { button, toast } from "./support/party.js";
import { chooseFile, watchUploads } from "./support/photo.js";
import { until } from "./support/wait.js";

const game = useGame();
/** Each has a size of its own, by which `sent` tells them apart. */
const pictures = (count) => Array.from({ length: count }, (_, number) => albumPicture(number, 120, 90 + number));
const panel = (page) => page.locator(".album-adding");

/** An album on a phone, on plain HTTP as at home. `intercept(route, number)` may deal with an upload, and return true. */
async function adding(intercept = () => false, locale = "en-US") {
  const keeper = await game.server.guest("Mina");
  const album = await makeAlbum(game.server, keeper);
  const page = await game.open({ ...PHONE, locale, baseURL: game.server.url.replace("127.0.0.1", INSECURE_HOST) });
  page.expectedErrors.push(/Failed to load resource|WebSocket/);
  const sent = await watchUploads(page);
  let uploads = 0;
  await page.route("**/graphql", async (route) => {
    const isUpload = route.request().headers()["content-type"].startsWith("multipart/");
    if (!isUpload || !(await intercept(route, ++uploads))) await route.continue();
  });
  await signInAs(page, keeper, `/albums/${album.id}`);
  return { page, album, sent, count: async () => (await album.read("photoCount")).photoCount };
}

test("the page's SHA-256 is Node's, at every length of padding and across reads", async () => {
  for (const length of [...Array(130).keys(), 2 ** 20 - 9, 2 ** 20 - 8, 2 ** 21 + 1]) {
    const bytes = randomBytes(length);
    assert.equal(await sha256(new Blob([bytes])), createHash("sha256").update(bytes).digest("hex"), `${length} bytes`);
  }
});

test("a file goes as it is, with its date, and is known again under any name", async () => {
  const { page, album, sent } = await adding();
  const jpeg = await page.screenshot({ type: "jpeg" });
  // One of each kind that is fingerprinted differently: a long compressed file, a short one, and a long uncompressed one.
  const buffers = [
    Buffer.concat([datedJpeg(jpeg, "2019-05-04"), randomBytes(300_001)]),
    await page.screenshot({ type: "jpeg", quality: 5 }),
    albumPicture(1).buffer,
  ];
  const files = (name) => buffers.map((buffer, at) => ({ name: `${name}-${at}.jpg`, mimeType: "image/jpeg", buffer }));
  await chooseFile(page, files("first"));
  await panel(page).getByText("3 photos added.").waitFor();
  assert.deepEqual((await album.read("months { month }")).months, [{ month: "2019-05-01" }, { month: null }]);
  await chooseFile(page, files("again"));
  await panel(page).getByText("3 were already here.").waitFor();
  assert.deepEqual((await sent()).sort(), buffers.map(({ length }) => length).sort());

  // Another file with the same pixels has to be sent, but only once.
  const twin = { name: "twin.jpg", mimeType: "image/jpeg", buffer: jpeg };
  await chooseFile(page, twin);
  await panel(page).getByText("1 was already here.").waitFor();
  await chooseFile(page, [twin, ...files("third")]);
  await panel(page).getByText("4 were already here.").waitFor();
  assert.equal((await sent()).length, 4);
});

test("photos go on through a lost answer, a cut connection and a slow-down, and a refused file stops nothing", async () => {
  let cut = false;
  const { page, sent, count } = await adding(async (route, number) => {
    if (number === 8) {
      const errors = [{ message: "Slow down.", extensions: { code: "RATE_LIMITED", retryAfterMs: 200 } }];
      await route.fulfill({ status: 429, json: { errors } });
    } else if (number === 14) {
      await page.route("**/graphql", (each) => each.abort());
      await route.abort();
      cut = true;
    } else return false;
    return true;
  }, "ko-KR");
  // The server gets the first file that is sent, and the phone never hears so.
  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (form) {
      if (!window.sentBytes.length) this.onload = this.onerror;
      send.call(this, form);
    };
  });
  const files = pictures(20);
  const notes = { name: "<메모>.jpg", mimeType: "image/jpeg", buffer: Buffer.from("not a photo") };
  await chooseFile(page, [files[0], { ...files[0], name: "copy.bmp" }, ...files.slice(1), notes]);
  await until(() => cut, "the cut");
  await page.getByText("연결되면 알아서 이어져요").waitFor();
  await checkScreen(page, "phone-ko-album-adding-offline");
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));

  await panel(page).getByText("사진 20장을 넣었어요. 1장은 이미 있어요. 1장은 넣지 못했어요.").waitFor();
  assert.match(
    await page.getByRole("list", { name: "넣지 못한 파일" }).textContent(),
    /사진으로 읽을 수 없는.*<메모>\.jpg/,
  );
  await checkScreen(page, "phone-ko-album-added");
  assert.equal(await count(), 20);
  const sizes = await sent();
  const timesSent = (size) => sizes.filter((each) => each === size).length;
  assert.deepEqual([sizes[0], files[0].buffer.length, notes.buffer.length].map(timesSent), [1, 1, 1]);
  // Besides each file once: the one that was told to wait, and at most three that were cut off.
  assert(sizes.length >= 23 && sizes.length <= 25, `${sizes.length} uploads`);
  await button(page, "다시 시도").tap();
  await until(async () => (await sent()).length === sizes.length + 1, "the refused file to be sent again");
});

test("after a reload the same files send only what is missing, also from another page", async () => {
  const held = [];
  const { page, sent, count } = await adding((route, number) => number > 5 && number <= 11 && held.push(route));
  await chooseFile(page, pictures(12));
  await page.getByText("Adding photos: 5 of 12").waitFor();
  await until(() => held.length === 3, "three uploads at once");
  const warned = page.waitForEvent("dialog").then((warning) => warning.accept().then(() => warning.type()));
  // A browser warns only on a page that has been touched.
  await page.getByRole("heading", { level: 1 }).tap();
  await page.reload();
  assert.equal(await warned, "beforeunload");
  await page.getByText("Some photos were still on their way.").waitFor();

  await chooseFile(page, pictures(12));
  await until(() => held.length === 6, "three more");
  await page.getByRole("link", { name: "Back" }).tap();
  await button(page, "New album").waitFor();
  for (const route of held.slice(3)) await route.continue();
  await toast(page, "7 photos added. 5 were already here.");
  assert.deepEqual([(await sent()).length, await count()], [7, 12]);
});

test("an upload that falls silent, as under a locked screen, is sent afresh, and Stop drops the rest", async () => {
  let uploads = 0;
  // Only the second upload is ever answered.
  const { page, count } = await adding(() => ++uploads !== 2);
  await page.clock.install();
  await chooseFile(page, pictures(1));
  await until(() => uploads === 1, "the upload");
  await page.clock.fastForward("02:01");
  await panel(page).getByText("1 photo added.").waitFor();

  await chooseFile(page, pictures(8));
  await until(() => uploads === 5, "three at once");
  await button(page, "Stop").tap();
  await panel(page).getByText("1 was already here.").waitFor();
  assert.deepEqual([uploads, await count()], [5, 1]);
});
