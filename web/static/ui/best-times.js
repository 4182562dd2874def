// The words and the list of a member's best times, for any game that keeps them.

import { h } from "../core/dom.js";
import { strings } from "../core/i18n.js";
import { action } from "./action.js";
import { confirmDialog, openDialog } from "./dialog.js";
import { icon } from "./icons.js";

export const t = strings({
  newBest: ["Your best time for this size!", "이 크기 최고 기록이에요!"],
  best: ["Your best: {time}", "내 최고 기록: {time}"],
  bestTimes: ["Best times", "최고 기록"],
  clear: ["Clear all", "모두 지우기"],
  clearTitle: ["Clear your best times?", "최고 기록을 지울까요?"],
  clearText: ["Those of every size are forgotten.", "모든 크기의 기록이 사라져요."],
});

/**
 * @param {{ size: string, time: string }[]} times
 * @param {() => Promise<unknown>} clearAll Runs once the member has confirmed.
 */
export function openBestTimes(times, clearAll) {
  const clear = async () => {
    const question = { title: t("clearTitle"), text: t("clearText"), confirm: t("clear"), danger: true };
    if (!(await confirmDialog(question))) return;
    await clearAll();
    dialog.close();
  };
  const lines = times.map(({ size, time }) => h("li", null, h("b.grow", null, size), " ", h("span", null, time)));
  const dialog = openDialog(t("bestTimes"), () => [
    h("ul.list", null, lines),
    h("button.danger", { onclick: action(clear) }, icon("trash"), t("clear")),
  ]);
}
