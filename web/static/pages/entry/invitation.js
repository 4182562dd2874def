import { mutate, query } from "../../core/api.js";
import { render } from "../../core/dom.js";
import { reasonInWords } from "../../core/reasons.js";
import { loading, noticePage } from "../../ui/page.js";
import { signInButtons } from "../../ui/signin.js";
import { requireViewer } from "../../ui/signup.js";
import { ACCEPT_INVITATION, INVITATION } from "../home/operations.js";
import { goIn, showDoorstep } from "./doorstep.js";
import { t } from "./strings.js";

export const styles = ["pages/home/welcome.css"];

/** @param {import("../../core/router.js").ScreenContext} context */
export async function show({ root, param: id, signal }) {
  if (!requireViewer(root)) return;
  render(root, loading());
  const { invitation } = await query(INVITATION, { id });
  if (signal.aborted) return;
  if (!invitation) return render(root, noticePage(t("noInvitation"), t("noInvitationWhy"), signInButtons()));
  if (invitation.status === "ACCEPTED") return goIn(invitation.room);
  if (invitation.status !== "PENDING") {
    return render(root, noticePage(t("noInvitation"), reasonInWords(`INVITATION_${invitation.status}`) ?? ""));
  }
  showDoorstep(root, invitation.room, (nickname) => mutate(ACCEPT_INVITATION, { invitationId: id, nickname }));
}
