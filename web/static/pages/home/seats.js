import { ApiError, gql, mutate, PAGE_INFO, queryAll } from "../../core/api.js";
import { strings } from "../../core/i18n.js";
import { RENAME_SEAT } from "../../room/operations.js";
import { toast } from "../../ui/toast.js";

const SEATS = `nodes { id title me { nickname } } ${PAGE_INFO}`;
const IN_ROOMS = gql`query($after: String) { rooms(after: $after) { ${SEATS} } }`;
const IN_JIGSAWS = gql`query($after: String) { jigsaws(finished: false, after: $after) { ${SEATS} } }`;

const t = strings({
  taken: [
    "Someone in “{title}” has that nickname, so you keep your old one there.",
    "‘{title}’ 방에는 같은 별명이 있어서 예전 별명을 그대로 써요.",
  ],
});

/**
 * Gives the viewer's new nickname to each seat that had the old one. A party round that has begun keeps its
 * names, and so does a finished jigsaw.
 * @param {string} old
 * @param {string} nickname
 */
export async function renameSeats(old, nickname) {
  if (old === nickname) return;
  for (const { id, title, me } of (await Promise.all([queryAll(IN_ROOMS), queryAll(IN_JIGSAWS)])).flat()) {
    if (me.nickname !== old) continue;
    await mutate(RENAME_SEAT, { roomId: id, text: nickname }).catch((error) => {
      const code = error instanceof ApiError && error.code;
      if (code === "NICKNAME_TAKEN") toast(t("taken", { title }), "error");
      else if (code !== "WRONG_PHASE") throw error;
    });
  }
}
