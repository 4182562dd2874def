import { h, render } from "../core/dom.js";
import { setTitle } from "../core/router.js";
import { closeReplay } from "../game/replay-button.js";
import { t as game } from "../game/strings.js";
import { t as party } from "../room/strings.js";
import { action } from "../ui/action.js";
import { keepAwake } from "../ui/awake.js";
import { ConnectionBanner } from "../ui/connection.js";
import { iconButton } from "../ui/icons.js";
import { languageButton, loading, noticePage } from "../ui/page.js";
import { cue, muteButton } from "../ui/sound.js";
import { announce } from "../ui/toast.js";
import { lobby } from "./lobby.js";
import { finish, Round } from "./round.js";
import { WatchStore } from "./store.js";
import { t } from "./strings.js";

/** @import { Phase } from "../core/types.js" */

export const styles = ["game/game.css", "watch/watch.css"];

// Long enough to see the last piece go in, before the finish takes the board's place.
const LAST_LOCK_MS = 1100;

/** @param {import("../core/router.js").ScreenContext} context */
export function show({ root, param: token, signal: leaving }) {
  const present = new AbortController();
  const { signal } = present;
  leaving.addEventListener("abort", () => present.abort());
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
    gone() {
      present.abort();
      closeReplay();
      setTitle();
      render(root, noticePage(t("gone"), t("goneWhy")));
    },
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
    announce(party("finished"));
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
    const bar = h(
      "header.bar",
      null,
      h("img", { src: "/static/icon.svg", alt: "" }),
      h("h1.clip.grow", null, room.title),
      languageButton(),
      muteButton(draw),
      document.fullscreenEnabled && iconButton("fit", t("fullScreen"), action(toggleFullScreen)),
    );
    render(root, banner, h("div.fixed.watch", { class: { crowded: room.players.length > 6 } }, bar, content));
  }

  keepAwake(signal);
  draw();
}

function toggleFullScreen() {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}
