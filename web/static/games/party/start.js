import { gql, REFUSAL } from "../../core/api.js";
import { create } from "../../core/create.js";
import { strings } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { session } from "../../core/session.js";
import { firstPictures } from "../../room/photo.js";
import { ensureName } from "../../ui/signup.js";

const CREATE_ROOM = gql`mutation($title: String, $key: String) {
  createRoom(title: $title, key: $key) { gameRoom { id } ${REFUSAL} }
}`;

const t = strings({
  roomTitle: ["{name}'s puzzle", "{name} 님의 퍼즐"],
});

/**
 * Makes a room, and goes to it.
 * @param {import("../../core/photo.js").Picture} [picture]
 */
export async function createRoom(picture) {
  if (!(await ensureName())) return;
  const { gameRoom } = await create(CREATE_ROOM, { title: t("roomTitle", { name: session.viewer?.nickname ?? "" }) });
  if (picture) firstPictures.set(gameRoom.id, picture);
  navigate(`/room/${gameRoom.id}`);
}
