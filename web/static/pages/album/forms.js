// Fields and questions that several of an album's dialogs have.

import { h } from "../../core/dom.js";
import { openDialog } from "../../ui/dialog.js";
import { t as ui } from "../../ui/strings.js";
import { t } from "./strings.js";

export function deviceZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
}

/**
 * An album's title, as the form's `text`.
 * @param {string} value
 */
export function titleField(value) {
  const field = h("input", { name: "text", value, autofocus: true, autocomplete: "off", enterkeyhint: "done" });
  return h("label.field", null, t("albumName"), field);
}

/**
 * Asks before a deletion that may have a box to tick, which starts as `chosen`.
 * @param {{ title: string, text: string, option: string | false, chosen: boolean, confirm: string }} question
 * @returns {Promise<{ chosen: boolean } | undefined>} Undefined when they think better of it.
 */
export function confirmWithOption({ title, text, option, chosen, confirm }) {
  return new Promise((resolve) => {
    const onchange = () => {
      chosen = !chosen;
    };
    const { signal } = openDialog(title, ({ close }) => {
      const agree = () => {
        resolve({ chosen });
        close();
      };
      const buttons = [h("button", { onclick: close }, ui("cancel")), h("button.danger", { onclick: agree }, confirm)];
      return [
        h("p", null, text),
        option && h("label.check", null, h("input", { type: "checkbox", checked: chosen, onchange }), option),
        h("div.buttons", null, buttons),
      ];
    });
    signal.addEventListener("abort", () => resolve(undefined));
  });
}
