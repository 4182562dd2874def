// Blocking somebody, from a room or an invitation, and the list on which it is undone.

import { gql, mutate, PAGE_INFO, queryAll, REFUSAL } from "../core/api.js";
import { h } from "../core/dom.js";
import { strings } from "../core/i18n.js";
import { action } from "./action.js";
import { confirmDialog, openDialog } from "./dialog.js";
import { toast } from "./toast.js";

const BLOCKS = gql`query($after: String) { blocks(first: 100, after: $after) { nodes { id nickname } ${PAGE_INFO} } }`;
const UNBLOCK = gql`mutation($id: ID!) { unblock(blockId: $id) { ${REFUSAL} } }`;

const t = strings({
  block: ["Block", "차단"],
  ask: ["Block {name}?", "{name} 님을 차단할까요?"],
  text: [
    "You won't be able to find or invite each other, and they aren't told. In a room that you share, only its host can remove them.",
    "서로 찾거나 초대할 수 없게 되고, 상대에게는 알리지 않아요. 함께 있는 방에서는 대장만 내보낼 수 있어요.",
  ],
  done: ["Blocked. You can undo it in My profile.", "차단했어요. ‘내 정보’에서 풀 수 있어요."],
  list: ["Blocked people", "차단한 사람"],
  nobody: [
    "Nobody. You can block somebody in a room's menu, or after declining their invitation.",
    "아무도 없어요. 방 메뉴에서, 또는 초대를 거절한 뒤에 차단할 수 있어요.",
  ],
  unblock: ["Unblock", "차단 풀기"],
});

/**
 * @param {string} name
 * @param {() => Promise<unknown>} block Runs once the viewer has agreed.
 */
export function blockButton(name, block) {
  const ask = async () => {
    if (!(await confirmDialog({ title: t("ask", { name }), text: t("text"), confirm: t("block"), danger: true })))
      return;
    await block();
    toast(t("done"));
  };
  return h("button.quiet", { onclick: action(ask) }, t("block"));
}

/**
 * @param {string} id The block's.
 * @param {() => void} done
 */
export function unblockButton(id, done) {
  return h("button", { onclick: action(() => mutate(UNBLOCK, { id }).then(done)) }, t("unblock"));
}

export function blockListButton() {
  return h("button.quiet", { onclick: action(openBlockList) }, t("list"));
}

async function openBlockList() {
  let blocks = await queryAll(BLOCKS);
  const row = (/** @type {{ id: string, nickname: string }} */ { id, nickname }) => {
    const forget = () => {
      blocks = blocks.filter((block) => block.id !== id);
      dialog.update();
    };
    return h("li", { key: id }, h("b.grow.clip", null, nickname), unblockButton(id, forget));
  };
  const dialog = openDialog(t("list"), () =>
    blocks.length ? h("ul.list", null, blocks.map(row)) : h("p.muted", null, t("nobody")),
  );
}
