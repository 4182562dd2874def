import { gql, REFUSAL } from "../core/api.js";
import { h } from "../core/dom.js";
import { ChosenPhoto, photoBehind, pictureArguments, rememberUpload } from "../core/photo.js";
import { withProgress } from "../core/upload.js";
import { action, complain } from "../ui/action.js";
import { cropButton, cropPhoto } from "../ui/crop.js";
import { icon } from "../ui/icons.js";
import { pictureButton, pictureFrom, uploadProgress } from "../ui/picker/field.js";
import { t as common } from "../ui/strings.js";
import { SET_BUILT_IN_PHOTO } from "./operations.js";
import { t } from "./strings.js";

/** @import { Picture } from "../core/photo.js" */
/** @typedef {{ preview?: string | null, sent?: number, cancel: () => void }} Upload */

const SET_PHOTO = gql`mutation($roomId: ID!, $photo: Upload, $albumPhotoId: ID) {
  setPhoto(roomId: $roomId, photo: $photo, albumPhotoId: $albumPhotoId) {
    gameRoom { version photo { url } } ${REFUSAL}
  }
}`;

/** @type {Map<string, Upload>} By room. An upload outlives its screen, which a change of language replaces. */
const uploads = new Map();
const uploadEvents = new EventTarget();
const uploadChanged = () => uploadEvents.dispatchEvent(new Event("change"));

/** @type {Map<string, Picture>} By room: what a new room was made for. Its lobby sends it, and shows the progress. */
export const firstPictures = new Map();

/** The lobby's photo: the host chooses it, and the others see only whether there is one. */
export class LobbyPhoto {
  #store;

  /** @param {import("./store.js").RoomStore} store */
  constructor(store) {
    this.#store = store;
    uploadEvents.addEventListener("change", () => store.changed(), { signal: store.signal });
    const first = firstPictures.get(store.room.id);
    firstPictures.delete(store.room.id);
    if (first) this.#send(first).catch(complain);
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
      this.#upload
        ? uploadProgress(this.#upload.sent)
        : h("p", { class: { "small-print": photo } }, t(photo ? "photoSecret" : "photoAsk")),
      this.buttons(),
    );
  }

  /** The host's ways to choose a photo. */
  buttons() {
    const { photo } = this.#store.room;
    const upload = this.#upload;
    return h(
      "div.buttons.photo-buttons",
      null,
      pictureButton(([picked]) => this.#send(picked), { changing: Boolean(photo), disabled: this.busy }),
      upload && h("button", { onclick: upload.cancel }, common("cancel")),
      !upload && (photo ? !photo.fromAlbum && cropButton(action(this.#crop)) : builtInButton(this.#store)),
    );
  }

  #crop = async () => {
    const url = this.#store.room.photo?.url;
    if (!url) return;
    const photo = await photoBehind(url);
    if (await cropPhoto(photo)) await this.#send(photo);
  };

  #send = async (/** @type {Picture | File} */ chosen) => {
    const roomId = this.#store.room.id;
    const wanted = new AbortController();
    /** @type {Upload} */
    const upload = { cancel: () => wanted.abort() };
    const onProgress = (/** @type {number} */ sent) => {
      upload.sent = sent;
      uploadChanged();
    };
    uploads.set(roomId, upload);
    uploadChanged();
    try {
      const sending = { onProgress, signal: wanted.signal };
      const picture = chosen instanceof File ? await pictureFrom(chosen, sending) : chosen;
      const args = await pictureArguments(picture, sending);
      if (!(picture instanceof ChosenPhoto)) upload.preview = picture.photo.thumbnailUrl;
      else if (args.photo) upload.preview = URL.createObjectURL(args.photo);
      uploadChanged();
      const transport = args.photo && withProgress(onProgress, wanted.signal);
      const { gameRoom: room } = await this.#store.send(SET_PHOTO, args, transport);
      if (picture instanceof ChosenPhoto) rememberUpload(picture, room.photo.url);
      // Until then the room still names the old photo, whose address has stopped working.
      await this.#store.until(({ version }) => version >= room.version, wanted.signal);
    } finally {
      uploads.delete(roomId);
      uploadChanged();
      if (upload.preview?.startsWith("blob:")) URL.revokeObjectURL(upload.preview);
    }
  };
}

/**
 * @param {import("./store.js").RoomStore} store
 * @param {() => void} [done]
 */
export function builtInButton(store, done) {
  return h("button", { onclick: action(() => store.send(SET_BUILT_IN_PHOTO).then(done)) }, t("builtIn"));
}
