import { mutate, query } from "../core/api.js";
import { render } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { INVITATION } from "../home/invitations.js";
import { loading, noticePage } from "../ui/page.js";
import { nicknameForm, requireViewer } from "../ui/signup.js";
import { doorstep, seatWording } from "./doorstep.js";
import { t } from "./strings.js";

export const styles = ["home/home.css"];

/** @param {import("../core/router.js").ScreenContext} context */
export async function show({ root, param: id, signal }) {
  if (!requireViewer(root)) return;
  render(root, loading());
  const { invitation } = await query(`query($id: ID!) { invitation(id: $id) { ${INVITATION} } }`, { id });
  if (signal.aborted) return;
  const enter = () => navigate(`/room/${invitation.room.id}`, { replace: true });
  if (invitation?.status === "ACCEPTED") return enter();
  if (invitation?.status !== "PENDING") return render(root, noticePage(t("noInvitation"), t("noInvitationWhy")));

  const accept = async (/** @type {string} */ nickname) => {
    await mutate("acceptInvitation", { invitationId: id, nickname });
    enter();
  };
  render(root, doorstep(invitation.room, nicknameForm(t("join"), accept, seatWording())));
}
