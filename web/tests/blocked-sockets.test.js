import assert from "node:assert/strict";
import { test } from "node:test";
import { makeAlbum } from "./support/album.js";
import { checkScreen, PHONE, signInAs, useGame } from "./support/browser.js";
import { makeJigsaw } from "./support/jigsaw.js";
import { makeRoom } from "./support/party.js";
import { startPlainProxy } from "./support/proxy.js";
import { until } from "./support/wait.js";

const game = useGame();

test("behind a proxy that drops Upgrade, every screen and the log name WebSockets, but not on a poor line", async (t) => {
  const proxy = await startPlainProxy(game.server);
  t.after(() => proxy.stop());
  const jigsaw = await makeJigsaw(game.server, ["Ann"]);
  const [ann] = jigsaw.guests;
  const album = await makeAlbum(game.server, ann);
  const room = await makeRoom(game.server, ["Bo"], { start: false, photo: null });
  await ann.graphql(`mutation { joinRoom(code: "${room.code}") { userErrors { message } } }`);
  await room.send(room.guests[0], "createWatchLink");
  const watch = new URL((await room.read("watchLink { url }")).watchLink.url).pathname;
  const page = await game.open({ ...PHONE, baseURL: proxy.url });
  page.expectedErrors.push(/WebSocket connection/);
  const banner = page.locator(".banner");
  const warnings = () => game.server.log().match(/^.*"WARN".*WebSockets.*$/gm) ?? [];

  // Requests get through and sockets don't, which is how the proxy's fault looks to a page.
  proxy.breaksSockets = true;
  await signInAs(page, ann);
  await until(() => proxy.handshakes >= 3, "a third attempt at a socket");
  await banner.getByText("Connection lost. Reconnecting…").waitFor();
  assert(!(await page.evaluate(() => window.added.some((node) => node.textContent.includes("WebSockets")))));
  assert.deepEqual(warnings(), []);

  proxy.breaksSockets = false;
  const named = banner.getByText(/WebSockets.*Whoever runs the server.*proxy/);
  for (const path of ["/", `/albums/${album.id}`, `/days/${album.id}`, "/tv", watch, "/solo", `/room/${room.id}`]) {
    await page.goto(path);
    await named.waitFor();
  }
  await page.goto(`/jigsaw/${jigsaw.id}`);
  await named.waitFor();
  await checkScreen(page, "phone-en-sockets-blocked");
  assert.equal(await banner.getByText("you can play on").count(), 0);
  assert.equal(warnings().length, 1);
});
