import { gql, REFUSAL } from "../core/api.js";
import { connection, connectionState, overSocket } from "../core/socket.js";

const MARK_SEEN = gql`mutation($roomId: ID!, $chat: Boolean!) { markSeen(roomId: $roomId, chat: $chat) { ${REFUSAL} } }`;
const UNREAD = gql`query($roomId: ID!) { gameRoom(id: $roomId) { unreadCount } }`;

const MARK_EVERY_MS = 5000;

/**
 * Tells the server that the player has seen the room, for as long as it is in view and up to date.
 * Its messages count as read only once the chat has been opened. Call it when the screen has been drawn.
 * @param {import("./store.js").RoomStore} store
 * @param {import("./chat.js").Chat} chat
 * @param {() => Promise<void>} [showMissed] Runs whenever the player comes to the room, before the mark moves.
 */
export function markWhileSeen(store, chat, showMissed) {
  const { signal } = store;
  /** @type {"away" | "arriving" | "looking"} */
  let viewer = "away";
  let arrivals = 0;
  let behind = false;
  let pause = 0;

  // Over the socket, a mark fails at once if updates may have been missed, and is never sent late.
  const mark = () => {
    clearTimeout(pause);
    pause = 0;
    if (viewer !== "looking" || !behind) return;
    behind = false;
    store.send(MARK_SEEN, { chat: chat.unread === 0 }, overSocket).catch(() => {
      behind = true;
    });
    pause = setTimeout(mark, MARK_EVERY_MS);
  };
  const markNow = () => {
    behind = true;
    mark();
  };
  const arrive = async () => {
    const arrival = ++arrivals;
    viewer = "arriving";
    // The chat may have been read on another device meanwhile. If either read fails, only that notice is lost.
    const recount = async () => chat.lowerUnread((await store.read(UNREAD)).unreadCount);
    await Promise.allSettled([showMissed?.(), arrival > 1 && chat.unread > 0 && recount()]);
    if (arrival !== arrivals || viewer !== "arriving") return;
    viewer = "looking";
    markNow();
  };
  const check = () => {
    if (signal.aborted || document.hidden || connectionState() !== "online") {
      mark();
      viewer = "away";
    } else if (viewer === "away") {
      arrive();
    }
  };

  store.addEventListener("update", () => {
    // One's own moves are never news.
    behind ||= store.seats.length > 1;
    if (!pause) mark();
  });
  store.addEventListener("read", markNow);
  document.addEventListener("visibilitychange", check, { signal });
  connection.addEventListener("change", check, { signal });
  signal.addEventListener("abort", check);
  check();
}
