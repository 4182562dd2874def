import { h, render } from "../../../core/dom.js";
import { setTitle } from "../../../core/router.js";
import { connection } from "../../../core/socket.js";
import { closeReplay } from "../../../room/replay/button.js";
import { t as shared } from "../../../room/strings.js";
import { focusForRemote, watchBar } from "../../../room/tv/parts.js";
import { ConnectionBanner } from "../../../ui/connection.js";
import { loading } from "../../../ui/page.js";
import { cue } from "../../../ui/sound.js";
import { announce } from "../../../ui/toast.js";
import { t as game } from "../round-strings.js";
import { t as party } from "../strings.js";
import { lobby } from "./lobby.js";
import { finish, Round } from "./round.js";
import { WatchStore } from "./store.js";

/** @import { Phase } from "../../../core/types.js" */

export const styles = ["games/party/round.css", "games/party/tv/tv.css"];

// Long enough to see the last piece go in, before the finish takes the board's place.
const LAST_LOCK_MS = 1100;

/**
 * A party game on the TV.
 * @param {import("../../../room/tv/parts.js").Watching} watching
 */
export function watch({ root, token, signal, gone }) {
  const banner = new ConnectionBanner();
  const round = new Round();
  /** @type {Phase | undefined} */
  let phase;
  /** @type {number | undefined} */
  let turn;
  let lingering = false;

  const store = new WatchStore(token, {
    signal,
    changed() {
      noticeChanges();
      draw();
    },
    locked(piece) {
      round.board.celebrate(piece);
      announce(party("lockedBy", { name: store.name(piece.lockedById) }));
      cue("lock");
    },
    gone,
  });

  function noticeChanges() {
    const { room, timer } = store;
    if (!room) return;
    if (timer && timer.turn !== turn) announce(game("turnOf", { name: store.name(timer.playerId) }));
    turn = timer?.turn;
    if (room.phase === phase) return;
    closeReplay();
    lingering = phase === "PLAYING" && room.phase === "FINISHED";
    phase = room.phase;
    setTitle(room.title);
    if (!lingering) return;
    announce(shared("finished"));
    cue("finish");
    setTimeout(() => {
      lingering = false;
      draw();
    }, LAST_LOCK_MS);
  }

  function draw() {
    const { room } = store;
    if (signal.aborted) return;
    if (!room) return render(root, banner, loading());
    const playing = phase === "PLAYING" || lingering;
    const content = playing ? round.view(store, room) : phase === "FINISHED" ? finish(store, room) : lobby(store, room);
    const bar = watchBar(room.title, draw);
    render(
      root,
      banner,
      h("div.fixed.watch", { class: { crowded: room.players.length + room.latecomers.length > 6 } }, bar, content),
    );
    focusForRemote(root);
  }

  connection.addEventListener("change", () => store.room?.pause && draw(), { signal });
  draw();
}
