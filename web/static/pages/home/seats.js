import { ApiError, gql, mutate, PAGE_INFO, queryAll, queryPages } from "../../core/api.js";
import { strings } from "../../core/i18n.js";
import { RENAME_SEAT } from "../../room/operations.js";
import { toast } from "../../ui/toast.js";

const SEATS = gql`query($finished: Boolean!, $after: String) {
  gameRooms(finished: $finished, after: $after) { nodes { id title me { nickname latecomer } } ${PAGE_INFO} }
}`;

const t = strings({
  taken: [
    "Someone in “{title}” has that nickname, so you keep your old one there.",
    "‘{title}’ 방에는 같은 별명이 있어서 예전 별명을 그대로 써요.",
  ],
});

/**
 * Gives the viewer's new nickname to each seat that had the old one. A seat keeps its name in a game
 * that is finished, or that refuses the change in its present phase.
 * @param {string} old
 * @param {string} nickname
 */
export async function renameSeats(old, nickname) {
  if (old === nickname) return;
  const [open, finished] = await Promise.all([
    queryAll(SEATS, { finished: false }),
    queryPages(SEATS, { finished: true }, 1),
  ]);
  // A latecomer took no part in the round that has just finished.
  for (const { id, title, me } of [...open, ...finished.nodes.filter((room) => room.me.latecomer)]) {
    if (me.nickname !== old) continue;
    await mutate(RENAME_SEAT, { roomId: id, text: nickname }).catch((error) => {
      const code = error instanceof ApiError && error.code;
      if (code === "NICKNAME_TAKEN") toast(t("taken", { title }), "error");
      else if (code !== "WRONG_PHASE") throw error;
    });
  }
}
