// The first screen deletes rooms too, so this file has its own strings and imports nothing else from room/.

import { gql, mutate, REFUSAL } from "../core/api.js";
import { strings } from "../core/i18n.js";
import { confirmDialog } from "../ui/dialog.js";

const DELETE_ROOM = gql`mutation($roomId: ID!) { deleteRoom(roomId: $roomId) { ${REFUSAL} } }`;

const t = strings({
  deleteTitle: ["Delete “{title}”?", "‘{title}’ 방을 삭제할까요?"],
  deleteText: [
    "Its photo, pieces, progress, chat and invitations go for everyone, for good. Keepsakes stay.",
    "사진, 조각, 진행 상황, 채팅, 초대가 모두에게서 사라지고 되돌릴 수 없어요. 보관한 그림은 남아요.",
  ],
  delete: ["Delete", "삭제"],
});

/**
 * Asks, then deletes. Resolves to whether it did.
 * @param {{ id: string, title: string }} room
 */
export async function deleteRoom({ id, title }) {
  const question = { title: t("deleteTitle", { title }), text: t("deleteText"), confirm: t("delete"), danger: true };
  if (!(await confirmDialog(question))) return false;
  await mutate(DELETE_ROOM, { roomId: id });
  return true;
}
