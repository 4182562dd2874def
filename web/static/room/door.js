// Who may be in a room: removing and barring somebody, and a new code.

import { gql, REFUSAL } from "../core/api.js";
import { h } from "../core/dom.js";
import { strings } from "../core/i18n.js";
import { action } from "../ui/action.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { spacedCode } from "../ui/link.js";

/** @import { Bar } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */

const REMOVE_PLAYER = gql`mutation($roomId: ID!, $playerId: ID!, $bar: Boolean!) {
  removePlayer(roomId: $roomId, playerId: $playerId, bar: $bar) { ${REFUSAL} }
}`;
const LIFT_BAR = gql`mutation($roomId: ID!, $playerId: ID!) {
  liftBar(roomId: $roomId, playerId: $playerId) { ${REFUSAL} }
}`;
const CHANGE_CODE = gql`mutation($roomId: ID!) { changeRoomCode(roomId: $roomId) { ${REFUSAL} } }`;

const t = strings({
  remove: ["Remove from the room", "내보내기"],
  removeAsk: ["Remove {name}?", "{name} 님을 내보낼까요?"],
  removeText: ["They lose their seat at once.", "바로 방에서 나가게 돼요."],
  removeInRound: [
    "They lose their seat at once. Pieces in their hand become strays, for the rest to place.",
    "바로 방에서 나가게 돼요. 들고 있던 조각은 떠돌이가 되어 남은 사람들이 맞춰요.",
  ],
  bar: [
    "Bar them from coming back. While barred, they can't open their keepsakes from this room, but for their own photos",
    "다시 들어오지 못하게 막기. 막힌 동안에는 이 방에서 보관한 그림도 본인 사진 말고는 볼 수 없어요",
  ],
  alsoCode: [
    "Change the room's code, so that they can't return under a new name",
    "새 이름으로도 들어오지 못하게 방 코드 바꾸기",
  ],
  cancel: ["Cancel", "취소"],

  door: ["Who can come in", "입장 관리"],
  codeHelp: ["Anybody with this code or its link can come in.", "이 코드나 링크가 있으면 누구나 들어올 수 있어요."],
  changeCode: ["Change the code", "코드 바꾸기"],
  changeAsk: ["Change the room's code?", "방 코드를 바꿀까요?"],
  changeText: [
    "The old code, link and QR code stop working. Everybody here keeps their seat.",
    "예전 코드와 링크, QR 코드는 쓸 수 없게 돼요. 지금 있는 사람은 그대로예요.",
  ],
  codeOnTv: [
    "The watch link shows the room's code, a new one too. Turn the link off if a stranger may have it.",
    "구경 링크에는 바뀐 방 코드도 보여요. 모르는 사람이 링크를 갖고 있다면 링크를 꺼 주세요.",
  ],
  barred: ["Barred", "막은 사람"],
  liftBar: ["Let back in", "풀어 주기"],
});

/**
 * @param {RoomStore} store
 * @param {{ id: string, nickname: string, computer?: boolean }} player
 * @param {() => void} done
 */
export function removeButton(store, { id: playerId, nickname, computer }, done) {
  const remove = async ({ bar = false, newCode = false } = {}) => {
    await store.send(REMOVE_PLAYER, { playerId, bar });
    if (newCode) await store.send(CHANGE_CODE);
    done();
  };
  const option = (/** @type {string} */ name, /** @type {string} */ text) =>
    h("label.check", null, h("input", { type: "checkbox", name }), text);
  const ask = () =>
    openDialog(t("removeAsk", { name: nickname }), ({ close }) => {
      const submit = (/** @type {HTMLFormElement} */ form) =>
        remove({ bar: form.bar?.checked, newCode: form.newCode?.checked }).then(close);
      return h(
        "form.stack",
        { onsubmit: action(submit) },
        h("p", null, t(store.player(playerId)?.handCount ? "removeInRound" : "removeText")),
        !computer && [option("bar", t("bar")), option("newCode", t("alsoCode")), codeOnTvNote(store)],
        h(
          "div.buttons.dialog-answers",
          null,
          h("button", { type: "button", onclick: close }, t("cancel")),
          h("button.danger", null, t("remove")),
        ),
      );
    });
  // A computer player that has not begun to play loses nothing, so its removal needs no confirming.
  return h("button.danger", { onclick: computer && store.seatsOpen ? action(() => remove()) : ask }, t("remove"));
}

/** @param {RoomStore} store */
function codeOnTvNote({ room }) {
  return room.watchLink?.showJoinCode && h("p.note", null, t("codeOnTv"));
}

/**
 * For the host: the room's code, and those who are barred.
 * @param {RoomStore} store
 */
export function doorButton(store) {
  const changeCode = async () => {
    const question = { title: t("changeAsk"), text: t("changeText"), confirm: t("changeCode") };
    if (await confirmDialog(question)) await store.send(CHANGE_CODE);
  };
  const row = (/** @type {Bar} */ { playerId, nickname }) =>
    h(
      "li",
      { key: playerId },
      h("b.grow.clip", null, nickname),
      h("button", { onclick: store.action(LIFT_BAR, { playerId }) }, t("liftBar")),
    );
  const open = () =>
    store.dialog(t("door"), () => [
      spacedCode(store.room.code),
      h("p.muted", null, t("codeHelp")),
      codeOnTvNote(store),
      h("button", { onclick: action(changeCode) }, icon("again"), t("changeCode")),
      store.room.bars.length > 0 && [h("h3", null, t("barred")), h("ul.list", null, store.room.bars.map(row))],
    ]);
  return h("button", { onclick: open }, icon("leave"), t("door"));
}
