import { query } from "../core/api.js";
import { h } from "../core/dom.js";
import { confetti } from "../game/confetti.js";
import { REPLAY } from "../game/fields.js";
import { ranks } from "../game/ranks.js";
import { replayButton } from "../game/replay-button.js";
import { downloadProps } from "../keepsake/card.js";
import { action } from "../ui/action.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { difficultyChoice } from "./settings.js";
import { t } from "./strings.js";

/** @import { Difficulty } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */

/** @type {WeakMap<RoomStore, Difficulty>} The host's choice for the rematch. */
const chosen = new WeakMap();

/**
 * @param {RoomStore} store
 * @param {number} round
 */
export function keepButton(store, round) {
  const { keepsake } = store.room;
  if (keepsake?.result.round === round) {
    return h("a.button", { href: `/keepsake/${keepsake.id}` }, icon("check"), t("seeKeepsake"));
  }
  const keep = () => store.send("keepPicture", { round }).then(() => toast(t("kept")));
  const onclick = action(keep, { NOT_FOUND: t("keepGone"), NO_PHOTO: t("keepGone") });
  return h("button.sunny", { onclick }, icon("heart"), t("keep"));
}

/** @param {RoomStore} store */
export function finish(store) {
  const { id, title, photo, result, players, me } = store.room;
  if (!photo?.url || !result) return null;
  const { url, width, height } = photo;
  const loadReplay = async () =>
    (await query(`query($id: ID!) { room(id: $id) { replay { ${REPLAY} } } }`, { id })).room?.replay;
  const outcome = h(
    "section.card.stack",
    null,
    h("h2.cheer", null, t("finished")),
    ranks(result, { players, meId: me.id }),
    keepButton(store, result.round),
    h(
      "div.buttons",
      null,
      replayButton(photo, loadReplay),
      h("a.button", downloadProps(url, title), icon("download"), t("download")),
    ),
  );
  const picture = h("img.print", { src: url, alt: t("picture"), width, height });
  return h("main.page", null, confetti(), h("div.result", null, picture, h("div.stack", null, outcome, again(store))));
}

/** @param {RoomStore} store */
function again(store) {
  const { host, settings } = store.room;
  if (!store.hosting) return h("p.muted.centred", null, t("waitForRematch", { name: store.name(host.id) }));
  const difficulty = chosen.get(store) ?? settings.difficulty;
  const choose = (/** @type {Difficulty} */ value) => {
    chosen.set(store, value);
    store.changed();
  };
  const rematch = () => store.send("rematch", { difficulty }).then(() => chosen.delete(store));
  return h(
    "section.card.stack",
    null,
    difficultyChoice(difficulty, choose),
    h(
      "div.buttons",
      null,
      h("button.primary", { onclick: action(rematch) }, icon("again"), t("rematch")),
      h("button", { onclick: store.action("returnToLobby") }, icon("photo"), t("anotherPhoto")),
    ),
  );
}
