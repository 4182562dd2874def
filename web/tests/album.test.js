import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScreen, PHONE, useGame } from "./support/browser.js";
import { button, toast } from "./support/party.js";

const game = useGame("--passphrase", "green tiger");

/** Runs an operation as whoever is signed in on a page, and returns its one field. */
async function ask(page, query, variables = {}) {
  const response = await page.request.post("/graphql", { data: { query, variables } });
  return Object.values((await response.json()).data)[0];
}

test("an album's link leads a newcomer to today's puzzle, and a place link brings a lost phone's back", async () => {
  const keeper = await game.open(PHONE);
  await ask(keeper, 'mutation { signUp(nickname: "Mina", passphrase: "green tiger") { token } }');
  const { album } = await ask(keeper, 'mutation { createAlbum(title: "<b>우리 가족</b>") { album { id code } } }');

  const lost = await game.open({ ...PHONE, locale: "ko-KR" });
  await lost.goto(`/album/${album.code}`);
  await lost.getByRole("heading", { name: "<b>우리 가족</b>" }).waitFor();
  await lost.getByLabel("뭐라고 불러 드릴까요?").fill("할머니");
  await checkScreen(lost, "phone-ko-album-link");
  await button(lost, "오늘의 퍼즐 맞추기").tap();
  await toast(lost, "앨범에 들어왔지만, 오늘 맞출 사진이 아직 없어요.");

  const add = "mutation($id: ID!, $photo: Upload!) { addAlbumPhoto(albumId: $id, photo: $photo) { __typename } }";
  await keeper.request.post("/graphql", {
    multipart: {
      operations: JSON.stringify({ query: add, variables: { id: album.id } }),
      map: '{"0": ["variables.photo"]}',
      0: { name: "photo.png", mimeType: "image/png", buffer: await lost.screenshot() },
    },
  });
  await lost.reload();
  await button(lost, "오늘의 퍼즐 맞추기").tap();
  await lost.waitForURL(/\/jigsaw\//);
  const table = new URL(lost.url()).pathname;
  const { id: memberId } = await ask(lost, "{ viewer { id } }");
  await lost.close();

  const { placeLink } = await ask(
    keeper,
    "mutation($id: ID!, $memberId: ID!) { createPlaceLink(albumId: $id, memberId: $memberId) { placeLink { code } } }",
    { id: album.id, memberId },
  );
  const found = await game.open(PHONE);
  await found.goto(`/place/${placeLink.code}`);
  await found.getByText("place and puzzles are waiting").waitFor();
  await checkScreen(found, "phone-en-place-link");
  await found.getByRole("button", { name: /^Continue as/ }).tap();
  await button(found, "Do today's puzzle").tap();
  await found.waitForURL(table);
  assert.equal((await ask(found, "{ viewer { nickname } }")).nickname, "할머니");

  await keeper.goto(`/album/${album.code}`);
  await keeper.getByText("The album's link has been changed").waitFor();
});
