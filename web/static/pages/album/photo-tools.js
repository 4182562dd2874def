// What the viewer may do to one of an album's photos.

import { gql, mutate, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toast.js";
import { confirmWithOption } from "./forms.js";
import { PHOTO } from "./photos.js";
import { t } from "./strings.js";

/** @import { AlbumStore } from "./store.js" */
/** @import { AlbumPhoto } from "./types.js" */

const DESCRIBE = gql`mutation($id: ID!, $caption: String, $takenOn: Date) {
  updateAlbumPhoto(albumPhotoId: $id, caption: $caption, takenOn: $takenOn) { albumPhoto { ${PHOTO} } ${REFUSAL} }
}`;
const TURN = gql`mutation($id: ID!, $rotation: Int!) {
  updateAlbumPhoto(albumPhotoId: $id, rotation: $rotation) { albumPhoto { ${PHOTO} } ${REFUSAL} }
}`;
const SET_NEVER = gql`mutation($id: ID!, $never: Boolean!) {
  setNeverDaily(albumPhotoId: $id, never: $never) { albumPhoto { ${PHOTO} } ${REFUSAL} }
}`;
const REMOVE = gql`mutation($id: ID!, $everywhere: Boolean!) {
  deleteAlbumPhoto(albumPhotoId: $id, everywhere: $everywhere) { ${REFUSAL} }
}`;

/**
 * @param {AlbumStore} store
 * @param {AlbumPhoto} photo
 * @param {object} viewer
 * @param {() => void} viewer.editing Called before a change that may move the photo.
 * @param {(photo: AlbumPhoto) => void} viewer.changed
 */
export function photoTools({ album, viewerId }, photo, { editing, changed }) {
  const { id, mayEdit, rotation, neverDaily, addedBy } = photo;
  const mine = addedBy?.id === viewerId;
  /** @type {(document: import("../../core/api.js").Document, variables: object) => Promise<void>} */
  const change = async (document, variables) => changed((await mutate(document, { id, ...variables })).albumPhoto);
  const describe = () => {
    editing();
    openCaption(photo, (words) => change(DESCRIBE, words));
  };
  const setNever = async () => {
    await change(SET_NEVER, { never: !neverDaily });
    if (neverDaily) toast(t("mayBeDaily"));
  };
  const remove = async () => {
    const answer = await confirmWithOption({
      title: t("removePhotoAsk"),
      text: t(album.folder && !addedBy ? "removeFileText" : "removePhotoText"),
      option: mine && t("removeEverywhere"),
      chosen: false,
      confirm: t("remove"),
    });
    if (answer) await mutate(REMOVE, { id, everywhere: answer.chosen }).then(() => toast(t("photoRemoved")));
  };
  /** @type {(picture: import("../../ui/icons.js").IconName, label: string, work: () => unknown, pressed?: boolean) => any} */
  const tool = (picture, label, work, pressed) =>
    h("button.quiet", { key: picture, onclick: action(work), "aria-pressed": pressed }, icon(picture), label);
  const tools = [
    mayEdit && tool("pencil", t("captionAndDate"), describe),
    mayEdit && tool("right", t("turn"), () => change(TURN, { rotation: rotation + 90 })),
    album.keptByMe && tool("hide", t("neverDaily"), setNever, neverDaily),
    (mine || album.keptByMe) && tool("trash", t("remove"), remove),
  ];
  return tools.some(Boolean) && h("div.album-tools", null, tools);
}

/**
 * @param {AlbumPhoto} photo
 * @param {(words: { caption: string, takenOn: string | null }) => Promise<void>} save
 */
function openCaption({ caption, takenOn }, save) {
  openDialog(t("captionAndDate"), ({ close }) => {
    const submit = (/** @type {HTMLFormElement} */ form) =>
      save({ caption: form.caption.value, takenOn: form.takenOn.value || null }).then(close);
    const words = { name: "caption", value: caption, rows: 3, dir: "auto", placeholder: t("captionExample") };
    return h(
      "form.stack",
      { onsubmit: action(submit, { INVALID_INPUT: t("badCaptionOrDate") }) },
      h("label.field", null, t("caption"), h("textarea", words)),
      h("label.field", null, t("takenOn"), h("input", { type: "date", name: "takenOn", value: takenOn })),
      h("button.primary", null, t("save")),
    );
  });
}
