// Jogak's schema on graphql-ws and graphql-js, with rooms in memory. Usage: node graphql-ws.js PORT

import { readdirSync, readFileSync } from "node:fs";
import { buildSchema, GraphQLError, parse, validate } from "graphql";
import { useServer } from "graphql-ws/use/ws";
import { WebSocketServer } from "ws";
import { deal, drag } from "./round.js";

/** @import { DocumentNode } from "graphql" */
/** @import { Round } from "./round.js" */
/** @typedef {{ roomId: string, seat: string }} Viewer */
/** @typedef {Round & { feeds: Set<Feed> }} Room */

const folder = new URL("../../../graph/schema/", import.meta.url);
const sources = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
const schema = buildSchema(sources.join("\n"));

/** One subscriber's updates. It costs less than an async generator or `events.on`. */
class Feed {
  /** @type {IteratorResult<unknown>[]} */
  #waiting = [];
  /** @type {((result: IteratorResult<unknown>) => void) | undefined} */
  #wake;
  #room;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    room.feeds.add(this);
  }

  /** @param {IteratorResult<unknown>} result */
  push(result) {
    if (this.#wake) this.#wake(result);
    else this.#waiting.push(result);
    this.#wake = undefined;
  }

  next() {
    return new Promise((resolve) => {
      const result = this.#waiting.shift();
      if (result) resolve(result);
      else this.#wake = resolve;
    });
  }

  async return() {
    this.#room.feeds.delete(this);
    this.push({ done: true, value: undefined });
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}

/** @type {Map<string, Room>} */
const rooms = new Map();

/**
 * @param {string} roomId
 * @param {Viewer} viewer
 */
function roomOf(roomId, viewer) {
  if (viewer.roomId !== roomId) throw new GraphQLError("You have no seat in that room.");
  let room = rooms.get(roomId);
  if (!room) {
    room = { ...deal(roomId), feeds: new Set() };
    rooms.set(roomId, room);
  }
  return room;
}

const rootValue = {
  /**
   * @param {{ roomId: string }} args
   * @param {Viewer} viewer
   */
  boardUpdated({ roomId }, viewer) {
    const room = roomOf(roomId, viewer);
    const feed = new Feed(room);
    feed.push({ value: { boardUpdated: { version: room.version, reset: true, pieces: Object.values(room.board) } } });
    return feed;
  },

  /**
   * @param {{ roomId: string, pieceId: string, x: number, y: number }} args
   * @param {Viewer} viewer
   */
  movePiece({ roomId, pieceId, x, y }, viewer) {
    const room = roomOf(roomId, viewer);
    if (viewer.seat !== "0") return { userErrors: [{ code: "NOT_YOUR_TURN", message: "It is not your turn." }] };
    const piece = drag(room, pieceId, x, y);
    if (!piece) return { userErrors: [{ code: "NOT_FOUND", message: "There is no such piece." }] };
    const update = { value: { boardUpdated: { version: room.version, reset: false, pieces: [piece] } } };
    for (const feed of room.feeds) feed.push(update);
    return { version: room.version, piece, userErrors: [] };
  },
};

/** @type {Map<string, DocumentNode>} Each is parsed and validated once. */
const documents = new Map();

useServer(
  {
    onSubscribe({ connectionParams }, _id, { query, variables }) {
      let document = documents.get(query);
      if (!document) {
        document = parse(query);
        const errors = validate(schema, document);
        if (errors.length) return errors;
        documents.set(query, document);
      }
      // A token is "room:seat", and is taken on trust.
      const [roomId, seat] = String(connectionParams?.Authorization).slice("Bearer ".length).split(":");
      return { schema, document, rootValue, variableValues: variables, contextValue: { roomId, seat } };
    },
  },
  new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]), path: "/graphql" }),
);
