// What can be done to an album as a whole.

import { gql, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { withCommas } from "../../core/i18n.js";
import { navigate, screenSignal } from "../../core/router.js";
import { action } from "../../ui/action.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toast.js";
import { batchFor } from "./adding/batch.js";
import { unreadableButton } from "./folder.js";
import { confirmWithOption, deviceZone, titleField } from "./forms.js";
import { t } from "./people-strings.js";
import { openShare } from "./share.js";
import { t as common } from "./strings.js";

/** @import { AlbumStore } from "./store.js" */

const UPDATE = gql`mutation($id: ID!, $title: String, $timeZone: String) {
  updateAlbum(albumId: $id, title: $title, timeZone: $timeZone) { ${REFUSAL} }
}`;
const CHANGE_CODE = gql`mutation($id: ID!) { changeAlbumCode(albumId: $id) { ${REFUSAL} } }`;
const LEAVE = gql`mutation($id: ID!) { leaveAlbum(albumId: $id) { ${REFUSAL} } }`;
const DELETE = gql`mutation($id: ID!, $keepGames: Boolean!) {
  deleteAlbum(albumId: $id, keepGames: $keepGames) { ${REFUSAL} }
}`;

/**
 * A button with a second line, which says what it does or how things stand.
 * @param {import("../../ui/icons.js").IconName} picture
 * @param {string} label
 * @param {string} more
 * @param {(event: Event) => unknown} onclick
 */
export function explainedButton(picture, label, more, onclick) {
  const words = h("span.grow", null, label, " ", h("span.muted", null, more));
  return h("button.album-explained", { key: picture, onclick }, icon(picture), words);
}

/** @param {AlbumStore} store */
export function settingsButtons(store) {
  const { keptByMe, members, folder, title, timeZone } = store.album;
  // The last member would leave the photos to nobody, unless the server or a platform has them.
  const mayLeave = members.length > 1 || folder || store.ofPlatform;
  return [
    keptByMe && [
      explainedButton("pencil", t("rename"), title, () => openRename(store)),
      explainedButton("clock", t("timeZone"), timeZone, () => openTimeZone(store)),
      explainedButton(
        "again",
        t("changeLink"),
        t("changeLinkDoes"),
        action(() => changeLink(store)),
      ),
      unreadableButton(store),
    ],
    mayLeave && h("button", { key: "leave", onclick: action(() => leave(store)) }, icon("leave"), t("leaveAlbum")),
    keptByMe && h("button.danger", { onclick: action(() => destroy(store)) }, icon("trash"), t("deleteAlbum")),
  ];
}

/** @param {AlbumStore} store */
function openRename(store) {
  openDialog(t("rename"), ({ close }) => {
    const save = (/** @type {HTMLFormElement} */ form) => store.send(UPDATE, { title: form.text.value }).then(close);
    return h(
      "form.stack",
      { onsubmit: action(save, { INVALID_INPUT: common("badTitle") }) },
      titleField(store.album.title),
      h("button.primary", null, common("save")),
    );
  });
}

/** @param {AlbumStore} store */
function openTimeZone(store) {
  const wording = { INVALID_INPUT: t("badZone") };
  openDialog(t("timeZone"), ({ close }) => {
    const save = (/** @type {string} */ timeZone) => store.send(UPDATE, { timeZone }).then(close);
    const { timeZone: value } = store.album;
    const zone = deviceZone();
    const field = h("input", { name: "zone", value, autocomplete: "off", spellcheck: "false" });
    return [
      h("p", null, t("timeZoneDoes")),
      zone !== value &&
        explainedButton(
          "phone",
          t("useDeviceZone"),
          zone,
          action(() => save(zone), wording),
        ),
      h(
        "form.stack",
        { onsubmit: action((form) => save(form.zone.value), wording) },
        h("label.field", null, t("zoneName"), field),
        h("button.primary", null, common("save")),
      ),
    ];
  });
}

/** @param {AlbumStore} store */
async function changeLink(store) {
  if (!(await confirmDialog({ title: t("changeLinkAsk"), text: t("changeLinkText"), confirm: t("change") }))) return;
  await store.send(CHANGE_CODE);
  openShare(store);
}

/** @param {AlbumStore} store */
async function leave(store) {
  const { keptByMe, keepers, members } = store.album;
  const heir = keptByMe && keepers.length === 1 && members.find(({ id }) => id !== store.viewerId);
  const text = [t(store.ofPlatform ? "leavePlatformText" : "leaveText"), heir && t("heir", { name: heir.nickname })];
  const question = { title: t("leaveAsk"), text: text.filter(Boolean).join(" "), confirm: t("leave"), danger: true };
  if (await confirmDialog(question)) await goOut(store, LEAVE, {}, t("left"));
}

/** @param {AlbumStore} store */
async function destroy(store) {
  const { title, folder } = store.album;
  const answer = await confirmWithOption({
    title: t("deleteAsk", { title }),
    text: folder ? t("deleteFolderText") : t("deleteText", { n: withCommas(store.photos.total) }),
    option: t("keepGames"),
    chosen: true,
    confirm: t("delete"),
  });
  if (answer) await goOut(store, DELETE, { keepGames: answer.chosen }, t("deleted"));
}

/**
 * @param {AlbumStore} store
 * @param {import("../../core/api.js").Document} document A mutation after which the album is not the viewer's.
 * @param {Record<string, unknown>} variables
 * @param {string} said
 */
async function goOut(store, document, variables, said) {
  const screen = screenSignal();
  store.leaving = true;
  try {
    await store.send(document, variables);
  } catch (error) {
    store.leaving = false;
    throw error;
  }
  batchFor(store.id).stop();
  if (!screen.aborted) navigate("/albums", { replace: true });
  toast(said);
}
