import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, PHONE, useGame } from "./support/browser.js";
import { makeRoom, picture, toast } from "./support/party.js";

const game = useGame();

/** A host's phone in an empty lobby. `sentBytes()` lists the sizes of the photos that it has uploaded. */
async function lobby() {
  const room = await makeRoom(game.server, ["Ann"], { start: false, photo: null });
  const page = await game.open(PHONE);
  await page.addInitScript(() => {
    const { send } = XMLHttpRequest.prototype;
    window.sentBytes = [];
    XMLHttpRequest.prototype.send = function (form) {
      window.sentBytes.push(form.get("0").size);
      send.call(this, form);
    };
  });
  await room.seat(page, room.guests[0]);
  return {
    room,
    page,
    choose: (file) => page.locator('input[type="file"]').setInputFiles(file),
    sentBytes: () => page.evaluate(() => window.sentBytes),
    accepted: () => page.getByText("Only you see it before the round.").waitFor(),
  };
}

test("a large photo is shrunk in the browser, and shown with its progress while it is sent", async () => {
  const { room, page, choose, sentBytes, accepted } = await lobby();
  const upload = new Promise((resolve) => page.route("**/graphql", resolve, { times: 1 }));
  await choose(picture(2400, 600));
  const route = await upload;
  await page.getByRole("progressbar").waitFor();
  await page.locator('.felt img[src^="blob:"]').waitFor();
  await checkScreen(page, "phone-en-uploading");
  await route.continue();
  await accepted();
  const [bytes] = await sentBytes();
  assert(bytes < 500_000, `${bytes} of 4 MB were sent`);
  assert.deepEqual((await room.read("photo { width height }")).photo, { width: 1600, height: 400 });
});

test("a photo that the browser can't decode is sent as it is", async () => {
  const { room, page, choose, sentBytes, accepted } = await lobby();
  await page.evaluate(() => {
    HTMLImageElement.prototype.decode = () => Promise.reject(new DOMException("Unknown format", "EncodingError"));
  });
  const photo = picture(1800, 180);
  await choose(photo);
  await accepted();
  assert.deepEqual(await sentBytes(), [photo.buffer.length]);
  assert.deepEqual((await room.read("photo { width height }")).photo, { width: 1600, height: 160 });
});

test("a file that is no photo, one that is too large and a lost upload each say so", async () => {
  const { page, choose, sentBytes, accepted } = await lobby();
  await choose({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("milk, eggs") });
  await toast(page, "That file can't be read as a photo.");

  await page.locator('input[type="file"]').evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(65 << 20)], "huge.heic"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  });
  await toast(page, "That photo is too large.");
  assert.deepEqual(await sentBytes(), [10]);

  page.expectedErrors.push(/ERR_FAILED/);
  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await choose(picture(400, 300));
  await toast(page, "No connection.");
  await choose(picture(400, 300));
  await accepted();
});
