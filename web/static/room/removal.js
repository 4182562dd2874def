// What somebody is told who has no seat in the room that they opened.

import { gql, query } from "../core/api.js";
import { h } from "../core/dom.js";
import { strings } from "../core/i18n.js";
import { noticePage } from "../ui/page.js";
import { signInButtons } from "../ui/signin.js";

const REMOVAL = gql`query($roomId: ID!) { removal(roomId: $roomId) }`;

const t = strings({
  removed: ["The host has removed you", "대장이 방에서 내보냈어요"],
  REMOVED: ["To come back, ask for the room's link or code.", "다시 들어가려면 방 링크나 코드를 받아 주세요."],
  BARRED: [
    "You can't come back unless the host lets you. Until then, your keepsakes from this room are closed too, but for those of your own photos.",
    "대장이 풀어 주기 전에는 다시 들어갈 수 없어요. 그동안은 이 방에서 보관한 그림도 내 사진 말고는 볼 수 없어요.",
  ],
  passed: ["Your seat has moved to another device", "내 자리가 다른 기기로 넘어갔어요"],
  PASSED: [
    "It was passed on by a link, as for a lost phone. If that device is yours, carry on there. If not, ask whoever made the link to pass it back.",
    "휴대폰을 잃어버렸을 때 쓰는 링크로 자리가 넘어갔어요. 내 기기라면 거기서 이어 하고, 아니라면 링크를 만든 사람에게 돌려 달라고 하세요.",
  ],
  takenBack: ["The photo was taken back", "사진이 회수됐어요"],
  PHOTO_TAKEN_BACK: [
    "So its puzzle has gone too. You can make another from a different photo.",
    "그래서 이 퍼즐도 함께 사라졌어요. 다른 사진으로 새 퍼즐을 만들 수 있어요.",
  ],
  another: ["New puzzle", "새 퍼즐"],
  gone: ["This room isn't here", "방에 들어갈 수 없어요"],
  goneWhy: [
    "It was deleted or has expired, or you have no seat in it. To take a seat, ask for its link or code.",
    "방이 삭제됐거나 기간이 끝났거나, 내 자리가 없어요. 들어가려면 링크나 코드를 받아 주세요.",
  ],
});

/**
 * The server gives a cause only to somebody who had a seat. To anybody else, a room that exists looks like one that
 * does not.
 * @param {string} roomId
 */
export async function noSeatPage(roomId) {
  /** @type {{ removal?: "REMOVED" | "BARRED" | "PASSED" | "PHOTO_TAKEN_BACK" | null }} */
  const { removal } = await query(REMOVAL, { roomId }).catch(() => ({}));
  if (!removal) return noticePage(t("gone"), t("goneWhy"), signInButtons());
  if (removal === "PASSED") return noticePage(t("passed"), t(removal), signInButtons());
  if (removal === "PHOTO_TAKEN_BACK") {
    return noticePage(t("takenBack"), t(removal), h("a.button.primary", { href: "/new" }, t("another")));
  }
  return noticePage(t("removed"), t(removal));
}
