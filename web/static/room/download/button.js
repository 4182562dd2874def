import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { t } from "./strings.js";

/** @typedef {{ roomId: string } | { keepsakeId: string }} Source A finished room, or a keepsake. */

/**
 * Offers a finished picture as a file, with its cut lines, names and time, or plain.
 * @param {Source} source
 * @param {{ primary?: boolean, title?: string }} [options] `title` stands in for the stored one.
 */
export function downloadButton(source, { primary = false, title } = {}) {
  const open = async () => (await import("./sheet.js")).openDownload(source, title);
  return h("button", { class: { primary }, onclick: action(open) }, icon("download"), t("download"));
}
