import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { checkScreen, DESKTOP, PHONE, signInAs, useGame } from "./support/browser.js";
import { button, makeRoom } from "./support/party.js";

const game = useGame();

const FROM_CDN = /^https:\/\/[^/]+\/npm\/([\w-]+)@([\d.]+)\/(.+)$/;

/** A page whose requests to the CDN go to `answer`, and never to the network. */
async function open(device, answer) {
  const page = await game.open(device);
  page.expectedErrors.push(/^request to https:\/\/[^/]+\/npm\//);
  await page.route(FROM_CDN, answer);
  return page;
}

test("GraphiQL opens on the examples, and runs them and a subscription", async () => {
  // The page's integrity hashes also prove that these are the files that the CDN would send.
  const versions = { wanted: {}, installed: {} };
  const page = await open(DESKTOP, (route) => {
    const [, name, version, file] = route.request().url().match(FROM_CDN);
    const folder = fileURLToPath(new URL(`../node_modules/${name}/`, import.meta.url));
    versions.wanted[name] = version;
    versions.installed[name] = JSON.parse(readFileSync(`${folder}package.json`)).version;
    return route.fulfill({ path: folder + file, headers: { "Access-Control-Allow-Origin": "*" } });
  });
  // The page gives up on a CDN that is slow, which a busy machine must not look like.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto("/playground");
  await page.locator(".whole-window").waitFor();
  await page.clock.resume();
  assert.deepEqual(versions.installed, versions.wanted, "package.json pins what the playground loads");

  const result = page.getByRole("region", { name: "Result Window" });
  // GraphiQL parses and saves a query after a pause in the typing. Until then it would send it by POST.
  const saved = (text) => page.waitForFunction((part) => localStorage.getItem("graphiql:query")?.includes(part), text);
  const shows = { SignUp: '"Mina"', CreateRoom: "joinUrl", Start: "PLAYING", Hand: "imageUrl", Watch: '"Playground"' };
  for (const [name, text] of Object.entries(shows)) {
    if (name !== "SignUp") {
      await page.getByRole("tab", { name }).click();
      await saved(name);
    }
    await page.getByRole("button", { name: /Execute query/ }).click();
    await result.getByText(text).first().waitFor();
  }

  const room = await makeRoom(game.server, ["Ann"], { start: false, photo: null });
  const { createWatchLink } = await room.guests[0].graphql(
    `mutation { createWatchLink(roomId: "${room.id}") { room { watchLink { token } } } }`,
  );
  const query = `subscription { watchUpdated(token: "${createWatchLink.room.watchLink.token}") { settings { turnSeconds } } }`;
  await page.getByRole("button", { name: /Stop query/ }).click();
  await page.getByRole("region", { name: "Query Editor" }).locator(".CodeMirror").first().click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(query);
  await saved(query);
  await page.getByRole("button", { name: /Execute query/ }).click();
  await result.getByText('"turnSeconds": 300').waitFor();
  await room.send(room.guests[0], "updateSettings", "settings: { turnSeconds: 45 }");
  await result.getByText('"turnSeconds": 45').waitFor();
});

/** Runs each example as it stands, and returns when the subscription has heard the last. */
async function runExamples(page, first, run) {
  const shows = { ...first, CreateRoom: "joinUrl", Start: "PLAYING", Hand: "imageUrl", Watch: '"Playground"' };
  const steps = Object.entries({ ...shows, Rename: "It is live" });
  assert.equal(await page.locator("[aria-pressed]").count(), steps.length);
  for (const [index, [name, text]] of steps.entries()) {
    await button(page, `${index + 1}. ${name}`).click();
    await button(page, run).click();
    await page.locator("pre", { hasText: text }).waitFor();
    assert.doesNotMatch((await page.locator("pre").allTextContents()).join(), /"errors"|"message"/, name);
  }
}

test("with no network, the plain editor leads from sign-up to a live subscription, and explains mistakes", async () => {
  const page = await open(DESKTOP, (route) => route.abort("internetdisconnected"));
  page.expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  await page.goto("/playground");
  await page.getByText("GraphiQL could not be loaded").waitFor();
  await runExamples(page, { SignUp: '"Mina"' }, "Run");
  await page.setViewportSize(PHONE.viewport);
  await checkScreen(page, "playground-en");
  await button(page, "Stop").click();
  await page.locator(".subscription").waitFor({ state: "detached" });

  const type = async (text, { variables = "", token = "" } = {}) => {
    await page.getByLabel("Operation").fill(text);
    await page.getByLabel("Variables").fill(variables);
    await page.getByLabel("Token").fill(token);
    await page.keyboard.press("Control+Enter");
  };
  const shown = (text) => page.locator("section", { hasText: text }).waitFor();
  await type("{ serverTime }", { variables: "{room" });
  await shown("The variables are not JSON");
  await type("subscription { nothing }");
  await shown("GRAPHQL_VALIDATION_FAILED");
  await type("subscription { invitationsUpdated { id } }", { token: "wrong" });
  await shown("4403 UNAUTHENTICATED");
  const jun = await game.server.guest("<b>Jun</b>");
  await type(
    `# subscription Not {
    query First($q: String = "} subscription Nor {") { viewer { ...Name } members(search: $q) { nodes { id } } }
    fragment Name on Member { nickname }
    subscription Second { invitationsUpdated { id } }`,
    { token: ` Bearer ${jun.token} ` },
  );
  await shown('"nickname": "<b>Jun</b>"');
  assert.deepEqual(await page.locator(".primary").allTextContents(), ["Run First", "Run Second"]);
  await button(page, "Run Second").click();
  await shown('"invitationsUpdated": []');
});

test("a phone gets the plain editor at once, and a player keeps their session", async () => {
  const page = await game.open({ ...PHONE, locale: "ko-KR" });
  await signInAs(page, await game.server.guest("할머니"));
  await page.goto("/playground");
  await page.getByText("이미 로그인").waitFor();
  await runExamples(page, { Me: "할머니" }, "실행");
  await checkScreen(page, "playground-ko");
});

test("a CDN that never answers is given up", async () => {
  const page = await open(DESKTOP, () => {});
  await page.clock.install();
  const asked = page.waitForRequest(FROM_CDN);
  await page.goto("/playground", { waitUntil: "commit" });
  await asked;
  await page.clock.fastForward(5000);
  await page.getByText("GraphiQL could not be loaded").waitFor();
});
