// The page of one album.

import { h, render } from "../../core/dom.js";
import { navigate, setTitle } from "../../core/router.js";
import { session } from "../../core/session.js";
import "../../ui/connection.js";
import { closeDialogs } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icons.js";
import { emptyState, loading, noticePage, showFailure, titledPage } from "../../ui/page.js";
import { requireViewer } from "../../ui/signup.js";
import { batchFor } from "./adding/batch.js";
import { addButton, addingPanel } from "./adding/panel.js";
import { folderNotes } from "./folder.js";
import { jumpButton } from "./jump.js";
import { openPeople } from "./people.js";
import { openShare } from "./share.js";
import { AlbumStore } from "./store.js";
import { t } from "./strings.js";
import { openPhoto, reopenPhoto } from "./viewer.js";

export const styles = ["pages/album/album.css", "pages/album/viewer.css"];

/** @type {{ visit: number, store: AlbumStore } | undefined} */
let last;

/**
 * Going back to an album finds it as it was left, with its thumbnails, which no cache may keep.
 * Coming by a link starts afresh.
 * @param {string} id
 */
function storeFor(id) {
  const visit = history.state?.visit ?? Date.now();
  history.replaceState({ ...history.state, visit }, "");
  if (!last || last.visit !== visit || last.store.id !== id || last.store.viewerId !== session.viewer?.id) {
    last = { visit, store: new AlbumStore(id) };
  }
  return last.store;
}

/** @param {import("../../core/router.js").ScreenContext} context */
export function show({ root, param: id, signal: left }) {
  if (!requireViewer(root)) return;
  const store = storeFor(id);
  const batch = batchFor(id);
  const shown = new AbortController();
  const { signal } = shown;
  left.addEventListener("abort", () => shown.abort());
  root.classList.add("album-screen");

  const add = addButton(batch);
  const draw = () => render(root, h("jogak-connection"), store.loaded ? albumPage(store, batch, add) : loading());
  let started = false;
  const update = () => {
    draw();
    if (!store.loaded) return;
    setTitle(store.album.title);
    if (started) return;
    started = true;
    store.grid.start({ open: (index) => openPhoto(store, index), monthChanged: draw }, signal);
    reopenPhoto(store);
  };
  store.addEventListener("change", update, { signal });
  batch.addEventListener("change", draw, { signal });
  store.follow((error) => {
    shown.abort();
    last = undefined;
    if (store.leaving) return navigate("/albums", { replace: true });
    history.replaceState(null, "");
    closeDialogs();
    if (error.code !== "NOT_FOUND") return showFailure(root, error);
    const [title, text] = store.loaded ? [t("lost"), t("lostWhy")] : [t("notYours"), t("notYoursWhy")];
    setTitle();
    render(root, noticePage(title, text, h("a.button.primary", { href: "/albums" }, t("myAlbums"))));
  }, signal);
  update();
}

/**
 * @param {AlbumStore} store
 * @param {import("./adding/batch.js").Batch} batch
 * @param {HTMLElement} add
 */
function albumPage(store, batch, add) {
  const { album, photos, grid } = store;
  const share = () => openShare(store);
  const actions = [
    !store.ofPlatform && photos.total > 0 && iconButton("invite", t("invite"), share),
    iconButton("menu", t("peopleAndSettings"), () => openPeople(store), { key: "people" }),
  ];
  const days = h(
    "div.row.album-days",
    null,
    h("a.button.sunny", { href: `/today/${album.id}` }, icon("pieces"), t("today")),
    h("a.button", { href: `/days/${album.id}` }, icon("calendar"), t("earlierDays")),
  );
  const [title, text] = album.folder ? [t("noPhotosYet"), t("emptyFolder")] : [t("firstPhotos"), t("firstPhotosWhy")];
  const invite = !store.ofPlatform && h("button.big", { onclick: share }, icon("invite"), t("invite"));
  return titledPage(
    { title: album.title, back: "/albums", actions },
    folderNotes(store),
    photos.total ? days : emptyState("album", title, text, h("div.stack.album-first-steps", null, add, invite)),
    grid.element,
    h("div.album-dock", null, addingPanel(batch), photos.total > 0 && h("div.row", null, jumpButton(store), add)),
  );
}
