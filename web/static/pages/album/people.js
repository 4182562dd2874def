// Who is in an album, and what a keeper can do about each of them.

import { gql, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { linkField, localOnlyNote, qrCode, spacedCode } from "../../ui/link.js";
import { t } from "./people-strings.js";
import { explainedButton, settingsButtons } from "./settings.js";
import { openShare } from "./share.js";
import { t as common } from "./strings.js";

/** @import { AlbumStore } from "./store.js" */
/** @import { Person } from "./types.js" */

const SET_KEEPER = gql`mutation($id: ID!, $memberId: ID!, $keeper: Boolean!) {
  setAlbumKeeper(albumId: $id, memberId: $memberId, keeper: $keeper) { ${REFUSAL} }
}`;
const REMOVE = gql`mutation($id: ID!, $memberId: ID!) { removeFromAlbum(albumId: $id, memberId: $memberId) { ${REFUSAL} } }`;
const PLACE_LINK = gql`mutation($id: ID!, $memberId: ID!) {
  createPlaceLink(albumId: $id, memberId: $memberId) { placeLink { url code qr } ${REFUSAL} }
}`;

/** @param {AlbumStore} store */
export function openPeople(store) {
  store.dialog(common("peopleAndSettings"), () => [
    h(
      "ul.list",
      { "aria-label": t("people") },
      store.album.members.map((person) => personRow(store, person)),
    ),
    store.ofPlatform
      ? h("p.muted", null, t("platformChooses"))
      : h("button.sunny", { onclick: () => openShare(store) }, icon("invite"), common("invite")),
    settingsButtons(store),
  ]);
}

/** @type {(store: AlbumStore, person: Person) => boolean} */
const isKeeper = (store, { id }) => store.album.keepers.some((keeper) => keeper.id === id);

/**
 * With their tag, if somebody else has the same nickname, as the old and new accounts of one person often do.
 * @param {AlbumStore} store
 * @param {Person} person
 */
function nameOf(store, { id, nickname, tag }) {
  const shared = store.album.members.some((other) => other.nickname === nickname && other.id !== id);
  return shared ? `${nickname} #${tag}` : nickname;
}

/**
 * @param {AlbumStore} store
 * @param {Person} person
 */
function personRow(store, person) {
  const name = nameOf(store, person);
  const me = person.id === store.viewerId;
  // The only keeper can do nothing about themselves.
  const manageable = store.album.keptByMe && (!me || store.album.keepers.length > 1);
  return h(
    "li",
    { key: person.id },
    h("b.clip", null, h("bdi", null, name)),
    h(
      "span.tags.album-roles",
      null,
      me && h("span.tag", null, t("me")),
      isKeeper(store, person) && h("span.tag.warm", null, icon("crown"), t("keeper")),
    ),
    manageable &&
      h(
        "button.quiet",
        { "aria-label": t("manageWho", { name }), onclick: () => openPerson(store, person) },
        t("manage"),
      ),
  );
}

/**
 * @param {AlbumStore} store
 * @param {Person} person
 */
function openPerson(store, person) {
  const name = nameOf(store, person);
  const memberId = person.id;
  const wording = { NOT_FOUND: t("hasGone", { name }) };
  store.dialog(name, ({ close }) => {
    const keeper = isKeeper(store, person);
    const setKeeper = () => store.send(SET_KEEPER, { memberId, keeper: !keeper }).then(close);
    const passOn = async () => {
      const { placeLink } = await store.send(PLACE_LINK, { memberId });
      close();
      showPlaceLink(store, name, placeLink);
    };
    const remove = async () => {
      const question = { title: t("removeAsk", { name }), text: t("removeText"), confirm: t("remove"), danger: true };
      if (await confirmDialog(question)) await store.send(REMOVE, { memberId }).then(close);
    };
    return [
      keeper
        ? explainedButton("person", t("unnameKeeper"), t("unnameKeeperDoes"), action(setKeeper, wording))
        : explainedButton("crown", t("nameKeeper"), t("nameKeeperDoes"), action(setKeeper, wording)),
      memberId !== store.viewerId && [
        explainedButton("phone", t("lostPhone"), t("lostPhoneDoes"), action(passOn, wording)),
        h("button.danger", { onclick: action(remove, wording) }, icon("leave"), t("removeFromAlbum")),
      ],
    ];
  });
}

/**
 * @param {AlbumStore} store
 * @param {string} name
 * @param {{ url: string, code: string, qr: string }} link
 */
function showPlaceLink(store, name, { url, code, qr }) {
  openDialog(t("lostPhone"), () => [
    h("p", null, t("placeHelp", { name })),
    linkField(t("placeLink"), url, store.album.title),
    h("div.stack.centred.album-code", null, qrCode(qr), spacedCode(code)),
    h("p.muted", null, t("placeTerms")),
    localOnlyNote(),
  ]);
}
