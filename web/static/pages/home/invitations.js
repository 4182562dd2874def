import { ApiError, mutate } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { pathOf } from "../../games/lookup.js";
import { action } from "../../ui/action.js";
import { blockButton } from "../../ui/block.js";
import { icon, iconButton } from "../../ui/icons.js";
import { ACCEPT_INVITATION, BLOCK_MEMBER, DECLINE_INVITATION } from "./operations.js";
import { t } from "./strings.js";

/** @import { Invitation } from "../../core/types.js" */

/**
 * @param {Invitation[]} pending
 * @param {Map<string, Invitation>} declined By id: those declined on this screen, whose senders can be blocked.
 * @param {() => void} redraw
 */
export function invitedRooms(pending, declined, redraw) {
  const decline = async (/** @type {Invitation} */ invitation) => {
    await mutate(DECLINE_INVITATION, { invitationId: invitation.id });
    declined.set(invitation.id, invitation);
    redraw();
  };
  const declinedRow = (/** @type {Invitation} */ { id, inviter: { id: memberId, nickname: name } }) => {
    const block = async () => {
      await mutate(BLOCK_MEMBER, { memberId });
      declined.delete(id);
      redraw();
    };
    return h("li", { key: `no ${id}` }, h("p.grow.muted", null, t("declined", { name })), blockButton(name, block));
  };
  const rows = [
    pending.map((invitation) => invitedRoom(invitation, () => decline(invitation))),
    [...declined.values()].filter(({ id }) => !pending.some((again) => again.id === id)).map(declinedRow),
  ].flat();
  if (!rows.length) return null;
  return h(
    "section.card.invited",
    null,
    h("h2", null, icon("mail"), t("invited")),
    h("ul.list", { "aria-live": "polite" }, rows),
  );
}

/**
 * @param {Invitation} invitation
 * @param {() => Promise<void>} decline
 */
function invitedRoom({ id, inviter, room }, decline) {
  const accept = async () => {
    try {
      await mutate(ACCEPT_INVITATION, { invitationId: id });
      navigate(pathOf(room));
    } catch (error) {
      // The invitation's own page has a field for another nickname.
      if (error instanceof ApiError && error.code === "NICKNAME_TAKEN") navigate(`/invitation/${id}`);
      throw error;
    }
  };
  return h(
    "li",
    { key: id },
    h("div.grow", null, h("h3.clip", null, room.title), h("p.muted", null, t("invitedBy", { name: inviter.nickname }))),
    room.joinableMidRound
      ? h("button.primary", { onclick: action(accept) }, t("enter"))
      : h("span.tag", null, t("closed")),
    iconButton("close", t("decline", { title: room.title }), action(decline)),
  );
}
