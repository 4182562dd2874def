import { mutate } from "../core/api.js";
import { h } from "../core/dom.js";
import { isolate } from "../core/i18n.js";
import { session } from "../core/session.js";
import { action } from "../ui/action.js";
import { confirmDialog } from "../ui/dialog.js";
import { explain } from "../ui/errors.js";
import { iconButton } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { INVITE_MEMBER, MEMBERS, REVOKE_INVITATION } from "./operations.js";
import { avatar } from "./player.js";
import { t } from "./strings.js";

/** @import { Invitation, Member } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */

/**
 * A member's row, with how their invitation went if they have one.
 * @param {Member} member
 * @param {Invitation | undefined} invitation
 * @param {import("../core/dom.js").Child} button
 */
function memberRow(member, invitation, button) {
  const left = invitation?.status === "ACCEPTED" && !invitation.seated;
  const tags = invitation && [
    h("span.tag", { class: { good: !left } }, t(left ? "invitationLeft" : `invitation${invitation.status}`)),
    // A channel is skipped where the server or the member does not have it.
    invitation.deliveries.map(
      ({ channel, status }) =>
        status !== "SKIPPED" && h("span.tag", { class: { warm: status === "FAILED" } }, `${t(channel)}: ${t(status)}`),
    ),
  ];
  const name = h("p.clip", null, h("b", null, isolate(member.nickname)), h("span.muted", null, ` #${member.tag}`));
  return h("li", { key: member.id }, avatar(member), h("div.grow", null, name, h("span.tags", null, tags)), button);
}

/** @param {RoomStore} store */
export function invitationList({ room }) {
  const row = (/** @type {Invitation} */ invitation) => {
    const { id, invitee, status } = invitation;
    const revoke = action(() => mutate(REVOKE_INVITATION, { invitationId: id }));
    return memberRow(
      invitee,
      invitation,
      status === "PENDING" && iconButton("close", t("revoke", { name: invitee.nickname }), revoke),
    );
  };
  return room.invitations.length > 0 && h("ul.list", { "aria-label": t("invitations") }, room.invitations.map(row));
}

/** @param {RoomStore} store */
export function openDirectory(store) {
  /** @type {Member[] | undefined} */
  let members;
  /** @type {string | null} */
  let cursor = null;
  /** @type {Set<string>} Members who had a seat when they were listed. */
  const seated = new Set();
  let search = "";
  let typing = 0;

  const load = async (/** @type {string | null} */ after) => {
    const asked = search;
    const { nodes, seatedIds, pageInfo } = await store.read(MEMBERS, { search, after });
    if (asked !== search) return;
    const found = nodes.filter((/** @type {Member} */ { id }) => id !== session.viewer?.id);
    members = after && members ? [...members, ...found] : found;
    for (const id of seatedIds) seated.add(id);
    cursor = pageInfo.hasNextPage ? pageInfo.endCursor : null;
    dialog.update();
  };
  const find = () => load(null).catch((error) => toast(explain(error), "error"));
  const oninput = (/** @type {any} */ event) => {
    search = event.target.value;
    clearTimeout(typing);
    typing = setTimeout(find, 200);
  };
  const row = (/** @type {Member} */ member) => {
    const invitation = store.room.invitations.find(({ invitee }) => invitee.id === member.id);
    const invite = async () => {
      const values = { name: member.nickname, tag: member.tag };
      const question = { title: t("inviteAsk", values), text: t("inviteText", values), confirm: t("inviteOne") };
      if (await confirmDialog(question)) await store.send(INVITE_MEMBER, { memberId: member.id });
    };
    return memberRow(
      member,
      invitation,
      (invitation?.seated ?? seated.has(member.id))
        ? invitation?.status !== "ACCEPTED" && h("span.tag.good", null, t("inRoom"))
        : h(
            "button",
            { onclick: action(invite, { NOT_FOUND: t("cannotInvite") }) },
            t(invitation ? "inviteAgain" : "inviteOne"),
          ),
    );
  };
  const dialog = store.dialog(
    t("directory"),
    () => [
      h("input", { type: "search", "aria-label": t("search"), placeholder: t("search"), oninput }),
      members?.length === 0 ? h("p.muted", null, t("nobody")) : h("ul.list", null, members?.map(row)),
      cursor && h("button.quiet", { onclick: action(() => load(cursor)) }, t("more")),
    ],
    "tall.steady",
  );
  find();
}
