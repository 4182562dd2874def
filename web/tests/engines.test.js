// Each game is played to its finish, and watched, in real WebKit and in Firefox 91.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { makeAlbum } from "./support/album.js";
import { centreOf, pointerOf, signInAs } from "./support/browser.js";
import { framing, startCommunity } from "./support/community.js";
import { ENGINES } from "./support/engines.js";
import { carry, makeJigsaw, tableWhen, viewOf } from "./support/jigsaw.js";
import { dragTo, firstPiece, lockedCount, makeRoom, myTurn, study } from "./support/party.js";
import { startServer } from "./support/server.js";
import { cellPoint, drag, onBoard, solution, status } from "./support/solo.js";
import { openEngine } from "./support/webdriver.js";

const PHONE = { width: 500, height: 800 };
const TV = { width: 1280, height: 800 };
const HAND = 3;

/** Asserts that an element takes a good part of the window, and that all of it is in view. */
async function assertRoomy(page, selector) {
  const measure = (element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const inView = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return inView && width * height > (innerWidth * innerHeight) / 10;
  };
  await page.waitForFunction(`() => [...document.querySelectorAll('${selector}')].some(${measure})`);
}

async function watchLinkOf(room) {
  await room.guests[0].graphql(`mutation { createWatchLink(roomId: "${room.id}") { userErrors { message } } }`);
  return new URL((await room.read("watchLink { url }")).watchLink.url).pathname;
}

for (const engine of ENGINES) {
  const absence = engine.missing && `${engine.name} is not tested: there is no ${engine.missing}. See .ci/install.`;

  describe(engine.name, { skip: process.env.CI !== "true" && absence }, () => {
    let community;
    let server;
    let page;
    const press = (text) => page.locator("button", { hasText: text }).click();

    /** Signs in as the guest. The browser is shared, so it must first forget whoever played before. */
    async function enter(guest, path, size = PHONE) {
      await page.forgetCookies();
      await page.resize(size);
      await signInAs(page, guest, path);
    }

    /** Drags each of the guest's pieces to its place, and turns it upright there. */
    async function playHand(room, guest, lockedBefore) {
      for (let placed = 1; placed <= HAND; placed++) {
        await room.passTo(guest);
        await myTurn(page);
        await assertRoomy(page, ".surface");
        const slot = await firstPiece(page);
        const { turns, ...place } = await study(slot);
        const pointer = await dragTo(page, slot, place);
        if (lockedBefore && placed === 1) await page.shoot("party");
        await pointer.up();
        for (let turn = 0; turn < turns; turn++) await press("Turn right");
        if (lockedBefore + placed < 2 * HAND) await lockedCount(page, lockedBefore + placed);
      }
    }

    before(async () => {
      assert(!absence, absence);
      community = await startCommunity();
      server = await startServer("--allow-frame", community.originAt("localhost"));
      page = await openEngine(engine, server.url);
      await page.goto("/");
    });
    afterEach(async ({ name }) => {
      await page.shoot(name);
      assert.deepEqual(await page.takeErrors(), []);
    });
    after(async () => {
      await page?.close();
      await server?.stop();
      community?.close();
    });

    test("the first screen opens, with no note that the browser is too old", async () => {
      await page.locator("#screen h1").waitFor();
      assert.equal((await page.locator("#too-old").boundingBox()).height, 0);
    });

    test("a party game is played to the finish, and a TV shows it", async () => {
      const room = await makeRoom(server, ["Ann", "할머니"], { settings: `piecesPerPlayer: ${HAND}`, start: false });
      const [ann, grandma] = room.guests;
      const watchPath = await watchLinkOf(room);
      await enter(ann, `/room/${room.id}`);
      await page.locator(".lobby").waitFor();
      await page.shoot("party lobby");
      await room.send(ann, "startRound");
      await playHand(room, ann, 0);

      await page.resize(TV);
      await page.goto(watchPath);
      await assertRoomy(page, ".surface");
      await lockedCount(page, HAND);
      await room.passTo(grandma);
      await page.locator(".watch-turn h2", { hasText: grandma.nickname }).waitFor();
      await page.shoot("party on a TV");

      await enter(grandma, `/room/${room.id}`);
      await playHand(room, grandma, HAND);

      await press("Watch the replay");
      await assertRoomy(page, "dialog .replay-board");
      await page.shoot("replay");
      await page.locator("dialog button", { hasText: "Close" }).click();
      await page.locator("dialog").waitFor({ state: "detached" });
      assert.equal(await page.locator("#screen:not([aria-hidden]) .ranks li").count(), 2);
    });

    test("a solo game is won", async () => {
      const guest = await server.guest("Ann");
      const { startSolo } = await guest.graphql(
        "mutation { startSolo(rows: 2, columns: 2, limitSeconds: 3600) { game { id } } }",
      );
      await enter(guest, `/solo/${startSolo.game.id}`);
      await assertRoomy(page, ".solo .surface");
      await page.locator(".solo-tray [data-piece]").waitFor();
      for (const [cell, id] of (await solution(page)).entries()) {
        if (cell === 2) await page.shoot("solo");
        await drag(page, id, await cellPoint(page, cell, 2));
        if (cell < 3) await onBoard(page, id).waitFor();
      }
      await status(page, "WON");
    });

    test("a jigsaw is finished, and a TV shows it", async () => {
      const jigsaw = await makeJigsaw(server, ["Ann"]);
      const [ann] = jigsaw.guests;
      const [first, last, ...rest] = (await jigsaw.table()).loose();
      await page.resize(TV);
      await page.goto(await watchLinkOf(jigsaw));
      await assertRoomy(page, ".jigsaw-canvas");
      for (const piece of rest) await jigsaw.drop(ann, jigsaw.home(piece));
      await page.locator(`[role="progressbar"][aria-valuenow="${rest.length}"]`).waitFor();
      await viewOf(page);
      await page.shoot("jigsaw on a TV");

      await enter(ann, `/jigsaw/${jigsaw.id}`, TV);
      await assertRoomy(page, ".jigsaw-canvas");
      page.pointer = await pointerOf(page);
      const pull = async (piece, to) => {
        const { toWindow } = await viewOf(page);
        await carry(page, await centreOf(page.locator(`[data-piece="${piece}"]`)), toWindow(to));
        await page.pointer.up();
      };
      await pull(first, jigsaw.home(first));
      await tableWhen(jigsaw, (table) => table.placed[first]);
      await page.shoot("jigsaw");
      await pull(last, jigsaw.home(first));
      const { toWindow } = await viewOf(page);
      for (const clicked of [jigsaw.home(first), jigsaw.home(last)]) {
        await page.pointer.down(toWindow(clicked));
        await page.pointer.up();
      }
      await page.locator(".result", { hasText: `${jigsaw.cut.count} pieces in` }).waitFor();
    });

    test("the first screen leads to the calendar, the album and today's puzzle", async () => {
      const ann = await server.guest("Ann");
      await (await makeAlbum(server, ann)).add(ann);
      await enter(ann, "/");
      await assertRoomy(page, ".day-picture");
      await page.locator(".who-did").click();
      await page.locator(".month button img").waitFor();
      await page.shoot("calendar");
      await page.locator("a", { hasText: "Album" }).click();
      await page.locator(".album-cell img").waitFor();
      await page.goto("/today");
      await assertRoomy(page, ".sizes");
      await page.shoot("sizes");
      await press("Start");
      await assertRoomy(page, ".jigsaw-canvas");
    });

    test("in another site's iframe a guest signs in, and is still in after a reload", async () => {
      const guest = await server.guest("Ann");
      const { link } = (await guest.graphql("mutation { createSignInLink { link { url } } }")).createSignInLink;
      await page.forgetCookies();
      for (const url of [link.url, server.url]) {
        await page.gotoFrameOf(framing(community.originAt("localhost"), url));
        await page.locator("h1", { hasText: "Ann" }).waitFor();
      }
      // WebKit allows the frame no cookie, and Firefox 91 does.
      assert.equal(await page.locator(".note.in-app").count(), engine.name === "WebKit" ? 1 : 0);
      // WebKit's driver hangs on a screenshot of a frame.
      await page.goto("/");
    });
  });
}
