import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkScreen, PHONE, signInAs, useGame } from "./support/browser.js";
import { makeJigsaw } from "./support/jigsaw.js";
import { button, dialog, picture } from "./support/party.js";
import { recordLettering } from "./support/photo.js";

const game = useGame("--no-rate-limit");

/** A phone at the finish of a jigsaw of a 1200 × 900 photo, with the download's sheet open. */
async function openSheet(language, initScript) {
  const jigsaw = await makeJigsaw(game.server, ["Mina", "할머니"], { photo: picture() });
  await jigsaw.drop(jigsaw.guests[1], ...jigsaw.cut.pieces.map((_, piece) => jigsaw.home(piece)));
  const page = await game.open({ ...PHONE, locale: language });
  if (initScript) await page.addInitScript(initScript);
  await signInAs(page, jigsaw.guests[0], `/jigsaw/${jigsaw.id}`);
  await page.locator("summary").tap();
  await button(page, language === "ko" ? "내려받기" : "Download").tap();
  await dialog(page).getByRole("img").waitFor();
  return page;
}

/** Saves the file, which must come from the server, and returns its size in pixels. */
async function save(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(dialog(page), label).tap()]);
  assert.match(download.url(), /^http.*\/images\/download\//);
  assert.equal(download.suggestedFilename(), "Jogak Sunday.jpg");
  return page.evaluate(
    async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${base64}` });
      await image.decode();
      return [image.naturalWidth, image.naturalHeight];
    },
    readFileSync(await download.path(), "base64"),
  );
}

for (const language of ["en", "ko"]) {
  const say = (english, korean) => (language === "ko" ? korean : english);

  test(`the picture is saved from the server, as a puzzle or plain (${language})`, async () => {
    const page = await openSheet(language, recordLettering);
    await checkScreen(page, `phone-${language}-download`);
    const [title, names, facts] = await page.evaluate(() => window.lettered);
    assert.deepEqual([title, names], ["Sunday", "할머니"]);
    assert.match(facts, say(/^6 pieces {2}· {2}\d+ second/, /^6조각 {2}· {2}\d+초/));

    const [width, height] = await save(page, say("Save the file", "파일로 저장"));
    assert(height > width * 0.85, `${width} × ${height} has no room for a caption`);
    await dialog(page).getByLabel(say("Photo only", "사진만")).check();
    assert.deepEqual(await save(page, say("Save the file", "파일로 저장")), [1200, 900]);
  });
}

test("a share sheet gets the file within the press", async () => {
  const page = await openSheet("en", () => {
    navigator.canShare = ({ files }) => files.length === 1;
    navigator.share = async ({ files: [{ name, type }] }) => {
      window.shared = { name, type, during: window.event?.type };
    };
  });
  await button(dialog(page), "Save or send").tap();
  const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
  assert.deepEqual(shared, { name: "Jogak Sunday.jpg", type: "image/jpeg", during: "click" });
});

test("where a canvas can't be read back, only the photo is offered", async () => {
  const page = await openSheet("en", () => {
    CanvasRenderingContext2D.prototype.getImageData = (_left, _top, width, height) => new ImageData(width, height);
  });
  await dialog(page).getByText("this is the photo alone").waitFor();
  assert.deepEqual(await save(page, "Save the file"), [1200, 900]);
});
