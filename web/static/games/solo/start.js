// Making games. The client keeps one game for each member: a new game takes the place of the last.

import { ApiError, mutate, query } from "../../core/api.js";
import { create } from "../../core/create.js";
import { fileOf, pictureArguments, rememberUpload } from "../../core/photo.js";
import { navigate } from "../../core/router.js";
import { withProgress } from "../../core/upload.js";
import { confirmDialog } from "../../ui/dialog.js";
import { LAST_GAME, QUIT_SOLO, START_SOLO } from "./operations.js";
import { t } from "./strings.js";

/** @import { Picture } from "../../core/photo.js" */
/** @import { Sending } from "../types.js" */
/** @import { SoloGame } from "./store.js" */

/**
 * Deletes a game that another has replaced. If that fails, the game expires by itself.
 * @param {string} gameId
 */
export function discard(gameId) {
  return mutate(QUIT_SOLO, { gameId }).catch(() => {});
}

/** @returns {Promise<SoloGame | undefined>} */
async function lastGame() {
  return (await query(LAST_GAME)).soloGames.nodes[0];
}

/** @param {SoloGame} game */
function unfinished({ status }) {
  return status === "PLAYING" || status === "PAUSED";
}

/** @param {SoloGame} game */
function sizeAndLimit({ rows, columns, untimed, ownLimit, limitSeconds }) {
  return { rows, columns, untimed, limitSeconds: ownLimit ? limitSeconds : undefined };
}

/** The id of the viewer's unfinished game, or else of a new one with the last one's photo, size and limit. */
export async function gameToPlay() {
  const last = await lastGame();
  if (!last) return (await create(START_SOLO, {})).game.id;
  if (unfinished(last)) return last.id;
  const { game } = await create(START_SOLO, { samePhotoAs: last.id, ...sizeAndLimit(last) });
  await discard(last.id);
  return game.id;
}

/**
 * Goes to a new game of a picture. It has the last game's size and limit, if the picture is large enough.
 * @param {Picture} picture
 * @param {Sending} sending
 */
export async function startWith(picture, sending) {
  const last = await lastGame();
  const halfDone = last && unfinished(last) && last.tiles.some(({ cell }) => cell !== null);
  const question = { title: t("replaceTitle"), text: t("replaceText"), confirm: t("yes") };
  if (halfDone && !(await confirmDialog(question))) return;
  const start = (/** @type {object | undefined} */ size) => send(START_SOLO, { ...size, picture }, sending);
  const { id } = await start(last && sizeAndLimit(last)).catch((error) => {
    if (last && error instanceof ApiError && error.code === "PHOTO_TOO_SMALL") return start(undefined);
    throw error;
  });
  if (sending.signal.aborted) return discard(id);
  navigate(`/solo/${id}`);
  if (last) await discard(last.id);
}

/**
 * Runs a mutation that may carry a picture.
 * @param {import("../../core/api.js").Document} document
 * @param {Record<string, unknown> & { picture?: Picture }} args
 * @param {Sending} sending
 * @returns {Promise<SoloGame>}
 */
export async function send(document, { picture, ...rest }, sending) {
  const photo = fileOf(picture);
  const transport = photo && withProgress(sending.onProgress, sending.signal);
  const variables = { ...rest, ...(picture && (await pictureArguments(picture, sending))) };
  const { game } = await (document === START_SOLO
    ? create(document, variables, { photo, transport })
    : mutate(document, variables, transport));
  if (photo) rememberUpload(photo, game.photo.url);
  return game;
}
