// The room's pile of everybody's photos: the dialog for one's own, and the pile's part of the lobby and the finish.

import { ApiError } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { pictureArguments } from "../../core/photo.js";
import { withProgress } from "../../core/upload.js";
import { t as room } from "../../room/strings.js";
import { action } from "../../ui/action.js";
import { explain } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { pictureField, pictureFrom, uploadProgress } from "../../ui/picker/field.js";
import { t as common } from "../../ui/strings.js";
import { toast } from "../../ui/toast.js";
import { ADD_TO_PILE, PLAY_NEXT_PHOTO, PREFER_PILE, WITHDRAW_FROM_PILE } from "./operations.js";
import { t } from "./pile-strings.js";

/** @import { PartyStore } from "./store.js" */

/** @type {WeakMap<PartyStore, { sent?: number, cancel: () => void }>} An upload outlives the dialog, which a new phase closes. */
const uploads = new WeakMap();

/** @param {PartyStore} store */
export function pileButton(store) {
  const n = store.room.pileCount;
  const onclick = () => store.dialog(t("pile"), () => myPile(store));
  return h("button", { key: "pile", onclick }, icon("cards"), n ? t("waiting", { n }) : t("bring"));
}

/**
 * The pile as the lobby and the finish show it.
 * @param {PartyStore} store
 * @param {import("../../core/dom.js").Child} [offer] What the host can do with it.
 */
export function pileRow(store, offer) {
  const { pileCount, pileVotedAway } = store.room;
  const news = pileCount ? pileVotedAway === pileCount && t("allVotedAway") : t("empty");
  return h("div.buttons.pile-row", { key: "pile" }, news && h("p.muted", null, news), pileButton(store), offer);
}

/** @param {PartyStore} store */
function myPile(store) {
  const { pileCount, pileSpace, myPile: mine } = store.room;
  const upload = uploads.get(store);
  /** @type {(one: import("./types.js").PilePhoto, index: number) => import("../../core/dom.js").Child} */
  const card = ({ id, photo, tooSmall }, index) => {
    const onclick = store.action(WITHDRAW_FROM_PILE, { pilePhotoId: id });
    return h(
      "li",
      { key: id },
      h("img", { src: photo.thumbnailUrl, alt: t("mine", { n: index + 1 }) }),
      tooSmall && h("p.muted", null, t("tooSmall")),
      h("button", { onclick, "aria-label": t("withdrawNamed", { n: index + 1 }) }, t("withdraw")),
    );
  };
  const adding = () => {
    if (upload) return [uploadProgress(upload.sent), h("button", { onclick: upload.cancel }, common("cancel"))];
    if (pileSpace === 0) return h("p.note", null, t("full"));
    const field = pictureField((picked) => add(store, picked), { multiple: true });
    return h("label.button.file.sunny", null, icon("plus"), t("add"), field);
  };
  return [
    h("p", null, t("how")),
    h("p.muted", { role: "status" }, t("count", { n: pileCount, mine: mine.length })),
    mine.length > 0 && h("ul.my-pile", null, mine.map(card)),
    h("div.stack.dialog-answers", null, adding()),
  ];
}

/**
 * Sends the photos one by one. A file that is refused is named, and does not stop the rest.
 * @param {PartyStore} store
 * @param {import("../../ui/picker/field.js").Picked[]} picked
 */
async function add(store, picked) {
  const wanted = new AbortController();
  const show = (/** @type {number | undefined} */ sent) => {
    uploads.set(store, { sent, cancel: () => wanted.abort() });
    store.changed();
  };
  const sending = { onProgress: show, signal: wanted.signal };
  for (const [index, one] of picked.entries()) {
    show(undefined);
    try {
      const args = await pictureArguments(await pictureFrom(one, sending), sending);
      await store.send(ADD_TO_PILE, args, args.photo && withProgress(show, wanted.signal));
    } catch (error) {
      if (wanted.signal.aborted) break;
      if (error instanceof ApiError && error.code === "LIMIT_REACHED") {
        toast(t("leftOut", { n: picked.length - index }), "error");
        break;
      }
      toast(one instanceof File ? t("failed", { name: one.name, why: explain(error) }) : explain(error), "error");
    }
  }
  uploads.delete(store);
  store.changed();
}

/**
 * The lobby's photo, and the pile.
 * @param {PartyStore} store
 * @param {import("../../room/photo.js").LobbyPhoto} picker
 */
export function nextPhoto(store, picker) {
  const { pileCount, pileVotedAway, pileIsNext, photo } = store.room;
  if (!pileIsNext || picker.busy) {
    const usePile = async () => {
      if (!(await store.send(PREFER_PILE, { prefer: true })).room.pileIsNext) toast(t("allTooSmall"), "error");
    };
    const label = t(pileVotedAway === pileCount ? "retry" : "usePile");
    const offer = store.hosting && pileCount > 0 && h("button", { onclick: action(usePile) }, label);
    return [picker.view(), pileRow(store, offer)];
  }
  const useOwn = h("button", { key: "own", onclick: store.action(PREFER_PILE, { prefer: false }) }, t("useOwn"));
  return h(
    "section.felt",
    { key: "surprise", "aria-label": room("photo") },
    h("div.print.wrapped", null, "?"),
    h("p", null, t("isNext")),
    h("div.buttons", null, pileButton(store), store.hosting && photo && useOwn),
    store.hosting && !photo && picker.buttons(),
  );
}

/**
 * The host's way from the finish to a round on the pile's next photo, if there is one.
 * @param {PartyStore} store
 * @param {(operation: import("../../core/api.js").Document) => Promise<unknown>} start Sends it with the chosen difficulty.
 */
export function playNextButton(store, start) {
  const onclick = action(() => start(PLAY_NEXT_PHOTO));
  return store.room.pileCount > 0 && h("button.primary", { key: "next", onclick }, icon("play"), t("playNext"));
}
