import { h } from "../../../core/dom.js";
import { openDialog } from "../../../ui/dialog.js";
import { t } from "../strings.js";
import { keyLabel } from "./shortcuts.js";

/** @import { Play } from "../play.js" */
/** @import { Tool } from "./tool.js" */

/** @type {Tool} */
export const help = { label: () => t("help"), icon: "help", place: "more", keys: ["?"], run: openHelp };

/**
 * Every key, in one text for a screen reader.
 * @param {Play} play
 */
export function keysInWords(play) {
  return play
    .tools()
    .flatMap(({ keys, label }) => (keys ? `${keys.map(keyLabel).join(", ")}: ${label()}.` : []))
    .join(" ");
}

/** @param {Play} play */
function openHelp(play) {
  const topics = [
    t("helpSnap"),
    t("helpTouch"),
    t("helpMouse"),
    play.store.rotation && t("helpTurn"),
    keysInWords(play),
    ...play.tools().map((tool) => tool.help?.()),
  ];
  const items = topics.map((topic) => topic && h("li", null, topic));
  openDialog(t("help"), () => h("ol.stack.rules", { tabindex: 0 }, items));
}
