import { h } from "../../core/dom.js";
import { keepButton, keptOffer } from "../../room/keep.js";
import { downloadProps } from "../../room/keepsake/card.js";
import { ROOM_REPLAY } from "../../room/operations.js";
import { replayButton } from "../../room/replay/button.js";
import { t as shared } from "../../room/strings.js";
import { confetti } from "../../ui/confetti.js";
import { inWords } from "../../ui/duration.js";
import { icon } from "../../ui/icons.js";
import { contributions } from "./contributions.js";
import { t } from "./strings.js";

/** @import { RoundResult } from "../../core/types.js" */

/**
 * The cheer, the time and what everybody added.
 * @param {{ pieceCount: number, playedMs: number }} jigsaw
 * @param {RoundResult} result
 */
export function outcome({ pieceCount, playedMs }, { standings }) {
  const time = inWords(Math.max(1, Math.round(playedMs / 1000)));
  return [
    h("h2.cheer", null, shared("finished")),
    h("p.centred.jigsaw-time", null, t("finishedIn", { n: pieceCount, time })),
    contributions(standings),
  ];
}

/**
 * @param {import("./store.js").JigsawStore} store
 * @param {RoundResult} result
 */
export function finish(store, result) {
  const { title, photo } = store.room;
  const { url, width, height } = photo;
  const card = h(
    "section.card.stack",
    null,
    outcome(store.room, result),
    keepButton(store, result.round),
    h(
      "div.buttons",
      null,
      replayButton(photo, async () => (await store.read(ROOM_REPLAY))?.replay),
      h("a.button", downloadProps(url, title), icon("download"), shared("download")),
    ),
    h("p.muted", null, store.wording.lifetime),
    keptOffer(store),
  );
  const picture = h("img.print", { src: url, alt: shared("picture"), width, height });
  return h("main.page", null, confetti(), h("div.result", null, picture, card));
}
