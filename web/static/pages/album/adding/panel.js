// The ways to add photos, and what is said of them meanwhile and afterwards.

import { element, h } from "../../../core/dom.js";
import { explain } from "../../../ui/errors.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { fileField } from "../../../ui/picker/field.js";
import { t as ui } from "../../../ui/strings.js";
import { outcomeOf, t } from "./strings.js";

/** @import { Batch } from "./batch.js" */

/**
 * It is one element wherever it is put, since a chooser that is open would lose its field at a redraw.
 * @param {Batch} batch
 */
export function addButton(batch) {
  const field = fileField((files) => batch.add(/** @type {File[]} */ (files)), { multiple: true });
  return element("label.button.file.primary.big", null, icon("plus"), t("add"), field);
}

/** @param {Batch} batch */
export function addingPanel(batch) {
  const panel = (/** @type {import("../../../core/dom.js").Child[]} */ ...content) =>
    h("section.card.album-adding", { "aria-label": t("adding") }, content);
  if (batch.running) {
    const { settled, total, heldBy, progress } = batch;
    const count = h("b.grow", null, t("soFar", { done: settled, all: total }));
    return panel(
      h("div.row", null, count, h("button.quiet", { onclick: () => batch.stop() }, t("stop"))),
      h("progress", { value: progress, "aria-label": t("adding") }),
      h("p.muted", { role: "status" }, t(heldBy ? (heldBy === "OFFLINE" ? "offline" : "busy") : "keepOpen")),
    );
  }
  if (!batch.settled && !batch.interrupted) return null;
  const said = h("p.grow", null, batch.settled ? h("b", null, outcomeOf(batch)) : t("interrupted"));
  return panel(
    h(
      "div.row",
      null,
      said,
      iconButton("close", ui("close"), () => batch.dismiss()),
    ),
    batch.failures.length > 0 && [
      causes(batch),
      h("button", { onclick: () => batch.retry() }, icon("again"), ui("retry")),
    ],
  );
}

/**
 * The files that failed, under their causes.
 * @param {Batch} batch
 */
function causes({ failures }) {
  const wording = {
    NOT_FOUND: t("albumGone"),
    PHOTO_TOO_SMALL: t("tooSmall"),
    OFFLINE: t("keptBreaking"),
  };
  /** @type {Map<string, string[]>} */
  const names = new Map();
  for (const { file, error } of failures) {
    const cause = explain(error, wording);
    if (!names.has(cause)) names.set(cause, []);
    names.get(cause)?.push(file.name);
  }
  const items = [...names].map(([cause, files]) =>
    h("li", { key: cause }, h("p", null, cause), h("p.muted", null, files.join(", "))),
  );
  return h("ul.album-causes", { tabindex: 0, "aria-label": t("notAdded") }, items);
}
