// With no browser: the queue of a jigsaw's moves against the real server, in each order that a bad line can bring.

import assert from "node:assert/strict";
import { once } from "node:events";
import { after, before, beforeEach, test } from "node:test";
import { Kept, keepOnlyFor } from "../static/core/kept.js";
import { LiveTable } from "../static/games/jigsaw/state/live.js";
import { MOST_WAITING, MoveQueue } from "../static/games/jigsaw/state/queue.js";
import { undoWaiting } from "../static/games/jigsaw/state/undo.js";
import { makeJigsaw } from "./support/jigsaw.js";
import { startServer } from "./support/server.js";

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

/** Its own enumerable properties are its items, as in a browser. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}
beforeEach(() => Object.defineProperty(globalThis, "localStorage", { value: new Storage(), configurable: true }));

const UPDATE = `version reset joins { piece to } groups { piece x y rotation layer placed trayId }
  scores { playerId score }`;
const PAYLOAD = "version scored moved userErrors { code }";
const DROP = `mutation($roomId: ID!, $drops: [DropInput!]!, $stamp: MoveStamp) {
  dropPieces(roomId: $roomId, drops: $drops, stamp: $stamp) { ${PAYLOAD} }
}`;
const UNDO = `mutation($roomId: ID!, $stamp: MoveStamp) { undoMove(roomId: $roomId, stamp: $stamp) { ${PAYLOAD} } }`;

const lies = (table) => table.cut.pieces.map((_, piece) => [table.pose(piece), table.size[piece], table.placed[piece]]);
const newJigsaw = () => makeJigsaw(server, ["Ana", "Kit"], { pieces: 24 });

/** A spot in the frame that is not the piece's own, so that a drop there fits nothing. */
function spot(jigsaw, piece, n = 0) {
  const { side, frame } = jigsaw.cut;
  return {
    piece,
    x: Math.round(frame.right - side - 2 * n),
    y: Math.round(frame.bottom - side * (1 + (piece % 2))),
    turns: 0,
  };
}

/**
 * One page of Ana's. Its line takes the next of `faults` for each try: "request" or "answer" to lose that, or an error.
 * The table is brought up to date after each answer, and by `refresh`. While the line is down a pause lasts until `connect`.
 */
async function openPage(jigsaw, { up = true } = {}) {
  const [ana] = jigsaw.guests;
  const whole = async () => (await jigsaw.read(`table { ${UPDATE} }`)).table;
  const live = new LiveTable(jigsaw.cut, await whole());
  const visit = new AbortController();
  const page = { live, up, faults: [], stamps: [], pauses: [], leave: () => visit.abort() };
  let endPause;
  const line = {
    isUp: () => page.up,
    tableVersion: async () => (await page.refresh()).version,
    async pause(ms) {
      page.pauses.push(ms);
      if (!page.up) await new Promise((resolve) => (endPause = resolve));
    },
    async send(query, variables) {
      page.stamps.push(variables.stamp);
      const fault = page.faults.shift();
      if (fault?.code) throw fault;
      const payload = fault !== "request" && (await post(ana, query, { roomId: jigsaw.id, ...variables }));
      if (fault) {
        page.up = false;
        throw { code: "OFFLINE" };
      }
      if (payload.userErrors.length) throw payload.userErrors[0];
      await page.refresh();
      return payload;
    },
  };
  const queue = new MoveQueue(live, line, new Kept(ana.id, jigsaw.id), visit.signal);
  Object.assign(page, {
    queue,
    async refresh() {
      const update = await whole();
      if (update.version >= live.version) live.receive(update);
      return update;
    },
    drop(...drops) {
      const inputs = drops.map(({ piece, x, y, turns }) => ({ piece, x, y, rotation: turns * 90 }));
      return queue.add(DROP, { drops: inputs }, drops);
    },
    /** Makes a move whose request or answer is lost with the line. */
    async dropAndLose(fault, drop) {
      page.faults.push(fault);
      page.drop(drop);
      await once(queue, "delayed");
    },
    undo: () => undoWaiting(queue, live.table, UNDO),
    /** Resolves, once no move is left, with the codes of those that were lost. */
    async connect() {
      page.up = true;
      endPause?.();
      const [{ detail }] = await once(queue, "through");
      return detail.map(({ code }) => code);
    },
  });
  queue.resume();
  return page;
}

async function post(guest, query, variables) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${guest.token}` };
  const response = await fetch(`${server.url}/graphql`, {
    method: "POST",
    headers,
    body: JSON.stringify({ query, variables }),
  });
  return Object.values((await response.json()).data)[0];
}

test("moves that build on each other stay on the screen, and arrive in order with what the player saw", async () => {
  const jigsaw = await newJigsaw();
  const page = await openPage(jigsaw, { up: false });
  const seenVersion = page.live.version;
  page.drop({ ...jigsaw.home(0), x: jigsaw.home(0).x + jigsaw.cut.side });
  page.drop({ piece: 1, ...page.live.table.poseBeside(1, 0) });
  assert.equal(page.live.table.size[0], 2);
  const last = page.drop(jigsaw.home(0));
  await jigsaw.drop(jigsaw.guests[1], jigsaw.home(9));
  await page.refresh();
  const shown = lies(page.live.table);
  page.queue.waiting[0].madeAt -= 600_000;
  assert.deepEqual(
    [0, 1, 9].map((piece) => page.live.table.placed[piece]),
    [1, 1, 1],
  );
  page.live.addEventListener("table", () => assert.deepEqual(lies(page.live.table), shown));

  assert.deepEqual(await page.connect(), []);
  assert.deepEqual(
    page.stamps.map((stamp) => [stamp.number, stamp.seenVersion]),
    [1, 2, 3].map((n) => [n, seenVersion]),
  );
  assert(page.stamps[0].waitedMs >= 600_000 && page.stamps[1].waitedMs < 600_000);
  assert.equal((await last).scored, 1);
  assert.deepEqual(lies(await jigsaw.table()), shown);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("a long queue is not laid out afresh for each of its moves, and keeps below the server's rate", async () => {
  const jigsaw = await newJigsaw();
  const page = await openPage(jigsaw, { up: false });
  for (let n = 0; n < 40; n++) page.drop(spot(jigsaw, 0, 20 * (n % 2) + n));
  const tables = new Set();
  page.live.addEventListener("table", () => tables.add(page.live.table));
  await page.connect();
  // The one that was shown, and one each for the last move's update and its answer.
  assert.equal(tables.size, 3);
  assert.deepEqual(page.pauses.slice(-39), Array(39).fill(30));
  assert.deepEqual(lies(page.live.table), lies(await jigsaw.table()));
});

test("a move whose answer was lost is not lost, and is not made again over somebody's later one", async () => {
  const jigsaw = await newJigsaw();
  const page = await openPage(jigsaw);
  await page.dropAndLose("answer", spot(jigsaw, 0));
  await jigsaw.drop(jigsaw.guests[1], spot(jigsaw, 0, 50));
  const kits = lies(await jigsaw.table());
  await page.refresh();
  assert.deepEqual(lies(page.live.table), kits);
  assert.deepEqual(await page.connect(), []);
  assert.deepEqual(lies(await jigsaw.table()), kits);
});

test("only the moves that somebody else has spoilt are lost, and they are told of together", async () => {
  const jigsaw = await newJigsaw();
  const kit = jigsaw.guests[1];
  const aside = (piece) => ({ ...jigsaw.home(piece), y: jigsaw.home(piece).y + jigsaw.cut.side / 2 });
  await jigsaw.drop(kit, aside(2));
  const page = await openPage(jigsaw, { up: false });
  // Kit does the same with pieces 0 and 3, and something else with 5 and 6.
  const same = [jigsaw.home(0), aside(3)];
  for (const drop of [spot(jigsaw, 0), ...same, jigsaw.home(5), spot(jigsaw, 6), jigsaw.home(7)]) page.drop(drop);
  assert.equal(page.live.table.size[3], 2);
  for (const drop of [...same, spot(jigsaw, 5), spot(jigsaw, 6, 50)]) await jigsaw.drop(kit, drop);

  await page.refresh();
  const shown = lies(page.live.table);
  assert.deepEqual([page.live.table.placed[5], page.live.table.placed[7]], [0, 1]);
  assert.deepEqual(await page.connect(), ["PIECE_MOVED", "PIECE_MOVED"]);
  assert.deepEqual(lies(await jigsaw.table()), shown);
});

test("a refusal that comes before its cause is judged by the table that has the cause", async () => {
  const jigsaw = await newJigsaw();
  const page = await openPage(jigsaw, { up: false });
  page.drop(jigsaw.home(0));
  await jigsaw.drop(jigsaw.guests[1], jigsaw.home(0));
  assert.deepEqual(await page.connect(), []);
});

test("a busy server is waited for as long as it asks, and a move that it always fails on is given up", async () => {
  const jigsaw = await newJigsaw();
  const page = await openPage(jigsaw);
  page.faults.push({ code: "UNAVAILABLE" }, { code: "UNAVAILABLE" }, { code: "RATE_LIMITED", retryAfterMs: 70 });
  assert.equal((await page.drop(jigsaw.home(0))).scored, 1);
  assert.deepEqual(page.pauses, [500, 1000, 70]);
  assert.deepEqual(new Set(page.stamps.map(({ number }) => number)), new Set([1]));

  page.faults.push(...Array(4).fill({ code: "INTERNAL" }));
  const refused = once(page.queue, "refused");
  const [failed, next] = await Promise.all([page.drop(jigsaw.home(1)), page.drop(jigsaw.home(2))]);
  assert.deepEqual([failed, next.scored, (await refused)[0].detail.code], [undefined, 1, "INTERNAL"]);
  assert.equal(page.live.table.placed[1], 0);
});

test("the next page shows and sends what one left, and can go on with the same pieces", async () => {
  const jigsaw = await newJigsaw();
  const first = await openPage(jigsaw);
  await first.dropAndLose("answer", jigsaw.home(0));
  for (let n = 0; n < 11; n++) first.drop(spot(jigsaw, 1, 20 * n));
  first.leave();

  const next = await openPage(jigsaw, { up: false });
  assert.deepEqual(lies(next.live.table), lies(first.live.table));
  next.drop(jigsaw.home(1));
  assert.deepEqual(await next.connect(), []);
  assert.deepEqual(
    next.stamps.slice(0, 12).map(({ number }) => number),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  );
  assert.notEqual(next.stamps[12].sender, next.stamps[0].sender);
  assert.deepEqual([...(await jigsaw.table()).placed.slice(0, 3)], [1, 1, 0]);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("a move on top of one that the other tab then sends is not taken for a conflict", async () => {
  const jigsaw = await newJigsaw();
  const one = await openPage(jigsaw, { up: false });
  one.drop(spot(jigsaw, 0));
  const two = await openPage(jigsaw, { up: false });
  two.drop(jigsaw.home(0));
  assert.deepEqual([await one.connect(), await two.connect()], [[], []]);
  assert.equal((await jigsaw.table()).placed[0], 1);
});

test("two tabs make their own moves, and neither sends what the other has taken back", async () => {
  const jigsaw = await newJigsaw();
  const start = await jigsaw.table();
  const one = await openPage(jigsaw, { up: false });
  one.drop(jigsaw.home(0));
  one.drop(spot(jigsaw, 5));
  const two = await openPage(jigsaw, { up: false });
  one.undo();
  one.drop(jigsaw.home(1));
  two.drop(jigsaw.home(2));
  assert.deepEqual(await Promise.all([one.connect(), two.connect()]), [[], []]);
  const table = await jigsaw.table();
  assert.deepEqual([...table.placed.slice(0, 4)], [1, 1, 1, 0]);
  assert.deepEqual(table.pose(5), start.pose(5));
});

test("Undo takes back waiting moves one by one, the one that may have arrived too, and leaves what fitted", async () => {
  for (const fault of ["request", "answer"]) {
    const jigsaw = await newJigsaw();
    const page = await openPage(jigsaw);
    const start = page.live.table;
    await page.dropAndLose(fault, spot(jigsaw, 0));
    for (const drop of [spot(jigsaw, 0, 50), spot(jigsaw, 3), jigsaw.home(3)]) page.drop(drop);
    assert.deepEqual(page.undo(), { returned: [0], stayed: false });
    assert.equal(page.live.table.x[0], spot(jigsaw, 0).x);
    assert.deepEqual(page.undo(), { returned: [0], stayed: false });
    assert.deepEqual(page.live.table.pose(0), start.pose(0));
    assert.equal(page.undo(), undefined);

    assert.deepEqual(await page.connect(), []);
    const table = await jigsaw.table();
    assert.deepEqual([table.pose(0), table.placed[3]], [start.pose(0), 1]);
  }
});

test("the undoing of a move that is then refused does not undo the move before it", async () => {
  const jigsaw = await newJigsaw();
  const page = await openPage(jigsaw);
  await page.drop(spot(jigsaw, 0));
  await page.dropAndLose("request", spot(jigsaw, 3));
  page.undo();
  await jigsaw.drop(jigsaw.guests[1], spot(jigsaw, 3, 50));
  const before = lies(await jigsaw.table());
  assert.deepEqual(await page.connect(), []);
  assert.deepEqual(lies(await jigsaw.table()), before);
});

test("the queue has a bound, and what is kept is for one member alone", async () => {
  const jigsaw = await newJigsaw();
  const page = await openPage(jigsaw, { up: false });
  for (let n = 0; n < MOST_WAITING; n++) page.drop(spot(jigsaw, 0, n % 50));
  const full = once(page.queue, "full");
  assert.equal(await page.drop(jigsaw.home(1)), undefined);
  await full;
  assert.equal(page.live.table.placed[1], 0);

  const [ana, kit] = jigsaw.guests;
  keepOnlyFor(ana.id);
  assert.equal(Object.keys(localStorage).length, MOST_WAITING);
  assert.deepEqual(new Kept(kit.id, jigsaw.id).all(), []);
  keepOnlyFor(kit.id);
  assert.deepEqual(Object.keys(localStorage), []);
});
