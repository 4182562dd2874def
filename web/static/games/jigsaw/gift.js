// What a jigsaw that is a gift or a mystery says of itself, at the table and at the finish.

import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { giftFromText } from "./contributions.js";

/** @import { JigsawStore } from "./store.js" */

const t = strings({
  myGift: ["Your gift", "내가 만든 선물"],
  mystery: ["A mystery", "깜짝 퍼즐"],
  noteWaits: ["Finish it to read the note.", "다 맞추면 편지가 열려요."],
  pictureWaits: ["Finish it to see the picture.", "다 맞추면 사진이 보여요."],
  bothWait: ["Finish it for the picture and a note.", "다 맞추면 사진과 편지가 열려요."],
  onlyISee: ["Only you see the picture.", "사진은 나만 보여요."],
  myNote: ["My note", "내 편지"],
  opensAtFinish: ["The others can read it at the finish.", "다른 사람은 다 맞춘 뒤에 읽을 수 있어요."],
  send: ["Send it", "보내기"],
  note: ["The note", "편지"],
  signed: ["From {name}", "{name} 님이 보냈어요"],
});

/**
 * The note, as a card with its writer's name.
 * @param {{ note: string | null, giftFrom: string | null }} jigsaw
 */
export function noteCard({ note, giftFrom }) {
  if (!note) return null;
  return h(
    "section.jigsaw-note",
    { "aria-label": t("note") },
    icon("heart"),
    h("p", { dir: "auto" }, note),
    giftFrom && h("b", null, t("signed", { name: giftFrom })),
  );
}

/**
 * The strip over the table. It tells the others what waits for them, and lets the maker read and send it.
 * @param {JigsawStore} store
 */
export function ribbon(store) {
  const { mystery } = store;
  const { id, gift, giftFrom, hasNote, players } = store.room;
  if (giftFrom && !gift) {
    const read = () => openDialog(t("myNote"), () => [noteCard(store.room), h("p.muted", null, t("opensAtFinish"))]);
    return strip(
      t("myGift"),
      store.room.mystery && !mystery && players.length > 1 && t("onlyISee"),
      hasNote && h("button.quiet", { onclick: read }, t("myNote")),
      players.length === 1 && h("a.button.quiet", { href: `/gift/${id}` }, t("send")),
    );
  }
  if (!mystery && !hasNote) return null;
  const waits = hasNote ? (mystery ? "bothWait" : "noteWaits") : "pictureWaits";
  return strip(giftFrom ? giftFromText(giftFrom) : t("mystery"), t(waits));
}

/**
 * @param {string} title
 * @param {string | false} text
 * @param {...import("../../core/dom.js").Child} buttons
 */
function strip(title, text, ...buttons) {
  const words = h("p.grow", null, h("b", null, title), " ", text && h("span", null, text));
  return h("aside.row.jigsaw-ribbon", { "aria-label": title }, icon("gift"), words, buttons);
}
