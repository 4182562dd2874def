// With no browser: the client's state of a jigsaw, against the real server.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { distance, grown, pushInside } from "../static/games/jigsaw/state/geometry.js";
import { findFit } from "../static/games/jigsaw/state/hint.js";
import { LiveTable } from "../static/games/jigsaw/state/live.js";
import { putDown } from "../static/games/jigsaw/state/snap.js";
import { makeJigsaw } from "./support/jigsaw.js";
import { startServer } from "./support/server.js";

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

const UPDATE = "version reset joins { piece to } groups { piece x y rotation layer placed } scores { playerId score }";
const nobodyHolds = () => false;
const poses = (table) => table.cut.pieces.map((_, piece) => ({ ...table.pose(piece), placed: table.placed[piece] }));

/** The client measures outlines a little differently from the server, which shows only against the table's rim. */
function nearRim(table, piece, pose) {
  const moved = table.copy();
  moved.move(piece, pose);
  const { x, y } = pushInside(grown(moved.groupBox(piece), table.cut.side * 0.6), table.cut.bounds);
  return Boolean(x || y);
}

function randomNumbers(seed) {
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
}

for (const shape of ["CLASSIC", "IRREGULAR"]) {
  test(`the instant snap agrees with the server on every drop of a ${shape} jigsaw`, async () => {
    const jigsaw = await makeJigsaw(server, ["Ana"], { pieces: 40, shape, rotation: true });
    const { cut } = jigsaw;
    const random = randomNumbers(7);
    const pick = (items) => items[Math.floor(random() * items.length)];
    // Often a near miss, which later drops then take in.
    const astray = () => (random() - 0.5) * 2.6 * cut.snapDistance;
    const seen = { joined: 0, placed: 0, missed: 0 };
    let table = await jigsaw.table();
    while (table.loose().length) {
      const piece = pick(table.members(pick(table.loose())));
      const other = pick(cut.pieces[piece].neighbours);
      const beside = table.poseBeside(piece, other);
      const aim = random() < 0.1 || nearRim(table, piece, beside) ? jigsaw.home(piece) : beside;
      const drops = [{ piece, x: Math.round(aim.x + astray()), y: Math.round(aim.y + astray()), turns: aim.turns }];
      const second = pick(table.loose());
      if (random() < 0.05 && second !== table.group[piece]) drops.push(jigsaw.home(second));

      const foreseen = table.copy();
      putDown(foreseen, drops, nobodyHolds);
      await jigsaw.drop(jigsaw.guests[0], ...drops);
      const judged = await jigsaw.table();
      assert.deepEqual(poses(foreseen), poses(judged), JSON.stringify(drops));
      seen[judged.placed[piece] ? "placed" : judged.size[piece] > table.size[piece] ? "joined" : "missed"]++;
      table = judged;
    }
    assert(seen.joined && seen.placed && seen.missed, JSON.stringify(seen));
  });
}

test("a piece that is dropped off the table is foreseen at the rim, next to where the server puts it", async () => {
  const jigsaw = await makeJigsaw(server, ["Ana"], { pieces: 60, rotation: true });
  const foreseen = await jigsaw.table();
  const drops = [0, 1, 2, 3].map((turns) => ({ piece: 20 + turns, x: turns % 2 ? 1e5 : -1e5, y: 1e5, turns }));
  putDown(foreseen, drops, nobodyHolds);
  await jigsaw.drop(jigsaw.guests[0], ...drops);
  const judged = await jigsaw.table();
  for (const { piece } of drops) assert(distance(foreseen.pose(piece), judged.pose(piece)) < jigsaw.cut.side / 20);
});

test("hints alone finish a jigsaw", async () => {
  const jigsaw = await makeJigsaw(server, ["Ana"], { pieces: 24, shape: "IRREGULAR", rotation: true });
  for (let table = await jigsaw.table(); table.loose().length; ) {
    const loose = table.loose().length;
    await jigsaw.drop(
      jigsaw.guests[0],
      findFit(table, { x: 0, y: 0 }, () => true),
    );
    table = await jigsaw.table();
    assert(table.loose().length < loose);
  }
});

test("a foreseen join stays still whether the table or the answer comes first, and goes back if refused", async () => {
  const jigsaw = await makeJigsaw(server, ["Ana"]);
  const whole = async () => (await jigsaw.read(`table { ${UPDATE} }`)).table;
  await jigsaw.drop(jigsaw.guests[0], { ...jigsaw.home(0), x: jigsaw.home(0).x + jigsaw.cut.side });
  const start = await whole();
  const [tableFirst, answerFirst, refused] = [0, 1, 2].map(() => new LiveTable(jigsaw.cut, start));
  const untouched = poses(refused.table);
  const fit = refused.table.poseBeside(1, 0);
  const drops = [{ piece: 1, ...fit, x: fit.x + 20 }];
  const [a, b, c] = [tableFirst, answerFirst, refused].map((live) => {
    const move = { drops: live.plan(drops), version: Infinity };
    live.foresee([move]);
    return move;
  });
  const joined = poses(tableFirst.table);
  assert.equal(tableFirst.table.size[1], 2);

  await jigsaw.drop(jigsaw.guests[0], ...drops);
  const update = await whole();
  const steps = [
    [tableFirst, () => tableFirst.receive(update)],
    [tableFirst, () => tableFirst.confirm(a, update.version)],
    [answerFirst, () => answerFirst.confirm(b, update.version)],
    [answerFirst, () => answerFirst.receive(update)],
  ];
  for (const [live, step] of steps) {
    step();
    assert.deepEqual(poses(live.table), joined);
  }
  refused.withdraw([c]);
  assert.deepEqual(poses(refused.table), untouched);
});

test("a hold lasts until the table has its drop, and no longer", async () => {
  const jigsaw = await makeJigsaw(server, ["Ana"]);
  const start = (await jigsaw.read(`table { ${UPDATE} }`)).table;
  const { version } = start;
  const pointer = { playerId: "other", x: 0, y: 0 };
  const groups = [{ piece: 2, x: 0, y: 0, rotation: 0, layer: 9, placed: false }];
  const dropped = { version: version + 1, reset: false, joins: [], groups, scores: [] };
  const [pointersFirst, tableFirst] = [0, 1].map(() => new LiveTable(jigsaw.cut, start));
  for (const live of [pointersFirst, tableFirst])
    live.receivePointers({ version, pointers: [{ ...pointer, pieces: [2] }] });

  pointersFirst.receivePointers({ version: version + 1, pointers: [{ ...pointer, pieces: [] }] });
  assert.equal(pointersFirst.holderOf(2), "other");
  for (const live of [pointersFirst, tableFirst]) {
    live.receive(dropped);
    assert.equal(live.holderOf(2), undefined);
  }
});
