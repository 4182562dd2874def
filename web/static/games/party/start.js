import { gql, REFUSAL } from "../../core/api.js";
import { create } from "../../core/create.js";
import { strings } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { session } from "../../core/session.js";
import { ensureName } from "../../ui/signup.js";

const CREATE_ROOM = gql`mutation($title: String, $key: String) {
  createRoom(title: $title, key: $key) { gameRoom { id } ${REFUSAL} }
}`;

const t = strings({
  roomTitle: ["{name}'s puzzle", "{name} 님의 퍼즐"],
});

/** Makes a room, and goes to it. */
export async function createRoom() {
  if (!(await ensureName())) return;
  const { gameRoom } = await create(CREATE_ROOM, { title: t("roomTitle", { name: session.viewer?.nickname ?? "" }) });
  navigate(`/room/${gameRoom.id}`);
}
