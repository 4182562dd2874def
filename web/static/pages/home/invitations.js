import { ApiError, mutate } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { pathOf } from "../../games/lookup.js";
import { action } from "../../ui/action.js";
import { iconButton } from "../../ui/icons.js";
import { cover, heading } from "./card.js";
import { ACCEPT_INVITATION, BLOCK_MEMBER, DECLINE_INVITATION } from "./operations.js";
import { t } from "./strings.js";

/** @import { Invitation } from "../../core/types.js" */

/** @type {typeof import("../../ui/block.js").blockButton} Loaded when an invitation is first declined. */
let blockButton;

/**
 * The pending invitations, and those just declined, whose senders can be blocked.
 * @param {import("./belongings.js").Belongings} mine
 */
export function invitationRows({ invitations, declined, changed }) {
  const decline = async (/** @type {Invitation} */ invitation) => {
    ({ blockButton } = await import("../../ui/block.js"));
    await mutate(DECLINE_INVITATION, { invitationId: invitation.id });
    declined.set(invitation.id, invitation);
    changed();
  };
  const declinedRow = (/** @type {Invitation} */ { id, inviter: { id: memberId, nickname: name } }) => {
    const block = async () => {
      await mutate(BLOCK_MEMBER, { memberId });
      declined.delete(id);
      changed();
    };
    const said = h("p.grow.muted", { role: "status" }, t("declined", { name }));
    return h("li.row", { key: `no ${id}` }, said, blockButton(name, block));
  };
  return [
    ...invitations.map((invitation) => invitationRow(invitation, () => decline(invitation))),
    ...[...declined.values()].filter(({ id }) => !invitations.some((again) => again.id === id)).map(declinedRow),
  ];
}

/**
 * @param {Invitation} invitation
 * @param {() => Promise<void>} decline
 */
function invitationRow({ id, inviter, room, thumbnailUrl }, decline) {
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
  const words = h(
    "span.grow.errand-words",
    null,
    heading(t(room.gift ? "giftFrom" : "invitedBy", { name: inviter.nickname }), room.title),
    room.joinableMidRound
      ? h("button.primary.accept", { onclick: action(accept) }, t("enter"))
      : h("span.tag", null, t("closed")),
  );
  return h(
    "li.errand.special.invited",
    { key: id },
    h("div.errand-link", null, cover(thumbnailUrl, room.gift ? "gift" : "mail"), words),
    iconButton("close", t("decline", { title: room.title }), action(decline)),
  );
}
