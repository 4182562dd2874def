import { h } from "../core/dom.js";
import { choosePhoto, photoBehind, rememberUpload, withProgress } from "../core/photo.js";
import { action } from "../ui/action.js";
import { cropButton, cropPhoto } from "../ui/crop.js";
import { icon } from "../ui/icons.js";
import { t as common } from "../ui/strings.js";
import { SET_BUILT_IN_PHOTO, SET_PHOTO } from "./operations.js";
import { t } from "./strings.js";

/** @import { ChosenPhoto } from "../core/photo.js" */
/** @typedef {{ preview?: string, sent?: number, cancel: () => void }} Upload */

/** @type {Map<string, Upload>} By room. An upload outlives its screen, which a change of language replaces. */
const uploads = new Map();
const uploadEvents = new EventTarget();
const uploadChanged = () => uploadEvents.dispatchEvent(new Event("change"));

/**
 * @param {(files: File[]) => Promise<unknown>} take Gets one file or more.
 * @param {import("../core/dom.js").Props} props
 */
export function photoField(take, props) {
  const pick = async (/** @type {HTMLInputElement} */ input) => {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (files.length) await take(files);
  };
  return h("input", { type: "file", accept: "image/*,.heic,.heif,.avif", onchange: action(pick), ...props });
}

/** @param {number | undefined} sent */
export function uploadProgress(sent) {
  const sending = sent !== undefined && sent < 1;
  return h(
    "label.uploading",
    null,
    t(sending ? "uploading" : "preparing"),
    h("progress", sending ? { key: 1, value: sent } : {}),
  );
}

/** The lobby's photo: the host chooses it, and the others see only whether there is one. */
export class PhotoPicker {
  #store;

  /** @param {import("./store.js").RoomStore} store */
  constructor(store) {
    this.#store = store;
    uploadEvents.addEventListener("change", () => store.changed(), { signal: store.signal });
  }

  get #upload() {
    return uploads.get(this.#store.room.id);
  }

  get busy() {
    return Boolean(this.#upload);
  }

  view() {
    const { room, hosting } = this.#store;
    const { photo } = room;
    if (!hosting) {
      const text = t(photo ? "photoReady" : "photoWaiting");
      return h(
        "section.felt",
        { "aria-label": t("photo") },
        photo ? h("div.print.wrapped", null, "?") : icon("photo"),
        h("p", null, text),
      );
    }
    const src = this.#upload ? this.#upload.preview : photo?.url;
    return h(
      "section.felt",
      { "aria-label": t("photo") },
      src ? h("img.print", { src, alt: t("photo") }) : icon("photo"),
      this.#upload ? uploadProgress(this.#upload.sent) : h("p", null, t(photo ? "photoSecret" : "photoAsk")),
      this.buttons(),
    );
  }

  /** The host's ways to choose a photo. */
  buttons() {
    const { photo } = this.#store.room;
    const field = photoField(([file]) => this.#send(choosePhoto(file)), { disabled: this.busy });
    return h(
      "div.buttons",
      null,
      h(
        "label.button.file",
        { class: { sunny: !photo } },
        icon("photo"),
        t(photo ? "changePhoto" : "pickPhoto"),
        field,
      ),
      photo && !this.#upload && cropButton(action(() => this.#crop())),
      this.#upload
        ? h("button", { onclick: this.#upload.cancel }, common("cancel"))
        : h("button", { onclick: this.#store.action(SET_BUILT_IN_PHOTO) }, t("builtIn")),
    );
  }

  #crop = async () => {
    const url = this.#store.room.photo?.url;
    if (!url) return;
    const photo = await photoBehind(url);
    if (await cropPhoto(photo)) await this.#send(photo);
  };

  #send = async (/** @type {ChosenPhoto | Promise<ChosenPhoto>} */ choosing) => {
    const roomId = this.#store.room.id;
    const wanted = new AbortController();
    /** @type {Upload} */
    const upload = { cancel: () => wanted.abort() };
    uploads.set(roomId, upload);
    uploadChanged();
    try {
      const photo = await choosing;
      const copy = await photo.copy();
      if (photo.visible) upload.preview = URL.createObjectURL(copy);
      uploadChanged();
      const transport = withProgress((sent) => {
        upload.sent = sent;
        uploadChanged();
      }, wanted.signal);
      const { gameRoom: room } = await this.#store.send(SET_PHOTO, { photo: copy }, transport);
      rememberUpload(photo, room.photo.url);
      // Until then the room still names the old photo, whose address has stopped working.
      await this.#store.until(({ version }) => version >= room.version, wanted.signal);
    } finally {
      uploads.delete(roomId);
      uploadChanged();
      if (upload.preview) URL.revokeObjectURL(upload.preview);
    }
  };
}
