import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { downloadButton } from "../../room/download/button.js";
import { keepButton } from "../../room/keep.js";
import { ROOM_REPLAY } from "../../room/operations.js";
import { absentHostNote } from "../../room/players.js";
import { ranks } from "../../room/ranks.js";
import { replayButton } from "../../room/replay/button.js";
import { t as room } from "../../room/strings.js";
import { action } from "../../ui/action.js";
import { confetti } from "../../ui/confetti.js";
import { icon } from "../../ui/icons.js";
import { recoveryOffer } from "../../ui/recovery/code.js";
import { awayNote, goHomeButton } from "./absence.js";
import { latecomersNote } from "./latecomers.js";
import { REMATCH, RETURN_TO_LOBBY } from "./operations.js";
import { pileRow, playNextButton } from "./pile.js";
import { difficultyChoice } from "./settings.js";
import { t } from "./strings.js";
import { totalsTable } from "./totals.js";

/** @import { Difficulty } from "./types.js" */
/** @import { PartyStore } from "./store.js" */

const own = strings({
  jigsaw: ["A jigsaw with the same people", "이 멤버 그대로 직소 퍼즐"],
});

/** @type {WeakMap<PartyStore, Difficulty>} The host's choice for the rematch. */
const chosen = new WeakMap();

/** @param {PartyStore} store */
export function finish(store) {
  const { id, photo, result, players, me, totals } = store.room;
  if (!photo?.url || !result) return null;
  const { url, width, height } = photo;
  const loadReplay = async () => (await store.read(ROOM_REPLAY))?.replay;
  const outcome = h(
    "section.card.stack",
    null,
    h("h2.cheer", null, room("finished")),
    ranks(result, { players, meId: me.id, absences: true }),
    totalsTable(totals, me.id),
    keepButton(store, result.round),
    h("div.buttons", null, replayButton(photo, loadReplay), downloadButton({ roomId: id })),
    h("p.muted", null, store.wording.lifetime),
  );
  const picture = h("img.print", { src: url, alt: room("picture"), width, height });
  return h(
    "main.page",
    null,
    confetti(),
    h(
      "div.result",
      null,
      picture,
      h(
        "div.stack",
        null,
        awayNote(store),
        outcome,
        latecomersNote(store),
        again(store),
        pileRow(store),
        jigsawLink(store),
        goHomeButton(store),
        store.room.keepsake && recoveryOffer(),
      ),
    ),
  );
}

/** @param {PartyStore} store */
function again(store) {
  const { host, settings } = store.room;
  if (!store.hosting)
    return absentHostNote(store) ?? h("p.muted.centred", null, t("waitForRematch", { name: store.name(host.id) }));
  const difficulty = chosen.get(store) ?? settings.difficulty;
  const choose = (/** @type {Difficulty} */ value) => {
    chosen.set(store, value);
    store.changed();
  };
  const start = (/** @type {import("../../core/api.js").Document} */ round) =>
    store.send(round, { difficulty }).then(() => chosen.delete(store));
  const playNext = playNextButton(store, start);
  return h(
    "section.card.stack",
    null,
    difficultyChoice(difficulty, choose),
    h(
      "div.buttons",
      null,
      playNext,
      h(
        "button",
        { key: "again", class: { primary: !playNext }, onclick: action(() => start(REMATCH)) },
        icon("again"),
        t("rematch"),
      ),
      h("button", { onclick: store.action(RETURN_TO_LOBBY) }, icon("photo"), t("anotherPhoto")),
    ),
  );
}

/** @param {PartyStore} store */
function jigsawLink({ room }) {
  return h("a.button", { href: `/new-jigsaw?with=${room.id}` }, icon("edge"), own("jigsaw"));
}
