import { setTitle } from "../core/router.js";
import { t as game } from "../game/strings.js";
import { cue } from "../ui/sound.js";
import { announce, toast } from "../ui/toast.js";
import { t } from "./strings.js";
import { voteQuestion } from "./vote.js";

/** @import { Piece, Room } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */

/**
 * Tells what happens in the room by sound, toast and screen reader, so that nobody has to be looking.
 * @param {RoomStore} store
 */
export function tellNews(store) {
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
    setTitle(store.myTurn ? t("yourTurn") : room.title);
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
 * @param {RoomStore} store
 * @param {Room} before
 */
function tellRoom(store, before) {
  const { players, host, phase, vote, pieceCount } = store.room;
  for (const { id } of players) {
    if (!before.players.some((player) => player.id === id)) toast(t("joined", { name: store.name(id) }));
  }
  if (host.id !== before.host.id) toast(t("newHost", { name: store.name(host.id) }));

  if (vote && (vote.id !== before.vote?.id || vote.status !== before.vote.status)) {
    if (vote.status === "OPEN") {
      announce(voteQuestion(vote));
      cue("turn");
    } else {
      toast(t(`vote${vote.status}`));
    }
  }

  if (phase === before.phase || phase === "LOBBY" || phase === "PLAYING") return;
  announce({ CUT: t("wasCut", { n: pieceCount }), DEALT: t("wasDealt"), FINISHED: t("finished") }[phase]);
  cue(phase === "FINISHED" ? "finish" : "step");
}
