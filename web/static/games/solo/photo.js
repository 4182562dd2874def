// Choosing a photo, for the same puzzle or for a new one.

import { h } from "../../core/dom.js";
import { photoBehind } from "../../core/photo.js";
import { action, complain } from "../../ui/action.js";
import { cropButton, cropPhoto } from "../../ui/crop.js";
import { openDialog } from "../../ui/dialog.js";
import { pictureButton, pictureFrom, uploadProgress } from "../../ui/picker/field.js";
import { RESET_SOLO } from "./operations.js";
import { agreesToLose, closing } from "./questions.js";
import { send } from "./start.js";
import { t } from "./strings.js";

/** @import { ChosenPhoto, Picture } from "../../core/photo.js" */
/** @import { Dialog } from "../../ui/dialog.js" */

/** The work on a photo that a dialog is waiting for. */
export class Progress {
  #busy = false;
  /** @type {number | undefined} */
  #sent;

  /**
   * Runs `work`, unless some is running, and explains its failure.
   * @param {Dialog} dialog
   * @param {() => Promise<unknown>} work
   */
  async run(dialog, work) {
    if (this.#busy) return;
    this.#show(dialog, true);
    await work().catch((error) => complain(error, { PHOTO_TOO_SMALL: t("tooSmall") }));
    this.#show(dialog, false);
  }

  /**
   * A listener that runs `work` in that way.
   * @param {Dialog} dialog
   * @param {() => Promise<unknown>} work
   */
  action(dialog, work) {
    return action(() => this.run(dialog, work));
  }

  /**
   * For an upload that the dialog shows. Closing the dialog cancels it.
   * @param {Dialog} dialog
   * @returns {import("../types.js").Sending}
   */
  sending(dialog) {
    return { onProgress: (sent) => this.#show(dialog, true, sent), signal: dialog.signal };
  }

  /**
   * Runs a mutation that may carry a photo.
   * @param {Dialog} dialog
   * @param {import("../../core/api.js").Document} document
   * @param {Parameters<typeof send>[1]} args
   */
  send(dialog, document, args) {
    return send(document, args, this.sending(dialog));
  }

  view() {
    return this.#busy && uploadProgress(this.#sent);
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
 * @param {(picture: Picture | undefined) => Promise<unknown>} choose Undefined is the built-in picture.
 * @param {ChosenPhoto | string | undefined} present What can be turned or cropped: a photo, or the address of one.
 */
export function photoButtons(dialog, progress, choose, present) {
  const pick = pictureButton(([picked]) =>
    progress.run(dialog, async () => {
      const picture = await pictureFrom(picked, progress.sending(dialog));
      if (!dialog.signal.aborted) await choose(picture);
    }),
  );
  const crop = progress.action(dialog, async () => {
    const photo = typeof present === "string" ? await photoBehind(present) : present;
    if (photo && !dialog.signal.aborted && (await cropPhoto(photo))) await choose(photo);
  });
  const onclick = progress.action(dialog, () => choose(undefined));
  return h("div.buttons", null, pick, present && cropButton(crop), h("button", { onclick }, t("builtIn")));
}

/**
 * Offers another photo for this game, and resolves when the dialog has closed.
 * @param {import("./store.js").SoloStore} store
 */
export function changePhoto(store) {
  const progress = new Progress();
  const choose = async (/** @type {Picture | undefined} */ picture) => {
    if (!(await agreesToLose(store, "replace"))) return;
    store.take(await progress.send(opened, RESET_SOLO, { gameId: store.game.id, picture, builtIn: !picture }));
    opened.close();
  };
  /** @type {Dialog} */
  const opened = openDialog(t("anotherPhoto"), (dialog) => [
    h("p", null, t("anotherPhotoHelp")),
    photoButtons(dialog, progress, choose, store.game.photo.fromAlbum ? undefined : showablePicture(store)),
    progress.view(),
  ]);
  return closing(opened);
}
