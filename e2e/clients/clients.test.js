import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { format } from "node:util";
import { WebSocket } from "ws";
import { picture } from "../../web/tests/support/party.js";
import { startServer } from "../../web/tests/support/server.js";
import { here, newProject, packages, strayBlocks } from "./guide.js";

globalThis.WebSocket = WebSocket;

const patience = { timeout: 120_000 };
const server = await startServer();
after(() => server.stop());

test("the guide prints nothing that is not tested here", () => {
  assert.deepEqual(strayBlocks, []);
  const { devDependencies } = JSON.parse(readFileSync(here("package.json")));
  assert(packages.includes("@apollo/client"));
  assert.deepEqual(
    packages.filter((name) => !devDependencies[name]),
    [],
  );
});

test("relay-compiler accepts the served schema, and checks operations against it", patience, async () => {
  const { folder, write, run } = newProject(server.url);
  const source = `
    graphql\`fragment Seat_room on Room { expiresAt photo { width } hand { id } }\`;
    graphql\`query SeatQuery($id: ID!) { room(id: $id) { ...Seat_room } jigsaw(id: $id) { pieces { outline } } }\`;
    graphql\`mutation SeatMutation($id: ID!, $photo: Upload!) { setPhoto(roomId: $id, photo: $photo) { userErrors { code } } }\`;
    graphql\`subscription SeatSubscription($id: ID!) { boardUpdated(roomId: $id) { roomId pieces { state } } }\`;`;
  write("src/Seat.ts", source);
  await run("npx relay-compiler");
  const types = { Seat_room: /expiresAt: string/, SeatMutation: /photo: Blob/, SeatSubscription: /"LOCKED"/ };
  for (const [name, type] of Object.entries(types)) {
    assert.match(readFileSync(join(folder, `src/__generated__/${name}.graphql.ts`), "utf8"), type);
  }
  write("src/Seat.ts", source.replace("width", "weight"));
  await assert.rejects(run("npx relay-compiler"), /`Photo` has no field `weight`/);
});

/** Records each GraphQL request of a test as its method, its operation, and whether it had a hash and a text. */
function recordRequests(t) {
  const { mock } = t.mock.method(globalThis, "fetch");
  return () =>
    mock.calls.flatMap(({ arguments: [url, { method = "GET", body } = {}] }) => {
      const { pathname, searchParams } = new URL(url);
      if (pathname !== "/graphql") return [];
      const upload = body instanceof FormData;
      const sent = body ? JSON.parse(upload ? body.get("operations") : body) : Object.fromEntries(searchParams);
      const parts = [JSON.stringify(sent.extensions)?.includes("sha256Hash") && "hash", sent.query && "text"];
      return [[upload ? "UPLOAD" : method, sent.operationName, ...parts].filter(Boolean).join(" ")];
    });
}

describe("with types from GraphQL Code Generator", () => {
  let drivers;
  let play;
  before(
    async () => {
      const { folder, run } = newProject(server.url);
      cpSync(here("app"), join(folder, "src"), { recursive: true });
      await run("npx tsc");
      drivers = await import(pathToFileURL(join(folder, "dist/drivers.js")));
      play = await import(pathToFileURL(join(folder, "dist/play.js")));
    },
    { timeout: 600_000 },
  );

  // The first player's hash is unknown, and the second's is known. No query is asked again: the cache is enough.
  const asked = (name, retry) => [`GET ${name} hash`, `${retry} ${name} hash text`, `GET ${name} hash`];
  const cases = [
    ["Apollo", "playRound", "PartyCard", "POST", ["UPLOAD SetPhoto hash", "UPLOAD SetPhoto hash text"]],
    ["Apollo", "playJigsaw", "PuzzleCard", "POST", ["UPLOAD CreateJigsaw hash", "UPLOAD CreateJigsaw hash text"]],
    ["Urql", "playRound", "PartyCard", "GET", ["UPLOAD SetPhoto text"]],
    ["Urql", "playJigsaw", "PuzzleCard", "GET", ["UPLOAD CreateJigsaw text"]],
  ];
  for (const [client, game, card, retry, uploads] of cases) {
    test(`${client}: ${game}`, patience, async (t) => {
      // A server of its own knows no hash, whichever tests have run.
      const own = await startServer();
      const requests = recordRequests(t);
      const complaints = ["warn", "error"].map((level) => t.mock.method(console, level, () => {}).mock);
      const { buffer, name, mimeType } = picture();
      const photo = new File([buffer], name, { type: mimeType });
      try {
        await play[game]({ t, connect: drivers[client], server: own, photo });
      } finally {
        t.after(() => own.stop());
      }

      assert.deepEqual(
        complaints.flatMap(({ calls }) => calls.map((call) => format(...call.arguments))),
        [],
      );
      const sent = (word) => requests().filter((request) => request.split(" ").includes(word));
      assert.deepEqual(sent(card), asked(card, retry));
      // The screen's text is too long for the URL of a GET, so urql posts it too.
      assert.deepEqual(sent("Screen"), asked("Screen", "POST"));
      assert.deepEqual(sent("UPLOAD"), uploads);
      if (client === "Apollo") {
        assert.deepEqual(sent("SignUp"), ["POST SignUp hash", "POST SignUp hash text", "POST SignUp hash"]);
      }
    });
  }
});
