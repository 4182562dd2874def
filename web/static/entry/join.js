import { mutate, query } from "../core/api.js";
import { render } from "../core/dom.js";
import { navigate, refresh } from "../core/router.js";
import { session } from "../core/session.js";
import { loading, noticePage } from "../ui/page.js";
import { nicknameForm, waysIn } from "../ui/signup.js";
import { doorstep, seatWording } from "./doorstep.js";
import { t } from "./strings.js";

export const styles = ["home/home.css"];

/** @param {import("../core/router.js").ScreenContext} context */
export async function show({ root, param: code, signal }) {
  render(root, loading());
  const { roomByCode: room } = await query(
    "query($code: String!) { roomByCode(code: $code) { id title hostNickname phase playerCount joinable } }",
    { code },
  );
  if (!room) return render(root, noticePage(t("noRoom"), t("noRoomWhy")));

  const enter = () => navigate(`/room/${room.id}`, { replace: true });
  const join = async (/** @type {string | undefined} */ nickname) => {
    await mutate("joinRoom", { code, nickname });
    enter();
  };
  if (!session.viewer) {
    // Once signed up, a refused visitor gets the form below, which can try another nickname.
    const joinAsNew = () =>
      join(undefined).catch((error) => {
        refresh();
        throw error;
      });
    const ways = waysIn(t("join"), joinAsNew);
    return render(root, doorstep(room, ways, ways.slice(1)));
  }
  const seated = (await query("query($id: ID!) { room(id: $id) { id } }", { id: room.id })).room;
  if (signal.aborted) return;
  if (seated) enter();
  else render(root, doorstep(room, nicknameForm(t("join"), join, seatWording())));
}
