// The API as the reference clients of GraphQL over HTTP and over WebSocket see it. No browser takes part.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { buildClientSchema, buildSchema, findBreakingChanges, getIntrospectionQuery, validateSchema } from "graphql";
import { auditServer } from "graphql-http";
import { createClient } from "graphql-ws";
import WebSocket from "ws";
import { startServer } from "./support/server.js";

const patience = { timeout: 120_000 };
let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

test("all 61 graphql-http audits pass", patience, async () => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  const failed = results.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`);
  assert.deepEqual(failed, []);
  assert.equal(results.length, 61);
});

test("the standard introspection query is within the limits, and gives the served schema", patience, async () => {
  const served = buildSchema(await (await fetch(`${server.url}/schema.graphql`)).text());
  const everything = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
    oneOf: true,
  };
  for (const options of [{}, everything]) {
    const introspected = buildClientSchema(await server.graphql(getIntrospectionQuery(options)));
    assert.deepEqual(validateSchema(introspected), []);
    assert.deepEqual(findBreakingChanges(served, introspected), []);
  }
});

/** The reference client set to go on trying while the server is down, as docs/api.md says. */
function connect(t, token) {
  const closeCodes = [];
  const client = createClient({
    url: `${server.url.replace("http", "ws")}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: () => ({ Authorization: `Bearer ${token()}` }),
    shouldRetry: () => true,
    retryAttempts: 1000,
    retryWait: () => new Promise((resolve) => setTimeout(resolve, 100)),
    on: { closed: ({ code }) => closeCodes.push(code) },
  });
  t.after(() => client.dispose());
  /** Returns a function that waits for an operation's next result that is wanted, and gives its one field. */
  function follow(query, variables) {
    const results = client.iterate({ query, variables });
    return async (wanted = () => true) => {
      for (;;) {
        const { data, errors } = (await results.next()).value;
        assert.equal(errors, undefined);
        const [field] = Object.values(data);
        assert.deepEqual(field.userErrors ?? [], []);
        if (wanted(field)) return field;
      }
    };
  }
  return { closeCodes, follow, call: (query, variables) => follow(query, variables)() };
}

const REFUSALS = "userErrors { code message }";

/** Tries a piece at each turn and across the board, many moves at a time, until it locks. */
async function place(player, room, piece) {
  const { width, height } = room.photo;
  // A drop locks from a quarter of the piece's shorter side away, kept between these shares of the board.
  const snap = Math.min(Math.max(Math.min(piece.width, piece.height) / 4, 0.02 * width), 0.05 * width);
  const on = `roomId: "${room.id}", pieceId: "${piece.id}", turn: ${room.timer.turn}`;
  for (const rotation of [0, 90, 180, 270]) {
    const [halfX, halfY] = rotation % 180 ? [piece.height / 2, piece.width / 2] : [piece.width / 2, piece.height / 2];
    const moves = [`rotatePiece(${on}, rotation: ${rotation})`];
    for (let y = halfY; y < height - halfY + snap; y += 1.3 * snap) {
      for (let x = halfX; x < width - halfX + snap; x += 1.3 * snap) moves.push(`movePiece(${on}, x: ${x}, y: ${y})`);
    }
    const answers = await Promise.all(moves.map((move) => player.call(`mutation { ${move} { piece { state } } }`)));
    if (answers.some((answer) => answer.piece?.state === "LOCKED")) return;
  }
  assert.fail("the piece locked nowhere");
}

test("the graphql-ws client plays a round, and carries on after a restart", patience, async (t) => {
  const guests = [await server.guest("Mina"), await server.guest("Jun")];
  const [host, guest] = guests.map(({ token }) => connect(t, () => token));
  const { room } = await host.call(
    `mutation { createRoom(settings: {piecesPerPlayer: 3, turnSeconds: 300}) { room { id code } ${REFUSALS} } }`,
  );
  await guest.call(`mutation { joinRoom(code: "${room.code}") { ${REFUSALS} } }`);
  for (const player of [host, guest]) {
    player.room = player.follow(`subscription { roomUpdated(roomId: "${room.id}") {
      id phase me { id } photo { width height } timer { turn playerId } hand { id width height } players { score }
    } }`);
  }
  const board = guest.follow(`subscription { boardUpdated(roomId: "${room.id}") { reset pieces { id state } } }`);
  await host.call(`mutation { setBuiltInPhoto(roomId: "${room.id}") { ${REFUSALS} } }`);
  await host.call(`mutation { startRound(roomId: "${room.id}") { ${REFUSALS} } }`);

  for (let locked = 0, turn = -1; locked < 6; locked++) {
    const views = await Promise.all([host, guest].map((player) => player.room(({ timer }) => timer?.turn > turn)));
    turn = views[0].timer.turn;
    if (locked === 3) {
      await server.restart();
      const { pieces } = await board(({ reset, pieces }) => reset && pieces.length === 3);
      assert.deepEqual(
        pieces.map(({ state }) => state),
        ["LOCKED", "LOCKED", "LOCKED"],
      );
      for (const { closeCodes } of [host, guest]) assert.ok(closeCodes.includes(1001), `closed with ${closeCodes}`);
    }
    const mover = views.findIndex(({ me, timer }) => timer.playerId === me.id);
    await place([host, guest][mover], views[mover], views[mover].hand[0]);
  }

  for (const player of [host, guest]) {
    const { players } = await player.room(({ phase }) => phase === "FINISHED");
    assert.deepEqual(players, [{ score: 3 }, { score: 3 }]);
  }
});

test("the graphql-ws client tries again after a wrong token, and so picks up a right one", patience, async (t) => {
  const { id, token } = await server.guest("Mina");
  const tokens = ["expired", token];
  const client = connect(t, () => tokens.shift());
  assert.deepEqual(await client.call("{ viewer { id } }"), { id });
  assert.equal(client.closeCodes[0], 4403);
});
