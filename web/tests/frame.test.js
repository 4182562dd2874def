// Jogak in an iframe on a community's site, in a browser that blocks third-party cookies.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { INSECURE_HOST, launchOptions, PHONE } from "./support/browser.js";
import { fromMenu } from "./support/home.js";
import { button, online, picture } from "./support/party.js";
import { startServer } from "./support/server.js";

const profile = mkdtempSync(join(tmpdir(), "jogak-profile-"));
const site = createServer((request, response) => {
  const source = new URL(request.url, "http://site").searchParams.get("frame");
  response.setHeader("Content-Type", "text/html");
  response.end(`<meta name="viewport" content="width=device-width"><body style="margin: 0">
    <iframe src="${source}" style="border: 0; width: 100vw; height: 98vh"></iframe>`);
});
let community;
let server;
let page;

before(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  community = `http://${INSECURE_HOST}:${site.address().port}`;
  server = await startServer("--allow-frame", community, "--api-key", "key");
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify({ profile: { cookie_controls_mode: 1 } }));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PHONE, locale: "en" });
  context.setDefaultTimeout(60_000);
  page = await context.newPage();
});
after(async () => {
  await page?.context().close();
  await server?.stop();
  site.close();
  rmSync(profile, { recursive: true, force: true });
});

async function framed(url, on = community) {
  await page.goto(`${on}/?frame=${encodeURIComponent(url)}`);
  return page.frames()[1];
}

test("a guest signs up, uploads and hears of changes, and is still in after a reload", async () => {
  let frame = await framed(server.url);
  await frame.getByLabel("What shall we call you?").fill("Mina");
  const cookies = await frame.evaluate(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: It shows that even the most open cookie is blocked.
    document.cookie = "probe=1; SameSite=None; Secure";
    return document.cookie;
  });
  assert.equal(cookies, "");
  await button(frame, "Start").tap();
  await frame.getByRole("heading", { name: /^Hello, / }).waitFor();
  await button(frame, "Make a room").tap();
  await online(frame);
  await frame.locator('input[type="file"]').setInputFiles(picture(400, 300));
  await frame.waitForFunction(() => document.querySelector('.felt img[src*="/images/"]')?.naturalWidth === 400);
  assert(!(await page.context().cookies()).some(({ name }) => name.startsWith("jogak_session")));

  frame = await framed(server.url);
  await frame.getByText("Hello, Mina!").waitFor();
  await fromMenu(frame, "My profile");
  await button(frame, "Sign out").tap();
  await button(frame.getByRole("dialog").last(), "Sign out").tap();
  await frame.getByLabel("What shall we call you?").waitFor();
});

test("a platform's sign-in link signs its member in", async () => {
  const { platformCreateSignInLink } = await server.graphql(
    `mutation {
      platformUpsertMembers(members: [{ externalId: "42", nickname: "Jun" }]) { userErrors { message } }
      platformCreateSignInLink(externalId: "42") { link { url } }
    }`,
    {},
    "key",
  );
  await (await framed(platformCreateSignInLink.link.url)).getByText("Hello, Jun!").waitFor();
});

test("no other site may frame it, and with no flag none may", async (t) => {
  const plain = await startServer();
  t.after(() => plain.stop());
  for (const [url, on] of [
    [server.url, community.replace(INSECURE_HOST, "localhost")],
    [plain.url, community],
  ]) {
    const refusal = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
    await framed(url, on);
    await refusal;
  }
});
