import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, PHONE, useGame } from "./support/browser.js";
import { openHomeMenu } from "./support/home.js";
import { button } from "./support/party.js";
import { startServer } from "./support/server.js";

const KEY = "the-platform-key-of-this-test-0123456789";
const LOGIN = "https://club.test/login";
const game = useGame("--no-guests", "--api-key", KEY, "--login-url", LOGIN);

async function signInLink(externalId, next) {
  const document = `mutation($externalId: String!, $next: String) {
    platformCreateSignInLink(externalId: $externalId, next: $next) { link { url code } }
  }`;
  return (await game.server.graphql(document, { externalId, next }, KEY)).platformCreateSignInLink.link;
}

test("a signed-out member goes from an invitation to the platform's login, and comes back to a seat", async () => {
  const { graphql } = game.server;
  const members = '[{ externalId: "1", nickname: "Ann" }, { externalId: "2", nickname: "Bo" }]';
  const upsert = await graphql(`mutation { platformUpsertMembers(members: ${members}) { members { id } } }`, {}, KEY);
  const { token } = (await graphql(`mutation { signIn(code: "${(await signInLink("1")).code}") { token } }`)).signIn;
  const { room } = (await graphql('mutation { createRoom(title: "Club night") { room { id } } }', {}, token))
    .createRoom;
  const invite = `inviteMember(roomId: "${room.id}", memberId: "${upsert.platformUpsertMembers.members[1].id}")`;
  const { invitation } = (await graphql(`mutation { ${invite} { invitation { url } } }`, {}, token)).inviteMember;

  const page = await game.open(PHONE);
  page.expectedErrors.push(/request to https:\/\/club\.test\/login/);
  await page.route(`${LOGIN}*`, async (route) => {
    const { url } = await signInLink("2", new URL(route.request().url()).searchParams.get("next"));
    const body = `<link rel="icon" href="data:,"><a href="${url}">Log in as Bo</a>`;
    await route.fulfill({ contentType: "text/html", body });
  });
  await page.goto(invitation.url);
  const login = page.getByRole("link", { name: "Sign in with your account" });
  await login.waitFor();
  assert.equal(await page.getByRole("textbox").count(), 0);
  await checkScreen(page, "phone-en-members-only");
  await login.tap();
  await page.getByRole("link", { name: "Log in as Bo" }).click();
  await page.getByRole("heading", { name: "Club night" }).waitFor();
  await checkScreen(page, "phone-en-invitation");
  await button(page, "Take a seat").tap();
  await page.getByRole("heading", { name: "Players 2/12" }).waitFor();
});

test("a sign-in link never leads off this server", async () => {
  const members = '[{ externalId: "3", nickname: "Cy" }]';
  await game.server.graphql(`mutation { platformUpsertMembers(members: ${members}) { members { id } } }`, {}, KEY);
  const page = await game.open(PHONE);
  await page.goto(`/signin/${(await signInLink("3")).code}?next=//club.test/`);
  await page.getByRole("heading", { name: "Hello, Cy!" }).waitFor();
  assert.equal(page.url(), `${game.server.url}/`);
  await openHomeMenu(page);
  await button(page, "My profile").waitFor();
  assert.equal(await page.getByText("Sign in with your account").count(), 0);
});

test("where guests are allowed too, a member who became one by mistake can still sign in", async (t) => {
  const server = await startServer("--api-key", KEY, "--login-url", LOGIN);
  t.after(() => server.stop());
  const page = await game.open({ ...PHONE, baseURL: server.url });
  await page.goto("/");
  await page.getByLabel("What shall we call you?").fill("Bo");
  await button(page, "Start").tap();
  await page.getByRole("heading", { name: "Hello, Bo!" }).waitFor();
  await openHomeMenu(page);
  const login = page.getByRole("link", { name: "Sign in with your account" });
  await login.waitFor();
  await page.goto("/invitation/for-the-member");
  assert.equal(new URL(await login.getAttribute("href")).searchParams.get("next"), "/invitation/for-the-member");
});
