import { gql, mutate, query } from "../../core/api.js";
import { render } from "../../core/dom.js";
import { session } from "../../core/session.js";
import { loading, noticePage } from "../../ui/page.js";
import { JOIN_ROOM, ROOM_BY_CODE } from "../home/operations.js";
import { goIn, showDoorstep } from "./doorstep.js";
import { t } from "./strings.js";

const SEAT = gql`query($id: ID!) { gameRoom(id: $id) { id } }`;

export const styles = ["pages/home/welcome.css"];

/** @param {import("../../core/router.js").ScreenContext} context */
export async function show({ root, param: code, signal }) {
  render(root, loading());
  const { roomByCode: room } = await query(ROOM_BY_CODE, { code });
  if (!room) return render(root, noticePage(t("noRoom"), t("noRoomWhy")));

  const seated = session.viewer && (await query(SEAT, { id: room.id })).gameRoom;
  if (signal.aborted) return;
  if (seated) goIn(room);
  else showDoorstep(root, room, (nickname) => mutate(JOIN_ROOM, { code, nickname }), code);
}
