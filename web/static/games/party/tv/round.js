import { h } from "../../../core/dom.js";
import { nameOf, nextPlayer } from "../../../room/player.js";
import { ranks } from "../../../room/ranks.js";
import { replayButton } from "../../../room/replay/button.js";
import { t as shared } from "../../../room/strings.js";
import { finishedPicture } from "../../../room/tv/parts.js";
import { withName } from "../../../ui/long-name.js";
import { Board } from "../board.js";
import { Clocks } from "../clocks.js";
import { Countdown } from "../countdown.js";
import { pauseCover } from "../pause.js";
import { t as game } from "../round-strings.js";
import { scores } from "../scores.js";
import { t as party } from "../strings.js";
import { totalsTable } from "../totals.js";
import { t } from "./strings.js";

/** @import { Vote } from "../types.js" */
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
  view(store, { photo, players, latecomers, host, pieceCount: total, vote, pause }) {
    const { timer } = store;
    const seats = [...players, ...latecomers];
    const pieces = store.pieces.all();
    const locked = pieces.filter((piece) => piece.state === "LOCKED").length;
    const strays = pieces.some((piece) => piece.state === "STRAY");
    const next = timer && nextPlayer(players, timer.playerId, strays);
    if (photo) this.board.update({ size: photo, pieces, total });
    this.#clocks.update(timer);
    return h(
      "main.watch-round",
      { style: { "--ratio": photo ? photo.width / photo.height : 1, "--seats": seats.length } },
      h(
        "div.watch-stage",
        { class: { paused: Boolean(pause) } },
        this.board,
        pause ? pauseCover(pause) : vote?.status === "OPEN" && this.#vote(vote),
      ),
      h(
        "div.watch-side",
        null,
        h(
          "div.watch-turn",
          null,
          timer ? withName("h2", (values) => game("turnOf", values), store.name(timer.playerId)) : h("h2", null, "…"),
          h("p.clip", null, next && game("nextUp", { name: nameOf(next) })),
        ),
        this.#clocks,
        scores(seats, { hostId: host.id, turnId: timer?.playerId }),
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
export function finish(store, { photo, result, players, totals }) {
  if (!photo?.url || !result) return null;
  return finishedPicture(
    photo,
    players.length,
    h("h2", null, shared("finished")),
    ranks(result, { players }),
    totalsTable(totals),
    replayButton(photo, () => store.replay()),
  );
}
