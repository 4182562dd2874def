import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { checkScreen, DESKTOP, PHONE, useGame } from "./support/browser.js";
import { button, dialog, makeRoom, picture, toast } from "./support/party.js";
import { assertShows, chooseFile, dragGrip, watchUploads } from "./support/photo.js";
import { playing, readGame } from "./support/solo.js";

const game = useGame();

/** A host's phone in an empty lobby. `sentBytes()` lists the sizes of the photos that it has uploaded. */
async function lobby({ device = PHONE, initScript } = {}) {
  const room = await makeRoom(game.server, ["Ann"], { start: false, photo: null });
  const page = await game.open(device);
  const sentBytes = await watchUploads(page);
  if (initScript) await page.addInitScript(initScript);
  await room.seat(page, room.guests[0]);
  return {
    room,
    page,
    choose: (file) => chooseFile(page, file),
    sentBytes,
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

test("a photo that the browser can't decode goes to the server once, and is then sent as its preview", async () => {
  const { room, page, choose, sentBytes, accepted } = await lobby();
  await page.evaluate(() => {
    const { decode } = HTMLImageElement.prototype;
    HTMLImageElement.prototype.decode = () => {
      HTMLImageElement.prototype.decode = decode;
      return Promise.reject(new DOMException("Unknown format", "EncodingError"));
    };
  });
  const photo = picture(1800, 180);
  await choose(photo);
  await accepted();
  const [file, preview] = await sentBytes();
  assert(file === photo.buffer.length && preview < file / 10, `${file} and ${preview} bytes were sent`);
  assert.deepEqual((await room.read("photo { width height }")).photo, { width: 1600, height: 160 });
});

test("a scanner's TIFF, which Chromium can't show, becomes the room's photo", async () => {
  const { room, choose, accepted } = await lobby();
  const buffer = await readFile(new URL("../../lib/photo/testdata/16bit-big.tif", import.meta.url));
  await choose({ name: "scan.tif", mimeType: "image/tiff", buffer });
  await accepted();
  assert.deepEqual((await room.read("photo { width height }")).photo, { width: 256, height: 192 });
});

test("a file that is no photo, one that is too large and a lost upload each say so", async () => {
  const { page, choose, sentBytes, accepted } = await lobby();
  await choose({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("milk, eggs") });
  await toast(page, "That file can't be read as a photo.");

  await page.locator('input[type="file"]').evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File(["size", "ftypheic", new Uint8Array(65 << 20)], "huge.heic"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  });
  await toast(page, "That photo is too large.");
  assert.deepEqual(await sentBytes(), []);

  page.expectedErrors.push(/ERR_FAILED/);
  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await choose(picture(400, 300));
  await toast(page, "No connection.");
  await choose(picture(400, 300));
  await accepted();
});

/** Runs in a page: a 2000 px picture as the browser encodes it. */
async function encode(type) {
  const canvas = new OffscreenCanvas(2000, 300);
  const context = canvas.getContext("2d");
  for (let x = 0; x < 2000; x += 10) {
    context.fillStyle = `hsl(${x * 7} 80% 50%)`;
    context.fillRect(x, 0, 10, 300);
    context.fillStyle = "#000";
    context.fillText(x, x, (x * 3.7) % 300);
  }
  return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
}

test("a cut-off file is not redrawn as a strip: the server refuses it, and the good photo stays", async () => {
  const { room, page, choose, sentBytes, accepted } = await lobby();
  const [plain, png] = [await page.evaluate(encode, "image/jpeg"), await page.evaluate(encode, "image/png")];
  // A camera puts a thumbnail, with an end marker of its own, in a segment before the pixels.
  const thumbnail = [0xff, 0xe2, 0, 6, 0xff, 0xda, 0xff, 0xd9];
  const jpeg = Buffer.from([...plain.slice(0, 2), ...thumbnail, ...plain.slice(2)]);
  await choose({ name: "whole.jpg", mimeType: "image/jpeg", buffer: jpeg });
  await accepted();
  assert.notEqual((await sentBytes())[0], jpeg.length, "the whole file is redrawn");
  const good = await room.read("photo { url }");

  for (const whole of [jpeg, Buffer.from(png), picture(2000, 300).buffer]) {
    const buffer = whole.subarray(0, whole.length >> 1);
    const answered = page.waitForResponse((response) => response.request().resourceType() === "xhr");
    await choose({ name: "half", mimeType: "application/octet-stream", buffer });
    assert.match(await (await answered).text(), /UNSUPPORTED_PHOTO/);
    await accepted();
    assert.equal((await sentBytes()).pop(), buffer.length);
  }
  await toast(page, "That file can't be read as a photo.");
  assert.deepEqual(await room.read("photo { url }"), good);
});

/** As Firefox with privacy.resistFingerprinting: a canvas shows what was drawn, but reads as stripes. */
function resistFingerprinting() {
  const stripe = (_, at) => ((at % 32) * 73 + 41) % 256;
  const stripes = (width, height) =>
    new ImageData(Uint8ClampedArray.from({ length: width * height * 4 }, stripe), width, height);
  CanvasRenderingContext2D.prototype.getImageData = (_left, _top, width, height) => stripes(width, height);
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (...args) {
    const striped = this.cloneNode();
    striped.getContext("2d").putImageData(stripes(this.width, this.height), 0, 0);
    toBlob.apply(striped, args);
  };
}

test("where a canvas reads as stripes, the server decodes the file, and cropping says why it can't", async () => {
  const { room, page, choose, sentBytes, accepted } = await lobby({ initScript: resistFingerprinting });
  const photo = picture(1800, 300);
  await choose(photo);
  await accepted();
  assert.equal((await sentBytes())[0], photo.buffer.length);
  await assertShows(page, (await room.read("photo { url }")).photo.url, [0, 0, 1, 1]);
  await button(page, "Turn or crop").tap();
  await toast(page, "fingerprinting protection");
});

test("the host crops by mouse and turns by keyboard, can undo it, and can crop after a reload", async () => {
  const { room, page, choose, accepted } = await lobby({ device: DESKTOP });
  const edit = async (change, expected) => {
    const before = await page.locator(".felt img").getAttribute("src");
    await button(page, "Turn or crop").click();
    await change();
    await button(page, "Done").press("Enter");
    await page.locator(`.felt img:not([src="${before}"]):not([src^="blob:"])`).waitFor();
    await accepted();
    await assertShows(page, (await room.read("photo { url }")).photo.url, expected);
  };
  await choose(picture(800, 600));
  await accepted();
  await edit(() => dragGrip(page, "Top left corner", 0.5, 0.25), [0.5, 0.25, 1, 1]);
  await edit(async () => {
    await button(page, "Reset").press("Enter");
    await button(page, "Turn left").press("Enter");
  }, [1, 0, 0, 1]);
  await page.reload();
  await edit(async () => {
    for (const key of ["Shift+ArrowUp", "Shift+ArrowUp"]) await button(page, "Bottom left corner").press(key);
    await button(page, "Move the frame").press("Shift+ArrowDown");
  }, [0.9, 0, 0.1, 1]);
});

test("a solo photo is cropped before a new puzzle, and can be turned until its clock starts", async () => {
  const { page, id } = await playing(game, PHONE);
  await button(page, "Size").tap();
  await dialog(page).getByLabel("Choose a photo").waitFor();
  assert.equal(await button(page, "Turn or crop").count(), 0, "the editor would show the picture off the clock");
  await chooseFile(page, picture(800, 600));
  await button(page, "Turn or crop").tap();
  await dragGrip(page, "Top right corner", -0.5, 0);
  await button(page, "Done").tap();
  await page.waitForFunction(() => document.querySelector(".solo-preview img").naturalWidth < 500);
  await checkScreen(page, "phone-en-solo-cropped");
  await button(dialog(page), "Start").tap();
  await page.waitForURL((url) => !url.pathname.endsWith(id));
  await assertShows(page, (await readGame(page)).photo.url, [0, 0, 0.5, 1]);

  await button(page, "Photo").tap();
  await button(page, "Turn or crop").tap();
  await button(dialog(page), "Reset").tap();
  await button(page, "Turn right").tap();
  await button(page, "Done").tap();
  await page.getByRole("dialog", { name: "Another photo" }).waitFor({ state: "detached" });
  await assertShows(page, (await readGame(page)).photo.url, [0, 1, 1, 0]);
});
