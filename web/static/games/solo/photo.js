// Choosing a photo, for the same puzzle or for a new one.

import { mutate } from "../../core/api.js";
import { create } from "../../core/create.js";
import { h } from "../../core/dom.js";
import { choosePhoto, photoBehind, rememberUpload, withProgress } from "../../core/photo.js";
import { action } from "../../ui/action.js";
import { cropButton, cropPhoto } from "../../ui/crop.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { RESET_SOLO, START_SOLO } from "./operations.js";
import { agreesToLose, closing } from "./questions.js";
import { t } from "./strings.js";

/** @import { ChosenPhoto } from "../../core/photo.js" */
/** @import { Dialog } from "../../ui/dialog.js" */

/** The work on a photo that a dialog is waiting for. */
export class Progress {
  #busy = false;
  /** @type {number | undefined} */
  #sent;

  /**
   * A listener that runs `work`, unless some is running.
   * @param {Dialog} dialog
   * @param {(control: any) => Promise<unknown>} work
   */
  action(dialog, work) {
    const run = async (/** @type {unknown} */ control) => {
      if (this.#busy) return;
      this.#show(dialog, true);
      await work(control).finally(() => this.#show(dialog, false));
    };
    return action(run, { PHOTO_TOO_SMALL: t("tooSmall") });
  }

  /**
   * Runs a mutation that may carry a photo. Closing the dialog cancels the upload.
   * @param {Dialog} dialog
   * @param {import("../../core/api.js").Document} document
   * @param {Record<string, unknown> & { photo?: ChosenPhoto }} args
   * @returns {Promise<import("./store.js").SoloGame>}
   */
  async send(dialog, document, args) {
    const { photo } = args;
    const transport = photo && withProgress((sent) => this.#show(dialog, true, sent), dialog.signal);
    const variables = { ...args, photo: await photo?.copy() };
    const { game } = await (document === START_SOLO
      ? create(document, variables, { photo, transport })
      : mutate(document, variables, transport));
    if (photo) rememberUpload(photo, game.photo.url);
    return game;
  }

  view() {
    const sending = this.#sent !== undefined && this.#sent < 1;
    const bar = h("progress", sending ? { key: 1, value: this.#sent } : {});
    return this.#busy && h("label", null, t(sending ? "uploading" : "preparing"), bar);
  }

  /**
   * @param {Dialog} dialog
   * @param {boolean} busy
   * @param {number} [sent] The share of an upload.
   */
  #show(dialog, busy, sent) {
    this.#busy = busy;
    this.#sent = sent;
    dialog.update();
  }
}

/**
 * The address of a game's picture, where a dialog may show it. The clock stands still under a dialog,
 * so a puzzle in progress is not there to be studied.
 * @param {import("./store.js").SoloStore} store
 */
export function showablePicture({ game, over }) {
  return game.waiting || over ? game.photo.url : undefined;
}

/**
 * @param {Dialog} dialog
 * @param {Progress} progress
 * @param {(photo: ChosenPhoto | undefined) => Promise<unknown>} choose Undefined is the built-in picture.
 * @param {ChosenPhoto | string | undefined} present What can be turned or cropped: a photo, or the address of one.
 */
export function photoButtons(dialog, progress, choose, present) {
  const onchange = progress.action(dialog, async (/** @type {HTMLInputElement} */ input) => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    const photo = file && (await choosePhoto(file));
    if (photo && !dialog.signal.aborted) await choose(photo);
  });
  const field = h("input", { type: "file", accept: "image/*,.heic,.heif,.avif", onchange });
  const crop = progress.action(dialog, async () => {
    const photo = typeof present === "string" ? await photoBehind(present) : present;
    if (photo && !dialog.signal.aborted && (await cropPhoto(photo))) await choose(photo);
  });
  const onclick = progress.action(dialog, () => choose(undefined));
  return h(
    "div.buttons",
    null,
    h("label.button.sunny.file", null, icon("photo"), t("pickPhoto"), field),
    present && cropButton(crop),
    h("button", { onclick }, t("builtIn")),
  );
}

/**
 * Offers another photo for this game, and resolves when the dialog has closed.
 * @param {import("./store.js").SoloStore} store
 */
export function changePhoto(store) {
  const progress = new Progress();
  const choose = async (/** @type {ChosenPhoto | undefined} */ photo) => {
    if (!(await agreesToLose(store, "replace"))) return;
    store.take(await progress.send(opened, RESET_SOLO, { gameId: store.game.id, photo, builtIn: !photo }));
    opened.close();
  };
  /** @type {Dialog} */
  const opened = openDialog(t("anotherPhoto"), (dialog) => [
    h("p", null, t("anotherPhotoHelp")),
    photoButtons(dialog, progress, choose, showablePicture(store)),
    progress.view(),
  ]);
  return closing(opened);
}
