import { h } from "../../../core/dom.js";
import { action } from "../../../ui/action.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { t } from "../strings.js";
import { keyProps } from "./shortcuts.js";
import { isReady } from "./tool.js";

/** @import { Play } from "../play.js" */
/** @import { Tool } from "./tool.js" */

/**
 * @param {Tool} tool
 * @param {Play} play
 * @param {() => void} [first] Runs before the tool does.
 */
export function toolButton(tool, play, first) {
  const ready = isReady(tool, play);
  const onclick = action(() => {
    if (!ready) return;
    first?.();
    return tool.run(play);
  });
  const label = tool.label();
  const state = { "aria-pressed": tool.isOn?.(play), "aria-disabled": ready ? undefined : true };
  const props = { key: label, onclick, ...state, ...keyProps(tool) };
  return h("button", props, tool.icon && icon(tool.icon), h("span", null, label));
}

/** @param {Play} play */
export function cornerButtons(play) {
  const round = (/** @type {Tool} */ tool) =>
    tool.icon && iconButton(tool.icon, tool.label(), () => tool.run(play), keyProps(tool));
  const tools = play.tools("corner");
  return tools.length > 0 && h("div.jigsaw-zoom", null, tools.map(round));
}

/** @param {Play} play */
export function selectionBar(play) {
  const { marks } = play;
  const n = marks.selected.length;
  if (!n && !marks.selecting) return null;
  return h(
    "div.jigsaw-selection",
    null,
    h("b", null, n ? t("selected", { n }) : t("selectHow")),
    play.tools("selection").map((tool) => isReady(tool, play) && toolButton(tool, play)),
    iconButton("close", t("deselect"), () => marks.clear()),
  );
}
