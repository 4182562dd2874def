import { h } from "../../../core/dom.js";
import { CLOTHS, clothColour } from "../draw/cloth.js";
import { t } from "../strings.js";
import { toolButton } from "./buttons.js";
import { keyProps } from "./shortcuts.js";

/** @import { Cloth } from "../draw/cloth.js" */
/** @import { Play } from "../play.js" */
/** @import { Tool } from "./tool.js" */

/**
 * @param {Play} play
 * @param {(tool: Tool) => boolean} inBar Whether a tool is in sight already.
 */
export function openMore(play, inBar) {
  const check = (/** @type {Tool} */ tool) => {
    const props = { type: "checkbox", checked: tool.isOn?.(play), onchange: () => tool.run(play), ...keyProps(tool) };
    return h("label.check", null, h("input", props), tool.label());
  };
  play.store.dialog(t("more"), ({ close }) => [
    h(
      "div.menu.jigsaw-more",
      null,
      play.tools("bar", "more").map((tool) => !inBar(tool) && toolButton(tool, play, close)),
    ),
    h("div", null, play.tools("option").map(check)),
    clothChoice(play),
  ]);
}

/** @param {Play} play */
function clothChoice(play) {
  const swatch = (/** @type {Cloth} */ cloth) =>
    h(
      "label",
      { title: t(cloth) },
      h("input", {
        type: "radio",
        name: "cloth",
        "aria-label": t(cloth),
        checked: cloth === play.scene.look.cloth,
        onchange: () => play.change({ cloth }),
      }),
      // A contrast theme replaces every background, but leaves a drawing alone.
      h("span", null, h("svg", { "aria-hidden": true }, h("path", { d: "M0 0H999V999H0z", fill: clothColour(cloth) }))),
    );
  const cloths = /** @type {Cloth[]} */ (Object.keys(CLOTHS));
  return h("fieldset.choice.jigsaw-cloths", null, h("legend", null, t("cloth")), h("div", null, cloths.map(swatch)));
}
