import { ApiError, mutate, query } from "../core/api.js";
import { h, render } from "../core/dom.js";
import { keepAwake } from "../ui/awake.js";
import { ConnectionBanner } from "../ui/connection.js";
import { loading, noticePage } from "../ui/page.js";
import { requireViewer } from "../ui/signup.js";
import { roomBar } from "./bar.js";
import { Chat, MESSAGE_PAGE } from "./chat.js";
import { finish } from "./finish.js";
import { Lobby } from "./lobby.js";
import { tellNews } from "./news.js";
import { Play } from "./play.js";
import { ROOM, RoomStore } from "./store.js";
import { t } from "./strings.js";

export const styles = ["game/game.css", "keepsake/result.css", "room/room.css", "room/lobby.css", "room/play.css"];

// Long enough to see the last piece go in, before the finish covers the board.
const LAST_LOCK_MS = 1100;

/** @param {import("../core/router.js").ScreenContext} context */
export async function show({ root, param: id, signal: leaving }) {
  if (!requireViewer(root)) return;
  render(root, loading());
  const present = new AbortController();
  const { signal } = present;
  leaving.addEventListener("abort", () => present.abort());
  const showGone = () => {
    present.abort();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    render(root, noticePage(t("gone"), t("goneWhy")));
  };

  const room = await enter(id);
  if (signal.aborted) return;
  if (!room) return showGone();

  const store = new RoomStore(room, signal, showGone);
  const chat = new Chat(store, room.messages);
  const lobby = new Lobby(store, room.joinQr);
  const play = new Play(store, root);
  const banner = new ConnectionBanner();
  let shownPhase = store.room.phase;
  let finishing = false;

  const showFinish = () => {
    shownPhase = store.room.phase;
    finishing = false;
    clearTheView();
    draw();
  };
  const draw = () => {
    if (signal.aborted) return;
    const { phase } = store.room;
    if (shownPhase === "PLAYING" && phase === "FINISHED") {
      if (!finishing) setTimeout(showFinish, LAST_LOCK_MS);
      finishing = true;
    } else {
      const changed = shownPhase !== phase;
      shownPhase = phase;
      if (changed) clearTheView();
    }
    if (shownPhase === "PLAYING") return render(root, banner, play.view(chat));
    const content = shownPhase === "FINISHED" ? finish(store) : lobby.view(chat);
    const bar = roomBar(store, h("h1.clip", null, store.room.title), chat.button());
    render(root, banner, h("div.room", { "data-phase": shownPhase }, bar, content));
  };
  store.addEventListener("change", draw);
  tellNews(store);
  keepAwake(signal);
  draw();
}

/** Nothing left open, such as the last round's replay, may hide a new phase. Only the chat goes on. */
function clearTheView() {
  for (const dialog of document.querySelectorAll("dialog")) if (!dialog.matches(".chat-sheet")) dialog.close();
  scrollTo(0, 0);
}

/**
 * Enters the room and reads it, or returns null when there is no seat to enter.
 * @param {string} id
 */
async function enter(id) {
  try {
    await mutate("enterRoom", { roomId: id });
  } catch (error) {
    if (error instanceof ApiError && error.code === "NOT_FOUND") return null;
    throw error;
  }
  const data = await query(`query($id: ID!) { room(id: $id) { ${ROOM} joinQr messages { ${MESSAGE_PAGE} } } }`, { id });
  return data.room;
}
