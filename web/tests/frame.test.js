// Jogak in a browser that blocks third-party cookies, in an iframe on a community's site, and where it blocks them all.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { INSECURE_HOST, launchOptions, PHONE } from "./support/browser.js";
import { framing, startCommunity } from "./support/community.js";
import { fromMenu } from "./support/home.js";
import { button, link, makeRoom, online, picture } from "./support/party.js";
import { startServer } from "./support/server.js";

/** A name for this computer under which the browser keeps no cookie at all. */
const BLOCKED_HOST = "blocked.localhost";

const profile = mkdtempSync(join(tmpdir(), "jogak-profile-"));
let site;
let community;
let otherCommunity;
let server;
let page;

before(async () => {
  site = await startCommunity();
  [community, otherCommunity] = [INSECURE_HOST, "127.0.0.1"].map(site.originAt);
  server = await startServer(
    "--open-to-all",
    "--allow-frame",
    community,
    "--allow-frame",
    otherCommunity,
    "--api-key",
    "key",
  );
  mkdirSync(join(profile, "Default"));
  const exceptions = { cookies: { [`${BLOCKED_HOST},*`]: { setting: 2 } } };
  const preferences = { profile: { cookie_controls_mode: 1, content_settings: { exceptions } } };
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PHONE, locale: "en" });
  context.setDefaultTimeout(60_000);
  page = await context.newPage();
});
after(async () => {
  await page?.context().close();
  await server?.stop();
  site?.close();
  rmSync(profile, { recursive: true, force: true });
});

async function framed(url, on = community) {
  await page.goto(framing(on, url));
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
  assert.equal(await button(frame, "Open in a new tab").count(), 0);
  const allowed = await frame.evaluate(() => document.featurePolicy.allowedFeatures());
  for (const feature of ["fullscreen", "screen-wake-lock", "autoplay"]) assert(allowed.includes(feature), feature);
  await fromMenu(frame, "My profile");
  await button(frame, "Sign out").tap();
  await button(frame.getByRole("dialog", { name: "Sign out?" }), "Sign out").tap();
  await frame.getByLabel("What shall we call you?").waitFor();
});

test("in a frame that is allowed no cookie, a guest is offered a tab that remembers them", async () => {
  // Plain HTTP can have no partitioned cookie.
  const frame = await framed(server.url.replace("127.0.0.1", INSECURE_HOST), otherCommunity);
  await frame.getByLabel("What shall we call you?").fill("Ari");
  await button(frame, "Start").tap();
  await frame.getByText("Hello, Ari!").waitFor();
  await frame.getByText("this browser may forget who you are").waitFor();
  await button(frame, "Open in a new tab").tap();
  const [tab] = await Promise.all([page.waitForEvent("popup"), link(frame, "Open in a new tab").tap()]);
  await tab.getByText("Hello, Ari!").waitFor();
  await tab.close();
});

test("with all cookies blocked a newcomer is told so, and no account is made or link used up", async () => {
  const room = await makeRoom(server, ["Ann"], { start: false, photo: null });
  const guests = () => server.graphql("{ platformGuests { nodes { id } } }", {}, "key");
  const before = await guests();
  const blocked = server.url.replace("127.0.0.1", BLOCKED_HOST);
  const refusal = page.getByText("This browser blocks cookies").first();
  await page.goto(`${blocked}/join/${room.code}`);
  await page.getByLabel("What shall we call you?").fill("Bo");
  await button(page, "Take a seat").tap();
  await refusal.waitFor();
  assert.deepEqual(await guests(), before);

  const { code } = (await room.guests[0].graphql("mutation { createSignInLink { link { code } } }")).createSignInLink
    .link;
  await page.goto(`${blocked}/signin/${code}`);
  await refusal.waitFor();
  assert.notEqual((await server.graphql(`mutation { signIn(code: "${code}") { token } }`)).signIn.token, null);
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
    [server.url, site.originAt("localhost")],
    [plain.url, community],
  ]) {
    const refusal = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
    await framed(url, on);
    await refusal;
  }
});
