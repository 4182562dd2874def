// The two dialogs that change what is played: another photo, and a new puzzle of another size.

import { query } from "../core/api.js";
import { h } from "../core/dom.js";
import { shrinkPhoto } from "../core/photo.js";
import { navigate } from "../core/router.js";
import { inWords } from "../game/duration.js";
import { action } from "../ui/action.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { deal, discard, hasBuiltInPicture, photoOf } from "./start.js";
import { t } from "./strings.js";

/** @import { Dialog } from "../ui/dialog.js" */
/** @import { SoloStore } from "./store.js" */

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const OWN_LIMITS = [30, 60, 120, 180, 300, 600, 1200, 1800, 3600, 7200];

/** The work on a photo that a dialog is waiting for. */
class Progress {
  busy = false;
  /** @type {number | undefined} */
  #sent;

  /**
   * A listener that runs `work`, unless some is running.
   * @param {Dialog} dialog
   * @param {(onProgress: (sent: number) => void, control: any) => Promise<unknown>} work
   */
  action(dialog, work) {
    const show = (/** @type {boolean} */ busy, /** @type {number | undefined} */ sent = undefined) => {
      this.busy = busy;
      this.#sent = sent;
      dialog.update();
    };
    const run = async (/** @type {unknown} */ control) => {
      if (this.busy) return;
      show(true);
      await work((sent) => show(true, sent), control).finally(() => show(false));
    };
    return action(run, { PHOTO_TOO_SMALL: t("tooSmall") });
  }

  view() {
    const sending = this.#sent !== undefined && this.#sent < 1;
    const bar = h("progress", sending ? { key: 1, value: this.#sent } : {});
    return this.busy && h("label", null, t(sending ? "uploading" : "preparing"), bar);
  }
}

/**
 * @param {Dialog} dialog
 * @param {Progress} progress
 * @param {(photo: Blob | undefined, onProgress: (sent: number) => void) => Promise<unknown>} choose Undefined is the built-in picture.
 */
function photoButtons(dialog, progress, choose) {
  const onchange = progress.action(dialog, async (onProgress, /** @type {HTMLInputElement} */ input) => {
    const file = input.files?.[0];
    // Or choosing the same file again would be no change.
    input.value = "";
    if (file) await choose(await shrinkPhoto(file), onProgress);
  });
  const field = h("input", { type: "file", accept: "image/*,.heic,.heif,.avif", onchange });
  const onclick = progress.action(dialog, (onProgress) => choose(undefined, onProgress));
  return h(
    "div.buttons",
    null,
    h("label.button.sunny.file", null, icon("photo"), t("pickPhoto"), field),
    h("button", { onclick }, t("builtIn")),
  );
}

/** @param {SoloStore} store */
export function openPhotoChoice(store) {
  const progress = new Progress();
  openDialog(t("anotherPhoto"), (dialog) => [
    h("p", null, t("anotherPhotoHelp")),
    photoButtons(dialog, progress, async (photo, onProgress) => {
      store.take(await deal("resetSolo", { gameId: store.game.id, photo, builtIn: !photo }, onProgress));
      dialog.close();
    }),
    progress.view(),
  ]);
}

/** @param {SoloStore} store */
export function openSetup(store) {
  const { game } = store;
  const progress = new Progress();
  const wish = { rows: game.rows, columns: game.columns, limitSeconds: 0 };
  /** @type {Map<string, number>} The server's limit for each grid that was asked about. */
  const suited = new Map();
  const size = () => `${wish.rows} ${wish.columns}`;
  const current = { preview: game.photo.url, blob: async () => (hasBuiltInPicture(game) ? undefined : photoOf(game)) };
  /** @type {{ preview?: string, blob: () => Promise<Blob | undefined>, name?: string }} */
  let picture = current;

  const askLimit = async () => {
    const asked = size();
    const document = "query($rows: Int!, $columns: Int!) { soloLimitSeconds(rows: $rows, columns: $columns) }";
    suited.set(asked, (await query(document, { rows: wish.rows, columns: wish.columns })).soloLimitSeconds);
    dialog.update();
  };
  /** @param {Blob | undefined} photo */
  const choose = async (photo) => {
    if (!photo) {
      picture = hasBuiltInPicture(game) ? current : { blob: async () => undefined, name: t("builtIn") };
      return;
    }
    const src = URL.createObjectURL(photo);
    dialog.signal.addEventListener("abort", () => URL.revokeObjectURL(src));
    // The server reads formats that this browser can't show.
    const shown = await Object.assign(new Image(), { src })
      .decode()
      .then(
        () => src,
        () => undefined,
      );
    picture = { preview: shown, blob: async () => photo, name: photo instanceof File ? photo.name : t("photo") };
  };
  /** @param {(sent: number) => void} onProgress */
  const start = async (onProgress) => {
    const args = { ...wish, limitSeconds: wish.limitSeconds || undefined, photo: await picture.blob() };
    const { id } = await deal("startSolo", args, onProgress);
    if (!store.signal.aborted) navigate(`/solo/${id}`, { replace: true });
    await discard(game.id);
  };
  /**
   * @param {keyof typeof wish} name
   * @param {string} label
   * @param {number[]} values
   * @param {(value: number) => string} text
   */
  const select = (name, label, values, text = String) => {
    const onchange = action((field) => {
      wish[name] = Number(field.value);
      dialog.update();
      return suited.has(size()) || askLimit();
    });
    const options = values.map((value) => h("option", { value: String(value) }, text(value)));
    return h("label.field", null, label, h("select", { name, value: String(wish[name]), onchange }, options));
  };

  const dialog = openDialog(
    t("another"),
    (opened) => {
      const limit = wish.limitSeconds || suited.get(size());
      return [
        h(
          "div.solo-preview",
          null,
          picture.preview
            ? h("img", { src: picture.preview, alt: t("photo") })
            : h("p", null, icon("photo"), picture.name),
          h("div.solo-cells", { style: { "--rows": wish.rows, "--columns": wish.columns } }),
        ),
        photoButtons(opened, progress, choose),
        h(
          "div.solo-fields",
          null,
          select("rows", t("rows"), SIDES),
          select("columns", t("columns"), SIDES),
          select("limitSeconds", t("limit"), [0, ...OWN_LIMITS], (seconds) =>
            seconds ? inWords(seconds) : t("suited"),
          ),
        ),
        progress.view() ||
          h(
            "p.note.solo-summary",
            { role: "status" },
            t("summary", { n: wish.rows * wish.columns, time: limit ? inWords(limit) : "…" }),
          ),
        h("button.primary.big", { onclick: progress.action(opened, start) }, icon("play"), t("begin")),
      ];
    },
    "solo-setup",
  );
  return askLimit();
}
