import { h } from "../../core/dom.js";
import { t as shared } from "../../room/strings.js";
import { inWords } from "../../ui/duration.js";
import { t } from "./strings.js";

/**
 * The cheer and the time, for the players and the TV.
 * @param {{ pieceCount: number, playedMs: number }} jigsaw
 */
export function outcome({ pieceCount, playedMs }) {
  const time = inWords(Math.max(1, Math.round(playedMs / 1000)));
  return [
    h("h2.cheer", null, shared("finished")),
    h("p.centred.jigsaw-time", null, t("finishedIn", { n: pieceCount, time })),
  ];
}
