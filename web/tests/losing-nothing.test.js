// What was typed outlives a change of language, and the keyboard's focus outlives its control.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeAlbum } from "./support/album.js";
import { PHONE, signInAs, useGame } from "./support/browser.js";
import { button, dialog, online } from "./support/party.js";

const PASSPHRASE = "green tiger";
const game = useGame("--no-rate-limit", "--passphrase", PASSPHRASE);

const holds = (page, name, value) =>
  page.waitForFunction(
    ([name, value]) => document.querySelector(`[name=${name}]`)?.form[name].value === value,
    [name, value],
  );

test("changing language keeps a passphrase, a code, a chosen size and an unsent message", async () => {
  const mina = await game.server.guest("Mina", PASSPHRASE);
  const album = await makeAlbum(game.server, mina);
  const page = await game.open(PHONE);
  await page.goto("/");
  const typed = Object.entries({ nickname: "Grandma", passphrase: "green ti", code: "ABC" });
  for (const [name, value] of typed) await page.locator(`[name=${name}]`).fill(value);
  await button(page, "한국어").press("Enter");
  await button(page, "English").waitFor();
  for (const [name, value] of typed) await holds(page, name, value);

  await page.goto(`/album/${album.code}`);
  await page.locator('[name=pieces][value="12"]').check();
  await button(page, "English").press("Enter");
  await button(page, "한국어").waitFor();
  await holds(page, "pieces", "12");

  const { createRoom } = await mina.graphql('mutation { createRoom(title: "Sunday") { room { id } } }');
  await signInAs(page, mina, `/room/${createRoom.room.id}`);
  await online(page);
  await button(page, "Chat").press("Enter");
  await dialog(page).getByRole("textbox").fill("See you at");
  await page.keyboard.press("Escape");
  await button(page, "Room menu").press("Enter");
  await button(page, "한국어").press("Enter");
  await button(page, "채팅").press("Enter");
  assert.equal(await dialog(page).getByRole("textbox").inputValue(), "See you at");
});

test("when the focused control goes or is disabled, what was around it has the focus", async () => {
  const mina = await game.server.guest("Mina", PASSPHRASE);
  const album = await makeAlbum(game.server, mina);
  const [, older] = await album.fill(mina, 2, (n) => ({ takenOn: `2020-01-0${2 - n}`, caption: `No. ${n}` }));
  const page = await game.open(PHONE);
  await signInAs(page, mina, `/albums/${album.id}`);
  const focusIsIn = (selector) =>
    page.evaluate((selector) => document.activeElement.matches(`${selector}:not(:disabled)`), selector);

  await page.getByRole("button", { name: /No\. 0/ }).press("Enter");
  await button(page, "Next photo").press("Enter");
  assert(await focusIsIn(".album-stage"), "after Next was disabled");

  await page.keyboard.press("Escape");
  const cell = page.getByRole("button", { name: /No\. 1/ });
  await page.waitForFunction(() => document.activeElement.dataset.index === "1");
  await mina.graphql(`mutation { deleteAlbumPhoto(albumPhotoId: "${older.id}") { userErrors { message } } }`);
  await cell.waitFor({ state: "detached" });
  assert(await focusIsIn("main *"), "after somebody else removed the photo");
});
