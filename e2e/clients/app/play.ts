// Two players, who see nothing but their client's cache, play each game through the generated types.

/// <reference types="node" />
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import type { TestContext } from "node:test";
import type { TypedDocumentNode } from "@apollo/client";
import { print } from "graphql";
import jpeg from "jpeg-js";
import type { Driver, Follower } from "./drivers.js";
import * as api from "./generated.js";

export interface Setting {
  t: TestContext;
  connect: (server: string, token?: string) => Driver;
  server: {
    url: string;
    restart(): Promise<void>;
    graphql<Data>(query: string, variables: object, token: string): Promise<Data>;
  };
  /** 1200 × 900, redder to the right and greener downwards. */
  photo: File;
}

type RoomQuery<Data> = TypedDocumentNode<Data, { roomId: string | number }>;

const asParty = ({ gameRoom }: api.ScreenQuery) => ({ room: gameRoom?.__typename === "Room" ? gameRoom : null });
const asJigsaw = ({ gameRoom }: api.ScreenQuery) => ({ jigsaw: gameRoom?.__typename === "Jigsaw" ? gameRoom : null });

function accepted<Payload extends { userErrors: unknown[] }>(payload: Payload) {
  assert.deepEqual(payload.userErrors, []);
  return payload;
}

async function signUp({ t, connect, server }: Setting, nickname: string) {
  const { token } = accepted((await connect(server.url).mutate(api.SignUpDocument, { nickname })).signUp);
  assert(token);
  const driver = connect(server.url, token);

  /** Watches a query. The function that it returns waits for `pick` to find something in the latest answer. */
  function watch<Answer, Data>(query: RoomQuery<Answer>, roomId: string, narrow: (answer: Answer) => Data) {
    let latest: Data | undefined;
    const changes = new EventEmitter();
    const stop = driver.watch(query, { roomId }, (answer) => {
      latest = narrow(answer);
      changes.emit("change");
    });
    t.after(stop);
    return async <Found>(pick: (data: Data) => Found | false | null | undefined): Promise<Found> => {
      for (;;) {
        const found = latest && pick(latest);
        if (found) return found;
        await once(changes, "change", { signal: t.signal });
      }
    };
  }

  /** Opens a live screen, and beside it a card that selects other fields of the same objects. */
  async function open<Data, Card>(
    narrow: (answer: api.ScreenQuery) => Data,
    card: RoomQuery<Card>,
    what: Follower,
    roomId: string,
  ) {
    const until = watch(api.ScreenDocument, roomId, narrow);
    await until(Boolean);
    await watch(card, roomId, (answer) => answer)(Boolean);
    t.after(driver.follow(what, roomId));
    const fresh = () => server.graphql<api.ScreenQuery>(print(api.ScreenDocument), { roomId }, token as string);
    return { until, fresh: () => fresh().then(narrow) };
  }
  return { mutate: driver.mutate, open };
}

/** Where a piece belongs, from its mean colour. */
async function homeOf(imageUrl: URL, board: { width: number; height: number }) {
  const { data } = jpeg.decode(await (await fetch(imageUrl)).arrayBuffer());
  const mean = (channel: number) =>
    data.reduce((sum, value, at) => (at % 4 === channel ? sum + value : sum), 0) / (data.length / 4) / 255;
  return { x: mean(0) * board.width, y: mean(1) * board.height };
}

/** A value with no `__typename`, and with every list of objects as a set. */
const plain = (value: unknown) =>
  JSON.parse(JSON.stringify(value), (key, each) => {
    if (key === "__typename") return undefined;
    return Array.isArray(each) ? new Set(each) : each;
  });

export async function playRound(setting: Setting) {
  const [mina, jun] = [await signUp(setting, "Mina"), await signUp(setting, "Jun")];
  const { room } = accepted((await mina.mutate(api.CreateRoomDocument, {})).createRoom);
  assert(room);
  const roomId = room.id;
  accepted((await jun.mutate(api.JoinRoomDocument, { code: room.code })).joinRoom);
  accepted((await mina.mutate(api.SetPhotoDocument, { roomId, photo: setting.photo })).setPhoto);
  const seat = async (player: typeof mina) => ({
    ...player,
    ...(await player.open(asParty, api.PartyCardDocument, "followParty", roomId)),
  });
  const seats = [await seat(mina), await seat(jun)];
  const photo = await seats[0].until(({ room }) => room?.photo);
  assert.deepEqual([photo.width, photo.height], [1200, 900]);
  // @ts-expect-error The generated types know what was not selected.
  assert.equal(photo.thumbnailUrl, undefined);
  accepted((await mina.mutate(api.StartRoundDocument, { roomId })).startRound);

  const placed = new Set<string>();
  for (let turn = 0; placed.size < 6; ) {
    const timer: { turn: number; playerId: string } = await seats[0].until(
      ({ room }) => room?.timer && room.timer.turn > turn && room.timer,
    );
    turn = timer.turn;
    const ids = await Promise.all(seats.map(({ until }) => until(({ room }) => room?.me.id)));
    const { mutate, until } = seats[ids.indexOf(timer.playerId)];
    const piece = await until(({ room }) => room?.hand.find(({ id }) => !placed.has(id)));
    const move = { roomId, pieceId: piece.id, turn };
    const home = await homeOf(new URL(piece.imageUrl, setting.server.url), photo);
    let { piece: lying } = accepted((await mutate(api.MoveDocument, { ...move, ...home })).movePiece);
    for (const rotation of [90, 180, 270]) {
      if (lying?.state === "LOCKED") break;
      lying = accepted((await mutate(api.RotateDocument, { ...move, rotation })).rotatePiece).piece;
    }
    assert.equal(lying?.state, "LOCKED");
    placed.add(piece.id);
    for (const { until } of seats) {
      await until(({ room }) => room?.board.filter(({ state }) => state === "LOCKED").length === placed.size);
    }
  }

  for (const { until, fresh } of seats) {
    const finished = await until(({ room }) => room?.phase === "FINISHED" && !room.timer && room);
    assert.deepEqual(
      finished.result?.standings.map(({ score }) => score),
      [3, 3],
    );
    const unsigned = (room: typeof finished | null) => plain({ ...room, photo: { ...room?.photo, url: undefined } });
    assert.deepEqual(unsigned(finished), unsigned((await fresh()).room), "the cache is as the server has it");
  }
  accepted((await mina.mutate(api.RematchDocument, { roomId })).rematch);
  for (const { until } of seats) await until(({ room }) => room?.board.length === 0 && !room.result);
}

export async function playJigsaw(setting: Setting) {
  const [mina, jun] = [await signUp(setting, "Mina"), await signUp(setting, "Jun")];
  const { jigsaw } = accepted((await mina.mutate(api.CreateJigsawDocument, { photo: setting.photo })).createJigsaw);
  assert(jigsaw);
  const roomId = jigsaw.id;
  const open = (player: typeof mina) => player.open(asJigsaw, api.PuzzleCardDocument, "followJigsaw", roomId);
  const screens = [await open(mina)];
  accepted((await jun.mutate(api.JoinJigsawDocument, { code: jigsaw.code })).joinJigsaw);
  screens.push(await open(jun));
  const { pieces, photo } = await screens[0].until(({ jigsaw }) => jigsaw?.players.length === 2 && jigsaw);
  assert.deepEqual([photo.width, photo.height, pieces.length], [1200, 900, 6]);

  async function drop(player: typeof mina, piece: number, offset: number, looseCount: number) {
    const { x, y } = pieces[piece];
    accepted((await player.mutate(api.DropDocument, { roomId, piece, x: x + offset, y })).dropPieces);
    for (const { until } of screens) await until(({ jigsaw }) => jigsaw?.table.looseCount === looseCount);
  }
  const [neighbour] = pieces[0].neighbours;
  const others = [...pieces.keys()].filter((piece) => piece !== 0 && piece !== neighbour);
  await drop(mina, 0, 250, 6);
  await drop(jun, neighbour, 250, 5);
  await drop(mina, others[0], 0, 4);
  for (const { until, fresh } of screens) {
    const [cached, served] = [await until(({ jigsaw }) => jigsaw?.table), (await fresh()).jigsaw?.table];
    assert.equal(cached.joins.length, 1);
    assert.deepEqual(plain(cached.joins), plain(served?.joins));
    const groups = served?.groups.map((group) => cached.groups.find(({ piece }) => piece === group.piece));
    assert.deepEqual(plain(groups), plain(served?.groups), "the cache has each group where the server has it");
  }

  // The sockets come back by themselves, and the server has forgotten every hash.
  await setting.server.restart();
  for (const [index, piece] of [...others.slice(1), 0].entries()) await drop(jun, piece, 0, 3 - index);
  for (const { until } of screens) {
    const { standings } = await until(({ jigsaw }) => jigsaw?.result);
    assert.deepEqual(
      standings.map(({ nickname, score }) => `${nickname} ${score}`),
      ["Jun 5", "Mina 1"],
    );
  }
}
