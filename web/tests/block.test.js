import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useGame } from "./support/browser.js";
import { button, dialog, makeRoom, toast } from "./support/party.js";

const game = useGame();

test("the lobby's list offers Block, and after it Unblock", async () => {
  const room = await makeRoom(game.server, ["Ann", "Bo", "Cy"], { start: false, photo: null });
  const bo = room.guests[1];
  const blocked = async () => (await bo.graphql("{ blocks { nodes { nickname } } }")).blocks.nodes;
  const page = await room.seat(await game.open(PHONE), bo);
  const press = (name, scope = dialog(page)) => button(scope, name).press("Enter");
  await press("Settings", page);
  await press("Options for Cy");
  await press("Block");
  await press("Block", page.getByRole("dialog", { name: "Block Cy?" }));
  await toast(page, "Blocked.");
  assert.deepEqual(await blocked(), [{ nickname: "Cy" }]);

  await press("Options for Cy");
  await button(page, "Unblock").waitFor();
  assert.equal(await button(page, "Block").count(), 0);
  await press("Unblock");
  await button(page, "Unblock").waitFor({ state: "detached" });
  assert.deepEqual(await blocked(), []);
});
