// The drawer and the trays in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { contains } from "../static/games/jigsaw/state/geometry.js";
import { centreOf, checkLargeText, checkScreen, DESKTOP, glimpse, PHONE, settled, useGame } from "./support/browser.js";
import {
  carry,
  coloursAt,
  makeJigsaw,
  pointOn,
  pressAndListen,
  sitAt,
  tableWhen,
  useTool,
  viewOf,
} from "./support/jigsaw.js";
import { button, picture } from "./support/party.js";
import { startProxy } from "./support/proxy.js";

const game = useGame();

const tab = (page, trayId) => page.locator(`[data-tray="${trayId}"]`);
const slot = (page, piece) => page.locator(`[data-piece="${piece}"]`);
const inTray = (table, trayId) => [...table.tray.keys()].filter((piece) => table.tray[piece] === trayId);
const pieceOf = async (locator) => Number(await locator.getAttribute("data-piece"));
const firstInList = (page) => pieceOf(page.locator('[data-piece][aria-posinset="1"]'));

/** A move through the API, by the jigsaw's last guest. */
async function move(jigsaw, name, args) {
  const mutation = `mutation { ${name}(roomId: "${jigsaw.id}", ${args}) { userErrors { message } } }`;
  assert.deepEqual((await jigsaw.guests.at(-1).graphql(mutation))[name].userErrors, []);
}

/** Where in the window a piece on the table can be pressed. */
async function spotOf(page, jigsaw, piece) {
  return (await viewOf(page)).toWindow(pointOn(jigsaw.cut.pieces[piece], (await jigsaw.table()).pose(piece)));
}

async function drag(page, from, to) {
  await carry(page, from, to);
  await page.pointer.up();
}

test("a mouse sorts pieces into trays, takes one out, and renames, tips out and deletes a tray", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Ana"], { pieces: 48, photo: picture() });
  const { cut } = jigsaw;
  const edges = [...cut.pieces.keys()].filter((piece) => cut.pieces[piece].edge);
  const [a, ...inner] = [...cut.pieces.keys()].filter((piece) => !cut.pieces[piece].edge);
  const joined = cut.pieces[a].neighbours.find((piece) => inner.includes(piece));
  const [b, c, d, e] = inner.filter((piece) => piece !== joined);
  const offHome = (piece) => ({ ...jigsaw.home(piece), x: cut.pieces[piece].x + cut.side });
  for (const piece of [a, joined]) await jigsaw.drop(jigsaw.guests[0], offHome(piece));
  const page = await sitAt(await game.open(DESKTOP), jigsaw, jigsaw.guests[0]);

  await useTool(page, "New tray");
  assert.equal(await page.getByLabel("Name").inputValue(), "Tray 1");
  await page.getByLabel("Fill it with").selectOption(`All the edge pieces (${edges.length})`);
  await checkScreen(page, "jigsaw-new-tray");
  await button(page, "Make the tray").click();
  await button(page, `Edges: ${edges.length} pieces`).waitFor();
  const sorted = await jigsaw.table();
  assert.deepEqual(inTray(sorted, 1), edges);
  const inView = edges.slice(0, 8).map((piece) => pointOn(cut.pieces[piece], sorted.pose(piece)));
  // `picture()` has the same blue everywhere, which no cloth has.
  for (const [, , blue] of await coloursAt(page, inView)) assert(Math.abs(blue - 140) > 8, "it is still drawn");

  await drag(page, await spotOf(page, jigsaw, b), await centreOf(tab(page, -1)));
  await tableWhen(jigsaw, ({ tray }) => tray[b] === 2);
  await page.pointer.tap(await spotOf(page, jigsaw, c));
  await page.pointer.tap(await centreOf(tab(page, 2)));
  await tableWhen(jigsaw, ({ tray }) => tray[c] === 2);
  assert.equal(await page.getByRole("listbox").count(), 0, "the click that put it down did not also open the tray");

  await page.pointer.move(await spotOf(page, jigsaw, e));
  await page.keyboard.press("2");
  await tableWhen(jigsaw, ({ tray }) => tray[e] === 2);

  await page.keyboard.down("Shift");
  // The bar that the first click brings up could cover a loose piece, but not the pair in the frame.
  for (const piece of [d, a]) await page.pointer.tap(await spotOf(page, jigsaw, piece));
  await page.keyboard.up("Shift");
  await button(page, "To a tray").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Edges/ })
    .click();
  await glimpse(page, ".toast", "Joined pieces stay on the table.");
  assert.equal((await tableWhen(jigsaw, ({ tray }) => tray[d] === 1)).tray[a], 0);

  await useTool(page, "Fit");
  await viewOf(page);
  await tab(page, 1).click();
  await slot(page, 0).waitFor();
  assert.equal(await page.getByRole("option").count(), edges.length + 1);
  await checkScreen(page, "jigsaw-tray");
  await drag(page, await centreOf(slot(page, d)), await centreOf(tab(page, 0)));
  await tableWhen(jigsaw, ({ tray }) => !tray[d]);
  await drag(page, await centreOf(slot(page, 0)), (await viewOf(page)).toWindow(jigsaw.home(0)));
  await tableWhen(jigsaw, ({ placed, tray }) => placed[0] && !tray[0]);

  await button(page, "Tip out").click();
  await glimpse(page, ".toast", `${edges.length - 1} pieces tipped out`);
  const [tipped, { box, toWindow }] = [await jigsaw.table(), await viewOf(page)];
  const canvas = { left: box.x, top: box.y, right: box.right, bottom: box.bottom };
  assert(edges.slice(1).every((piece) => !tipped.tray[piece] && contains(canvas, toWindow(tipped.pose(piece)))));
  const corners = [0, cut.count - 1].map((piece) => toWindow(jigsaw.home(piece)));
  assert(
    corners.every((corner) => contains(canvas, corner)),
    "the frame is still in view",
  );

  await tab(page, 2).click();
  await button(page, "Change this tray").click();
  await page.getByLabel("Name").fill("edges");
  await button(page, "Rename").click();
  await glimpse(page, ".toast", "Another tray has that name.");
  await page.getByLabel("Name").fill("<b>Sky");
  await button(page, "Rename").click();
  await button(page, "<b>Sky: 3 pieces").waitFor();
  await button(page, "Change this tray").click();
  await button(page, "Delete the tray").click();
  await page.getByRole("dialog", { name: "Delete “<b>Sky”?" }).getByRole("button", { name: "Delete" }).click();
  await tableWhen(jigsaw, ({ tray }) => tray.every((id) => !id));
  assert.deepEqual((await jigsaw.read("trays { name }")).trays, [{ name: "Edges" }]);
});

test("on a phone a piece is chosen, turned, sorted and put back, and twelve long names fit", async () => {
  const jigsaw = await makeJigsaw(game.server, ["민지", "Bo"], { pieces: 48, rotation: true, photo: picture() });
  await move(jigsaw, "createTray", 'name: "하늘"');
  const phone = await sitAt(await game.open({ ...PHONE, locale: "ko-KR" }), jigsaw, jigsaw.guests[0]);
  const start = await jigsaw.table();
  const piece = await firstInList(phone);
  await slot(phone, piece).tap();
  await button(phone, "‘하늘’에 넣기").tap();
  const put = await tableWhen(jigsaw, ({ tray }) => tray[piece] === 1);
  assert.equal(put.turns[piece], start.turns[piece], "the tap that chose it did not turn it");

  const next = await firstInList(phone);
  const from = await centreOf(slot(phone, next));
  const { version } = await jigsaw.read("version");
  await carry(phone, from, { x: 180, y: 200 });
  await phone.pointer.move({ x: 250, y: from.y + 70 });
  await phone.pointer.up();
  await drag(phone, from, await centreOf(tab(phone, 1)));
  await tableWhen(jigsaw, ({ tray }) => tray[next] === 1);
  assert.equal((await jigsaw.read("version")).version, version + 1, "pulling it out and returning it was no move");

  await button(phone, "하늘: 2조각").tap();
  for (let taps = 0; taps < 2; taps++) await slot(phone, piece).tap();
  const middle = { x: jigsaw.cut.frame.right / 2, y: jigsaw.cut.frame.bottom / 2 };
  const spot = (await viewOf(phone)).toWindow(middle);
  await phone.pointer.tap(spot);
  const out = await tableWhen(jigsaw, ({ tray }) => !tray[piece]);
  assert.equal(out.turns[piece], (start.turns[piece] + 1) % 4, "it comes out as it was turned in the tray");

  for (let n = 10; n <= 20; n++) await move(jigsaw, "createTray", `name: "${(n % 2 ? "W" : "뷁").repeat(18)}${n}"`);
  await tab(phone, 12).waitFor();
  await checkLargeText(phone, "jigsaw-twelve-trays");
  await button(phone, "쟁반 관리").tap();
  await checkLargeText(phone, "jigsaw-tray-menu");
  await move(jigsaw, "deleteTray", "trayId: 1");
  await glimpse(phone, ".toast", "‘하늘’ 쟁반이 없어졌어요.");
  assert.equal(await phone.getByRole("dialog").count(), 0);

  await drag(phone, await spotOf(phone, jigsaw, piece), { x: 180, y: from.y + 70 });
  await tableWhen(jigsaw, (table) => !contains(jigsaw.cut.frame, table.pose(piece)));

  const last = await firstInList(phone);
  await carry(phone, from, { x: 350, y: (await centreOf(tab(phone, 0))).y });
  await phone.locator('[data-tray="-1"].under-piece').waitFor();
  await phone.pointer.up();
  await tableWhen(jigsaw, ({ tray }) => tray[last] === 13);
  await phone.setViewportSize({ width: 640, height: 360 });
  await tab(phone, 13).tap();
  await checkScreen(phone, "jigsaw-trays-sideways");
});

test("a keyboard sorts with one key a piece, and Edges, the drawer and Hint lead to what is in a tray", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Ana"], { pieces: 30, photo: picture() });
  const { pieces } = jigsaw.cut;
  const page = await sitAt(await game.open(DESKTOP), jigsaw, jigsaw.guests[0]);
  await page.keyboard.press("n");
  await page.keyboard.press("t");
  await tab(page, 1).waitFor();
  await page.keyboard.press("n");
  assert.match(await pressAndListen(page, "1"), /^1 piece put in “.+”\.$/);
  for (const key of ["1", "d", "ArrowDown", "1", "1"]) await page.keyboard.press(key);
  await tableWhen(jigsaw, (table) => inTray(table, 1).length === 5);

  await tab(page, 1).press("Escape");
  await tab(page, 1).press("Enter");
  await page.keyboard.press("d");
  const chosen = page.getByRole("option", { selected: true });
  assert.match(await chosen.getAttribute("aria-label"), /piece, \w+\. In a tray\.$/);
  assert.equal(await page.locator(":focus").getAttribute("aria-activedescendant"), await chosen.getAttribute("id"));
  const piece = await pieceOf(chosen);
  assert.equal(await pressAndListen(page, "Enter"), "Picked up.");
  await page.keyboard.press("Enter");
  await tableWhen(jigsaw, ({ tray }) => !tray[piece]);

  await move(jigsaw, "createTray", `name: "Rim", pieces: [${[...pieces.keys()].filter((each) => pieces[each].edge)}]`);
  await tab(page, 2).waitFor();
  await button(page, "Close the drawer").click();
  await useTool(page, "Edges");
  await page.getByRole("listbox", { name: "The tray “Rim”" }).waitFor();
  await useTool(page, "Edges");
  await move(jigsaw, "putInTray", `trayId: 2, pieces: [${[...pieces.keys()]}]`);
  await tab(page, 0).click();
  await button(page, "Look into “Rim”").click();
  await button(page, "Close the drawer").click();
  await useTool(page, "Hint");
  await page.locator("[data-piece].hinted").waitFor();
});

test("sorting goes on through an outage", async (t) => {
  const jigsaw = await makeJigsaw(game.server, ["Ana"], { pieces: 30, photo: picture() });
  await move(jigsaw, "createTray", 'name: "Sky", pieces: [0, 1]');
  const line = await startProxy(game.server);
  t.after(line.stop);
  const page = await game.open({ ...DESKTOP, baseURL: line.url });
  page.expectedErrors.push(/WebSocket connection/, /Failed to load resource/);
  await sitAt(page, jigsaw, jigsaw.guests[0]);
  await tab(page, 1).click();
  line.cut();
  await page.locator(".banner p").waitFor();

  for (const [piece, trayId] of [
    [2, 1],
    [3, -1],
    [4, 1],
  ]) {
    await drag(page, await spotOf(page, jigsaw, piece), await centreOf(tab(page, trayId)));
  }
  await button(page, "Sky: 4 pieces").waitFor();
  await drag(page, await centreOf(slot(page, 2)), (await viewOf(page)).toWindow(jigsaw.home(2)));
  await drag(page, await centreOf(slot(page, 1)), await centreOf(tab(page, 0)));
  await button(page, "Sky: 2 pieces").waitFor();
  await button(page, `Drawer: ${jigsaw.cut.count - 4} pieces`).waitFor();

  line.mend();
  const table = await tableWhen(jigsaw, ({ tray }) => !tray[1]);
  assert.deepEqual([inTray(table, 1), inTray(table, 2), table.placed[2]], [[0, 4], [3], 1]);
});

test("a child's table offers no trays until it has one, and a pen pulls a piece out any way", async () => {
  const jigsaw = await makeJigsaw(game.server, ["Kit"], { pieces: 12, photo: picture() });
  const page = await sitAt(await game.open(DESKTOP), jigsaw, jigsaw.guests[0], { simple: true });
  await button(page, "More").click();
  await button(page, "How to play").waitFor();
  assert.equal(await button(page, "New tray").count(), 0);
  await move(jigsaw, "createTray", 'name: "Mine"');
  await page.getByRole("dialog").getByRole("button", { name: "New tray" }).waitFor();
  await page.keyboard.press("Escape");

  // A pen on a graphics tablet scrolls nothing, so a stroke along the list is a pull too.
  const devtools = await page.context().newCDPSession(page);
  const piece = await firstInList(page);
  const { x, y } = await centreOf(slot(page, piece));
  const pen = (type, down, buttons) =>
    devtools.send("Input.dispatchMouseEvent", { type, x, y: y + down, button: "left", buttons, pointerType: "pen" });
  await settled(page);
  await pen("mousePressed", 0, 1);
  await pen("mouseMoved", 60, 1);
  await page.locator(`[data-piece="${piece}"].taken`).waitFor();
  await pen("mouseReleased", 60, 0);
});
