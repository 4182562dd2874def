// The rooms that show the viewer's photos, with or without a seat in them, and taking one back.

import { gql, mutate, PAGE_INFO, queryPages, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { gameOf } from "../../games/lookup.js";
import { action } from "../../ui/action.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";

/** @import { RoomSummary } from "../../core/types.js" */

const ROOMS = gql`query($after: String) {
  roomsWithMyPhoto(first: 50, after: $after) { nodes { id game title hostNickname } ${PAGE_INFO} }
}`;
const TAKE_BACK = gql`mutation($roomId: ID!) { takeBackPhoto(roomId: $roomId) { ${REFUSAL} } }`;

const t = strings({
  photos: ["Where my photos are", "내 사진이 있는 방"],
  none: ["No room has a photo of yours.", "내 사진을 쓰는 방이 없어요."],
  host: ["Host: {name}", "대장: {name}"],
  takeBack: ["Take back", "회수"],
  ask: ["Take your photo back from “{title}”?", "‘{title}’ 방에서 내 사진을 회수할까요?"],
  text: [
    "It goes for everyone, for good, with its keepsakes.",
    "보관한 그림과 함께 모두에게서 사라지고 되돌릴 수 없어요.",
  ],
  more: ["Show more", "더 보기"],
});

export function myPhotosButton() {
  return h("button.quiet", { onclick: action(openMyPhotos) }, t("photos"));
}

async function openMyPhotos() {
  let pages = 1;
  let list = await queryPages(ROOMS, {}, pages);
  const reload = async () => {
    list = await queryPages(ROOMS, {}, pages);
    dialog.update();
  };
  const showMore = () => {
    pages++;
    return reload();
  };
  const row = (/** @type {RoomSummary} */ { id, game, title, hostNickname }) => {
    const takeBack = async () => {
      const text = `${t("text")} ${gameOf({ game }).photoTakenBack()}`;
      const question = { title: t("ask", { title }), text, confirm: t("takeBack"), danger: true };
      if (await confirmDialog(question)) await mutate(TAKE_BACK, { roomId: id }).then(reload);
    };
    return h(
      "li",
      { key: id },
      h("div.grow", null, h("h3.clip", null, title), h("p.muted.clip", null, t("host", { name: hostNickname }))),
      h("button", { onclick: action(takeBack) }, t("takeBack")),
    );
  };
  const dialog = openDialog(t("photos"), () => [
    list.nodes.length ? h("ul.list", null, list.nodes.map(row)) : h("p.muted", null, t("none")),
    list.hasMore && h("button", { onclick: action(showMore) }, t("more")),
  ]);
}
