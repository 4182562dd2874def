import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { signInAs, useGame } from "./support/browser.js";
import { makeRoom } from "./support/party.js";

const game = useGame();

test("the playground runs a subscription", async () => {
  const room = await makeRoom(game.server, ["Ann"], { start: false, photo: null });
  const page = await game.open();
  await signInAs(page, room.guests[0]);

  // The page's integrity hashes also prove that these are the files that the CDN would send.
  const fromCdn = /^https:\/\/[^/]+\/npm\/([\w-]+)@([\d.]+)\/(.+)$/;
  const versions = { wanted: {}, installed: {} };
  page.expectedErrors.push(/^request to https:\/\/[^/]+\/npm\//, /status of 404/);
  await page.route(fromCdn, (route) => {
    const [, name, version, file] = route.request().url().match(fromCdn);
    const folder = fileURLToPath(new URL(`../node_modules/${name}/`, import.meta.url));
    versions.wanted[name] = version;
    versions.installed[name] = JSON.parse(readFileSync(`${folder}package.json`)).version;
    return route.fulfill({ path: folder + file, headers: { "Access-Control-Allow-Origin": "*" } });
  });
  const query = `subscription { roomUpdated(roomId: "${room.id}") { settings { turnSeconds } } }`;
  await page.goto("/playground");
  assert.deepEqual(versions.installed, versions.wanted, "package.json pins what the playground loads");

  await page.getByRole("region", { name: "Query Editor" }).locator(".CodeMirror").first().click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(query);
  // GraphiQL parses and saves a query after a pause in the typing. Until then it would send it by POST.
  await page.waitForFunction((typed) => localStorage.getItem("graphiql:query") === typed, query);
  await page.getByRole("button", { name: /Execute query/ }).click();
  const result = page.getByRole("region", { name: "Result Window" });
  await result.getByText('"turnSeconds": 300').waitFor();
  await room.send(room.guests[0], "updateSettings", "settings: { turnSeconds: 45 }");
  await result.getByText('"turnSeconds": 45').waitFor();
});
