import { ApiError, mutate } from "../core/api.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { action } from "../ui/action.js";
import { icon, iconButton } from "../ui/icons.js";
import { t } from "./strings.js";

/** @import { Invitation } from "../core/types.js" */

export const INVITATION = "id status inviter { nickname } room { id title hostNickname phase playerCount joinable }";

/** @param {Invitation[]} invitations */
export function invitedRooms(invitations) {
  if (!invitations.length) return null;
  return h(
    "section.card.invited",
    null,
    h("h2", null, icon("mail"), t("invited")),
    h("ul.list", { "aria-live": "polite" }, invitations.map(invitedRoom)),
  );
}

/** @param {Invitation} invitation */
function invitedRoom({ id, inviter, room }) {
  const accept = async () => {
    try {
      await mutate("acceptInvitation", { invitationId: id });
      navigate(`/room/${room.id}`);
    } catch (error) {
      // The invitation's own page has a field for another nickname.
      if (error instanceof ApiError && error.code === "NICKNAME_TAKEN") navigate(`/invitation/${id}`);
      throw error;
    }
  };
  const decline = () => mutate("declineInvitation", { invitationId: id });
  return h(
    "li",
    { key: id },
    h("div.grow", null, h("h3.clip", null, room.title), h("p.muted", null, t("invitedBy", { name: inviter.nickname }))),
    room.joinable ? h("button.primary", { onclick: action(accept) }, t("enter")) : h("span.tag", null, t("closed")),
    iconButton("close", t("decline", { title: room.title }), action(decline)),
  );
}
