import { h } from "../../../core/dom.js";
import { openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icons.js";
import { t } from "./help-strings.js";
import { keyLabel } from "./shortcuts.js";

/** @import { Play } from "../play.js" */
/** @import { Tool } from "./tool.js" */

const DEVICES = /** @type {const} */ (["touch", "mouse", "keyboard"]);

/** @type {Tool} */
export const help = {
  label: () => t("help"),
  icon: "help",
  place: "more",
  keys: ["?"],
  run: (play, key) => openHelp(play, key ? "keyboard" : matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"),
};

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

/**
 * @param {Play} play
 * @param {(typeof DEVICES)[number]} device The one whose instructions are shown first.
 */
function openHelp(play, device) {
  openDialog(t("help"), ({ update }) => {
    const choice = (/** @type {typeof device} */ each) => {
      const onchange = () => {
        device = each;
        update();
      };
      const radio = h("input", { type: "radio", name: "device", checked: each === device, onchange });
      return h("label", null, radio, h("span", null, t(each)));
    };
    return h(
      "div.stack.jigsaw-help",
      { tabindex: 0 },
      h("p", null, t("snap")),
      h("fieldset.choice", { "aria-label": t("device") }, h("div", null, DEVICES.map(choice))),
      device === "keyboard" ? keyList(play) : gestureList(play, device),
      toolList(play),
    );
  });
}

/**
 * @param {Play} play
 * @param {"touch" | "mouse"} device
 */
function gestureList({ store, settings }, device) {
  const topics = [
    t(`${device}Move`),
    store.rotation && t(`${device}Turn`),
    !settings.simple && [t(`${device}View`), t(`${device}Select`)],
  ];
  return h(
    "ol.stack.rules",
    null,
    topics.flat().map((topic) => topic && h("li", null, topic)),
  );
}

/** @param {Play} play */
function keyList(play) {
  const keyCap = (/** @type {string} */ key) => h("kbd", null, keyLabel(key));
  const row = (/** @type {Tool} */ { keys, label }) =>
    keys && [h("dt", null, keys.map(keyCap)), h("dd", null, label())];
  return h("dl.jigsaw-keys", null, [...new Set([...play.tools("keyboard"), ...play.tools()])].map(row));
}

/** @param {Play} play */
function toolList(play) {
  const row = (/** @type {Tool} */ tool) =>
    tool.help && [h("dt", null, tool.icon && icon(tool.icon), tool.label()), h("dd", null, tool.help())];
  return h("dl.jigsaw-tool-help", null, play.tools().map(row));
}
