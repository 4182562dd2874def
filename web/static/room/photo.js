import { mutate } from "../core/api.js";
import { h } from "../core/dom.js";
import { shrinkPhoto, withProgress } from "../core/photo.js";
import { action } from "../ui/action.js";
import { icon } from "../ui/icons.js";
import { t } from "./strings.js";

/** The lobby's photo: the host chooses it, and the others wonder. */
export class PhotoPicker {
  /** @type {{ preview?: string, sent?: number } | undefined} */
  #upload;
  #store;

  /** @param {import("./store.js").RoomStore} store */
  constructor(store) {
    this.#store = store;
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
    const disabled = this.busy;
    const src = this.#upload ? this.#upload.preview : photo?.url;
    const field = h("input", {
      type: "file",
      accept: "image/*,.heic,.heif,.avif",
      disabled,
      onchange: action((input) => this.#send(input)),
    });
    return h(
      "section.felt",
      { "aria-label": t("photo") },
      src ? h("img.print", { src, alt: t("photo") }) : icon("photo"),
      this.#upload ? this.#progress(this.#upload.sent) : h("p", null, t(photo ? "photoSecret" : "photoAsk")),
      h(
        "div.buttons",
        null,
        h(
          "label.button.file",
          { class: { sunny: !photo } },
          icon("photo"),
          t(photo ? "changePhoto" : "pickPhoto"),
          field,
        ),
        h("button", { disabled, onclick: this.#store.action("setBuiltInPhoto") }, t("builtIn")),
      ),
    );
  }

  /** @param {number | undefined} sent */
  #progress(sent) {
    const sending = sent !== undefined && sent < 1;
    return h(
      "label.uploading",
      null,
      t(sending ? "uploading" : "preparing"),
      h("progress", sending ? { key: 1, value: sent } : {}),
    );
  }

  /** @param {HTMLInputElement} input */
  async #send(input) {
    const file = input.files?.[0];
    if (!file) return;
    /** @type {{ preview?: string, sent?: number }} */
    const upload = {};
    this.#upload = upload;
    this.#store.changed();
    try {
      const photo = await shrinkPhoto(file);
      // A file that was sent as it is may be one that the browser can't show.
      if (photo !== file) upload.preview = URL.createObjectURL(photo);
      this.#store.changed();
      const transport = withProgress((sent) => {
        upload.sent = sent;
        this.#store.changed();
      });
      await mutate("setPhoto", { roomId: this.#store.room.id, photo }, "", transport);
    } finally {
      // Or choosing the same file again would be no change.
      input.value = "";
      this.#upload = undefined;
      this.#store.changed();
      if (upload.preview) URL.revokeObjectURL(upload.preview);
    }
  }
}
