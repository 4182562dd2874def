import assert from "node:assert/strict";
import { centreOf, pointerOf } from "./browser.js";

export const chooseFile = (page, file) => page.locator('input[type="file"]').setInputFiles(file);

/** Call before the page loads. Returns a function that lists the sizes of the files that it has uploaded. */
export async function watchUploads(page) {
  await page.addInitScript(() => {
    const { send } = XMLHttpRequest.prototype;
    window.sentBytes = [];
    XMLHttpRequest.prototype.send = function (form) {
      window.sentBytes.push(form.get("0").size);
      send.call(this, form);
    };
  });
  return () => page.evaluate(() => window.sentBytes);
}

/** Drags a control of the crop editor by fractions of the photo that it shows. */
export async function dragGrip(page, name, across, down) {
  const grip = page.getByRole("button", { name });
  await grip.click({ trial: true });
  const { width, height } = await page.locator(".crop-photo canvas").boundingBox();
  const [pointer, from] = [await pointerOf(page), await centreOf(grip)];
  await pointer.down(from);
  for (const part of [0.5, 1])
    await pointer.move({ x: from.x + part * across * width, y: from.y + part * down * height });
  await pointer.up();
}

/**
 * Checks which part of `picture()` the server has. `expected` is where the copy's top left and bottom right
 * corners lie in that picture: x, y, x, y, as fractions.
 */
export async function assertShows(page, url, expected) {
  const found = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await new Promise((resolve) => image.addEventListener("load", resolve));
    const context = new OffscreenCanvas(200, 200).getContext("2d");
    context.drawImage(image, 0, 0, 200, 200);
    return [0, 199].flatMap((at) =>
      [...context.getImageData(at, at, 1, 1).data.slice(0, 2)].map((value) => value / 255),
    );
  }, url);
  assert(
    found.every((value, at) => Math.abs(value - expected[at]) < 0.04),
    `it shows ${found.map((value) => value.toFixed(2))}, not ${expected}`,
  );
}

/** Runs in a page, and lists in `window.lettered` what it then writes on canvases. */
export function recordLettering() {
  window.lettered = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.lettered.push(text);
    fillText.call(this, text, ...place);
  };
}
