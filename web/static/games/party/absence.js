// Going home, and coming back between rounds.

import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { action } from "../../ui/action.js";
import { confirmDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { GO_HOME, JOIN_IN_AGAIN } from "./operations.js";
import { t as party } from "./strings.js";

/** @import { PartyStore } from "./store.js" */

const t = strings({
  goHome: ["I'm going home", "먼저 갈게요"],
  goHomeAsk: ["Going home?", "먼저 갈까요?"],
  goOn: [
    "The others play on without you. Your seat and points stay, and you can join in again.",
    "다른 사람들끼리 계속해요. 자리와 점수는 그대로이고, 나중에 다시 참여할 수 있어요.",
  ],
  passHost: ["Another player becomes the host.", "대장은 다른 사람에게 넘어가요."],
  last: [
    "Nobody else is playing, so the game waits. Your seat and points stay.",
    "지금 하고 있는 사람이 더 없어서 게임은 멈춰서 기다려요. 자리와 점수는 그대로예요.",
  ],
  latecomer: [
    "You give up your seat, and any photos of yours leave the pile.",
    "자리를 비우고 나가요. 더미에 낸 내 사진도 빠져요.",
  ],
  youAreAway: [
    "The game is going on without you. Join in to get a hand in the next round.",
    "지금은 나를 빼고 하고 있어요. 다시 참여하면 다음 판에 패를 받아요.",
  ],
  without: ["Not in the next round: {name}", "다음 판은 {name} 님 없이 해요."],
});

/** @param {PartyStore} store */
export function goHomeButton(store) {
  const goHome = async () => {
    if (!(await confirmDialog({ title: t("goHomeAsk"), text: whatFollows(store), confirm: t("goHome") }))) return;
    await store.send(GO_HOME);
    navigate("/");
  };
  return !store.me.wentHome && h("button", { key: "home", onclick: action(goHome) }, icon("leave"), t("goHome"));
}

/** @param {PartyStore} store */
function whatFollows({ room, me, hosting }) {
  if (me.latecomer) return t("latecomer");
  const others = room.players.filter(({ id, computer, removed }) => id !== me.id && !computer && !removed);
  const playOn = others.some(({ away, sittingOut }) => !away || (sittingOut && room.phase !== "PLAYING"));
  const passesHost = hosting && others.some(({ away, sittingOut }) => !away || sittingOut);
  return [t(playOn ? "goOn" : "last"), passesHost && t("passHost")].filter(Boolean).join(" ");
}

/**
 * Between rounds: says who will get no hand in the next, and offers such a viewer the way back in.
 * @param {PartyStore} store
 */
export function awayNote(store) {
  const away = store.room.players.filter(({ away, sittingOut, removed }) => away && !sittingOut && !removed);
  if (away.includes(store.me)) {
    const join = h("button.primary", { onclick: store.action(JOIN_IN_AGAIN) }, party("comeBack"));
    return h("div.note.stack", { key: "away" }, h("p", null, t("youAreAway")), join);
  }
  const name = away.map(({ nickname }) => nickname).join(", ");
  return away.length > 0 && h("p.note", { key: "without" }, t("without", { name }));
}
