import { h } from "../../../core/dom.js";
import { withCommas } from "../../../core/i18n.js";
import { choice } from "../../../ui/choice.js";
import { openDialog } from "../../../ui/dialog.js";
import { inWords } from "../../../ui/duration.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { COUNTS, USUAL_MINUTES } from "./counts.js";
import { t } from "./strings.js";

/** @import { Shape } from "./counts.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {(changes: Partial<Pick<Draft, "count" | "shape" | "rotation" | "title">>) => void} Choose */

/**
 * The size, and why it is not the one that was asked for.
 * @param {Draft} draft
 * @param {number} count The draft's own, or the nearest to it that the photo allows.
 * @param {string | undefined} best The player's best time for it, which stands in for the usual one.
 * @param {Choose} choose
 */
export function countChoice(draft, count, best, choose) {
  const counts = { wanted: withCommas(draft.count), n: withCommas(count) };
  const fitted = count !== draft.count && t(count < draft.count ? "tooFewPixels" : "tooNarrow", counts);
  return [countControl(count, best, choose), h("p.note.fitted", { role: "status" }, fitted)];
}

/**
 * The dialog for what most people leave as it is.
 * @param {Draft} draft
 * @param {Choose} chooseOnPage
 */
export function openOptions(draft, chooseOnPage) {
  /** @type {Choose} */
  const choose = (changes) => {
    chooseOnPage(changes);
    dialog.update();
  };
  const dialog = openDialog(t("options"), ({ close }) => [
    choice({
      label: t("shape"),
      values: /** @type {Shape[]} */ (["CLASSIC", "IRREGULAR"]),
      value: draft.shape,
      text: t,
      choose: (shape) => choose({ shape }),
    }),
    h(
      "label.check",
      null,
      h("input", { type: "checkbox", checked: draft.rotation, onchange: () => choose({ rotation: !draft.rotation }) }),
      t("rotation"),
    ),
    h(
      "label.field",
      null,
      t("name"),
      h("input", {
        value: draft.title,
        maxlength: 60,
        placeholder: t("optional"),
        oninput: (/** @type {any} */ event) => choose({ title: event.target.value }),
      }),
    ),
    h("button.primary.big", { onclick: close }, icon("check"), t("done")),
  ]);
}

/**
 * @param {number} count
 * @param {string | undefined} best
 * @param {Choose} choose
 */
function countControl(count, best, choose) {
  const step = COUNTS.indexOf(count);
  const chooseStep = (/** @type {number} */ next) => choose({ count: COUNTS[next] ?? count });
  const pieces = t("pieces", { n: withCommas(count) });
  const takes = best ?? t("takes", { time: inWords(60 * (USUAL_MINUTES.get(count) ?? 0)) });
  return h(
    "div.piece-count",
    null,
    h("p", { "aria-live": "polite" }, h("b", null, pieces), " ", h("span.muted", null, takes)),
    h(
      "div.row",
      null,
      iconButton("minus", t("fewer"), () => chooseStep(step - 1)),
      h("input", {
        type: "range",
        max: COUNTS.length - 1,
        value: String(step),
        "aria-label": t("count"),
        "aria-valuetext": pieces,
        oninput: (/** @type {any} */ event) => chooseStep(Number(event.target.value)),
      }),
      iconButton("plus", t("more"), () => chooseStep(step + 1)),
    ),
  );
}
