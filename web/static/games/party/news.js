import { setTitle } from "../../core/router.js";
import { tellArrivals } from "../../room/news.js";
import { t as shared } from "../../room/strings.js";
import { cue } from "../../ui/sound.js";
import { announce, toast } from "../../ui/toast.js";
import { pauseTitle } from "./pause.js";
import { t as game } from "./round-strings.js";
import { t } from "./strings.js";
import { callOnMyTurn } from "./turn-notice.js";
import { voteQuestion } from "./vote.js";

/** @import { PartyRoom, Piece } from "./types.js" */
/** @import { PartyStore } from "./store.js" */

/**
 * Tells what happens in the room by sound, toast and screen reader, so that nobody has to be looking.
 * @param {PartyStore} store
 */
export function tellNews(store) {
  tellArrivals(store);
  callOnMyTurn(store);
  let before = store.room;
  /** @type {number | undefined} */
  let turn;
  const tell = () => {
    const { room, timer } = store;
    if (room !== before) tellRoom(store, before);
    before = room;
    if (timer && timer.turn !== turn) {
      announce(store.myTurn ? t("yourTurn") : game("turnOf", { name: store.name(timer.playerId) }));
      if (store.myTurn) cue("turn");
    }
    turn = timer?.turn;
    setTitle(room.pause ? pauseTitle() : store.myTurn ? `🔔 ${t("yourTurn")}` : room.title);
  };
  store.addEventListener("change", tell);
  store.addEventListener("lock", (event) => {
    const piece = /** @type {CustomEvent<Piece>} */ (event).detail;
    announce(t("lockedBy", { name: store.name(piece.lockedById) }));
    cue("lock");
  });
  tell();
}

/**
 * @param {PartyStore} store
 * @param {PartyRoom} before
 */
function tellRoom(store, before) {
  const { phase, vote, pause, pieceCount } = store.room;
  if (pause && !before.pause) {
    announce(game("pausedBy", { name: pause.nickname }));
    cue("step");
  } else if (before.pause && !pause && phase === "PLAYING") {
    toast(t("resumed"));
    cue(store.myTurn ? "turn" : "step");
  }
  if (vote && (vote.id !== before.vote?.id || vote.status !== before.vote.status)) {
    if (vote.status === "OPEN") {
      announce(voteQuestion(vote));
      cue("turn");
    } else {
      toast(t(`vote${vote.status}`));
    }
  }

  if (phase === before.phase || phase === "LOBBY" || phase === "PLAYING") return;
  announce({ CUT: t("wasCut", { n: pieceCount }), DEALT: t("wasDealt"), FINISHED: shared("finished") }[phase]);
  cue(phase === "FINISHED" ? "finish" : "step");
}
