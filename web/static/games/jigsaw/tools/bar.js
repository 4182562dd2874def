import { element, h, render } from "../../../core/dom.js";
import { icon } from "../../../ui/icons.js";
import { onNewSize } from "../draw/canvas.js";
import { t } from "../strings.js";
import { toolButton } from "./buttons.js";
import { openMore } from "./more.js";

/** @import { Play } from "../play.js" */
/** @import { Tool } from "./tool.js" */

/** The bar of tools. It shows as many as it has room for, at any size of window and text, and the rest are under More. */
export class Toolbar {
  #element = element("div.jigsaw-tools", { role: "group", "aria-label": t("tools") });
  /** @type {Tool[]} */
  #tools = [];
  #fitting = 0;
  #labels = "";
  #play;

  /**
   * @param {Play} play
   * @param {AbortSignal} signal
   */
  constructor(play, signal) {
    this.#play = play;
    onNewSize(this.#element, () => this.fit(), signal);
  }

  view() {
    const play = this.#play;
    this.#tools = play.tools("bar").filter((tool) => tool.simple || !play.settings.simple);
    const onclick = () => openMore(play, (tool) => this.#tools.slice(0, this.#fitting).includes(tool));
    render(
      this.#element,
      this.#tools.map((tool) => toolButton(tool, play)),
      h("button", { onclick, "aria-haspopup": "dialog" }, icon("sliders"), h("span", null, t("more"))),
    );
    const labels = this.#tools.map((tool) => tool.label()).join();
    if (labels !== this.#labels) this.fit();
    this.#labels = labels;
    return this.#element;
  }

  /** Hides tools, from the last, until the rest fit. */
  fit() {
    const bar = this.#element;
    const buttons = [...bar.querySelectorAll("button")].slice(0, this.#tools.length);
    const overflows = () => bar.scrollWidth > bar.clientWidth || bar.scrollHeight > bar.clientHeight;
    for (const button of buttons) button.hidden = false;
    this.#fitting = buttons.length;
    while (this.#fitting && overflows()) buttons[--this.#fitting].hidden = true;
  }
}
