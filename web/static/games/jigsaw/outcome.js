// What the players and the TV alike are told at the finish.

import { h } from "../../core/dom.js";
import { t as shared } from "../../room/strings.js";
import { inWords, secondsOf } from "../../ui/duration.js";
import { t } from "./strings.js";

export function cheer() {
  return h("h2.cheer", null, shared("finished"));
}

/** @param {{ pieceCount: number, playedMs: number }} jigsaw */
export function timeTaken({ pieceCount, playedMs }) {
  const time = inWords(Math.max(1, secondsOf(playedMs)));
  return h("p.centred.jigsaw-time", null, t("finishedIn", { n: pieceCount, time }));
}
