// What is shown where there is no puzzle of the day.

import { h } from "../../core/dom.js";
import { session } from "../../core/session.js";
import { inAppNote } from "../../ui/handover.js";
import { icon } from "../../ui/icons.js";
import { emptyState, noticePage, titledPage } from "../../ui/page.js";
import { signInButtons } from "../../ui/signin.js";
import { joinByCode } from "../home/code.js";
import { installedNote } from "../home/install.js";
import { t } from "./strings.js";

/** A new account would have no album either, so somebody who is signed out is not offered one. */
export function noAlbum() {
  const make = h("a.button.primary", { href: "/albums?new" }, icon("album"), t("makeAlbum"));
  const state = session.viewer
    ? emptyState("calendar", t("noAlbum"), t("noAlbumWhy"), make)
    : [installedNote(), emptyState("calendar", t("signedOut"), t("signedOutWhy"), signInButtons())];
  const content = h("div.stack.narrow", null, inAppNote(), state, joinByCode("section.card.stack"));
  return titledPage({ title: t("today") }, content);
}

/** @param {{ id: string, title: string }} album */
export function noPhoto({ id, title }) {
  const add = h("a.button.primary", { href: `/albums/${id}` }, icon("photo"), t("addPhotos"));
  return titledPage({ title }, h("div.narrow", null, emptyState("album", t("noPhoto"), t("noPhotoWhy"), add)));
}

export function notMine() {
  return noticePage(t("notMine"), t("notMineWhy"));
}
