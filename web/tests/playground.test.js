import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, DESKTOP, PHONE, signInAs, useGame } from "./support/browser.js";
import { button } from "./support/party.js";

const game = useGame();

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

// A request to another host fails any test, so these also show that the page needs no internet.
test("the editor leads from sign-up to a live subscription, and explains mistakes", async () => {
  const page = await game.open(DESKTOP);
  await page.goto("/playground");
  await page.getByText("Run the examples in order").waitFor();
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

test("on a phone, a player runs the examples and keeps their session", async () => {
  const page = await game.open({ ...PHONE, locale: "ko-KR" });
  await signInAs(page, await game.server.guest("할머니"));
  await page.goto("/playground");
  await page.getByText("이미 로그인").waitFor();
  await runExamples(page, { Me: "할머니" }, "실행");
  await checkScreen(page, "playground-ko");
});
