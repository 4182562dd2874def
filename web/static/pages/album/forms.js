// Fields and questions that several of an album's dialogs have.

import { h } from "../../core/dom.js";
import { confirmDialog } from "../../ui/dialog.js";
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
export async function confirmWithOption({ option, chosen, ...question }) {
  const onchange = () => {
    chosen = !chosen;
  };
  const more = option && h("label.check", null, h("input", { type: "checkbox", checked: chosen, onchange }), option);
  return (await confirmDialog({ ...question, more, danger: true })) ? { chosen } : undefined;
}
