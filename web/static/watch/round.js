import { h } from "../core/dom.js";
import { Board } from "../game/board.js";
import { Clocks } from "../game/clocks.js";
import { confetti } from "../game/confetti.js";
import { Countdown } from "../game/countdown.js";
import { nameOf, nextPlayer } from "../game/player.js";
import { ranks } from "../game/ranks.js";
import { replayButton } from "../game/replay-button.js";
import { scores } from "../game/scores.js";
import { t as game } from "../game/strings.js";
import { t as party } from "../room/strings.js";
import { t } from "./strings.js";

/** @import { Vote } from "../core/types.js" */
/** @import { WatchedRoom, WatchStore } from "./store.js" */

/** A round as watchers see it. */
export class Round {
  board = new Board();
  #clocks = new Clocks();
  #countdown = new Countdown();

  /**
   * @param {WatchStore} store
   * @param {WatchedRoom} room
   */
  view(store, { photo, players, host, pieceCount: total, vote }) {
    const { timer } = store;
    const pieces = store.pieces.all();
    const locked = pieces.filter((piece) => piece.state === "LOCKED").length;
    const strays = pieces.some((piece) => piece.state === "STRAY");
    const next = timer && nextPlayer(players, timer.playerId, strays);
    if (photo) this.board.update({ size: photo, pieces, total });
    this.#clocks.update(timer, store.player(timer?.playerId)?.clockMs ?? 1);
    return h(
      "main.watch-round",
      { style: { "--ratio": photo ? photo.width / photo.height : 1, "--seats": players.length } },
      h("div.watch-stage", null, this.board, vote?.status === "OPEN" && this.#vote(vote)),
      h(
        "div.watch-side",
        null,
        h(
          "div.watch-turn",
          null,
          h("h2.clip", null, timer ? game("turnOf", { name: store.name(timer.playerId) }) : "…"),
          h("p.clip", null, next && game("nextUp", { name: nameOf(next) })),
        ),
        this.#clocks,
        scores(players, { hostId: host.id, turnId: timer?.playerId }),
        h(
          "label.watch-progress",
          null,
          t("progress", { n: locked, total }),
          h("progress", { max: total, value: locked }),
        ),
      ),
    );
  }

  /** @param {Vote} vote */
  #vote({ kind, difficulty, yesPlayerIds, noPlayerIds, needed, endsAt }) {
    return h(
      "section.card.stack.centred.watch-vote",
      { "aria-label": t("voting") },
      h("h2", null, party(`vote${kind}`, { difficulty: game(difficulty) })),
      h("p", { role: "status" }, party("voteCount", { yes: yesPlayerIds.length, needed, no: noPlayerIds.length })),
      h("p", null, this.#countdown.until(endsAt), " ", party("secondsLeft")),
    );
  }
}

/**
 * @param {WatchStore} store
 * @param {WatchedRoom} room
 */
export function finish(store, { photo, result, players }) {
  if (!photo?.url || !result) return null;
  return h(
    "main.watch-finish",
    { style: { "--ratio": photo.width / photo.height, "--seats": players.length } },
    confetti(),
    h("div.watch-picture", null, h("img.print", { src: photo.url, alt: party("picture") })),
    h(
      "section.card",
      { tabindex: 0 },
      h("h2", null, party("finished")),
      ranks(result, { players }),
      replayButton(photo, () => store.replay()),
    ),
  );
}
