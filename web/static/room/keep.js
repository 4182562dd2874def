import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { KEEP_PICTURE } from "./operations.js";
import { t } from "./strings.js";

/** @typedef {NonNullable<import("../core/types.js").Room["keepsake"]>} Kept */

/**
 * Keeps a finished picture, or leads to it once it is kept.
 * @param {import("./store.js").RoomStore} store
 * @param {number} round
 * @param {Kept[]} [earlier] Keepsakes of earlier rounds, which the room's updates leave out. A new one is added.
 */
export function keepButton(store, round, earlier = []) {
  const keepsake = [store.room.keepsake, ...earlier].find((each) => each?.result.round === round);
  if (keepsake) return h("a.button", { href: `/keepsake/${keepsake.id}` }, icon("check"), t("seeKeepsake"));
  if (!store.room.keepableRounds.includes(round)) return null;
  const keep = async () => {
    earlier.push((await store.send(KEEP_PICTURE, { round })).keepsake);
    toast(t("kept"));
    store.changed();
  };
  const onclick = action(keep, { NOT_FOUND: t("keepDeleted"), NO_PHOTO: t("keepGone") });
  return h("button.sunny", { onclick }, icon("heart"), t("keep"));
}
