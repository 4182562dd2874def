// A solo player who solves by looking: each tile is compared with the original, as the hint shows it.

import { centreOf, DESKTOP, pointerOf, signInAs } from "./browser.js";
import { pointOnBoard } from "./party.js";
import { until } from "./wait.js";

const GAME =
  "id status waiting rows columns limitSeconds remainingMs photo { url width height } tiles { id imageUrl cell }";

/** The game that the page shows, as the server has it. */
export function readGame(page) {
  return page.evaluate(async (selection) => {
    const response = await fetch("/graphql", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ query: `{ soloGame(id: "${location.pathname.split("/")[2]}") { ${selection} } }` }),
    });
    return (await response.json()).data.soloGame;
  }, GAME);
}

/** Waits until the server has a tile in a cell, or with null in the tray. */
export function confirmed(page, id, cell) {
  const isThere = async () => (await readGame(page)).tiles.find((each) => each.id === id).cell === cell;
  return until(isThere, `the server to have the tile in ${cell}`);
}

/** A page on a game that was started through the API. `prepare(page, guest, id)` runs before it loads. */
export async function playing(
  game,
  device = DESKTOP,
  args = "rows: 2, columns: 2, limitSeconds: 3600",
  prepare = () => {},
) {
  const guest = await game.server.guest("Ann");
  const { id } = (await guest.graphql(`mutation { startSolo(${args}) { game { id } } }`)).startSolo.game;
  const page = await game.open(device);
  const prepared = await prepare(page, guest, id);
  await signInAs(page, guest, `/solo/${id}`);
  await status(page, args.includes("wait: true") ? "WAITING" : "PLAYING");
  return { page, guest, id, prepared };
}

/** The tiles' ids, in the order of the cells where they belong. */
export async function solution(page) {
  return page.evaluate(
    async ({ photo, tiles, rows, columns }) => {
      const load = async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return image;
      };
      const context = new OffscreenCanvas(8, 8).getContext("2d", { willReadFrequently: true });
      context.imageSmoothingQuality = "high";
      const swatch = (image, x, y) => {
        context.drawImage(image, x, y, width, height, 0, 0, 8, 8);
        return context.getImageData(0, 0, 8, 8).data;
      };
      const [width, height] = [Math.floor(photo.width / columns), Math.floor(photo.height / rows)];
      const [whole, ...images] = await Promise.all([photo.url, ...tiles.map((each) => each.imageUrl)].map(load));
      const swatches = images.map((image) => swatch(image, 0, 0));
      return tiles.map((_, cell) => {
        const wanted = swatch(whole, (cell % columns) * width, Math.floor(cell / columns) * height);
        const errors = swatches.map((each) => each.reduce((sum, value, i) => sum + (value - wanted[i]) ** 2, 0));
        return tiles[errors.indexOf(Math.min(...errors))].id;
      });
    },
    await readGame(page),
  );
}

export const tile = (page, id) => page.locator(`[data-piece="${id}"]`);
export const onBoard = (page, id) => page.locator(`.solo-board [data-piece="${id}"]`);
export const inTray = (page, id) => page.locator(`.solo-tray [data-piece="${id}"]`);
export const status = (page, name) => page.locator(`.solo[data-status="${name}"]`).waitFor();

export function cellPoint(page, cell, rows, columns = rows) {
  return pointOnBoard(page, { x: ((cell % columns) + 0.5) / columns, y: (Math.floor(cell / columns) + 0.5) / rows });
}

/** The cell of a square grid that a point of the window lies in. */
export async function cellUnder(page, point, side) {
  const { x, y, width, height } = await page.locator(".solo-board .surface").boundingBox();
  return Math.floor(((point.y - y) / height) * side) * side + Math.floor(((point.x - x) / width) * side);
}

/** Puts each tile in the cell of its index, through the API. */
export async function placeAll(guest, gameId, ids) {
  for (const [cell, id] of ids.entries()) {
    await guest.graphql(
      `mutation { placeTile(gameId: "${gameId}", tileId: "${id}", cell: ${cell}) { userErrors { code } } }`,
    );
  }
}

/** Brings the pointer, with a tile, to a point. The caller lets go. */
export async function carry(page, id, to) {
  const pointer = await pointerOf(page);
  const from = await centreOf(tile(page, id));
  await pointer.down(from);
  await pointer.move({ x: from.x - 12, y: from.y - 12 });
  await pointer.move(to);
  return pointer;
}

export async function drag(page, id, to) {
  await (await carry(page, id, to)).up();
}

/** What the clock shows, in seconds. */
export async function secondsShown(page) {
  const digits = await page.getByRole("timer").textContent();
  return digits.split(":").reduce((total, part) => total * 60 + Number(part), 0);
}
