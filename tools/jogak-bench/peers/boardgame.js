// The same round on boardgame.io, with matches in memory. Usage: node boardgame.js PORT

import { createRequire } from "node:module";
import { deal, drag } from "./round.js";

/** @import { Game } from "boardgame.io" */
/** @import { Round } from "./round.js" */

// Its entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
/** @type {typeof import("boardgame.io/core")} */
const { INVALID_MOVE } = require("boardgame.io/core");
/** @type {typeof import("boardgame.io/server")} */
const { Server } = require("boardgame.io/server");

/** @type {Game<Round>} */
const game = {
  name: "jogak",
  deltaState: true,
  disableUndo: true,
  setup: () => deal("0".repeat(32)),
  // The differ skips objects that are identical and is slow on long arrays: so pieces are keyed by id, and not copied.
  playerView: ({ G, playerID }) => ({ version: G.version, board: G.board, hand: G.hands[Number(playerID)] }),
  moves: {
    drag: ({ G }, pieceId, x, y) => (drag(G, pieceId, x, y) ? undefined : INVALID_MOVE),
  },
};

// `run` would listen on every interface, and add a lobby that nothing here uses.
Server({ games: [game], origins: false }).app.listen(Number(process.argv[2]), "127.0.0.1");
