import { h } from "../core/dom.js";

/**
 * A row of radio buttons, drawn as one control.
 * @template {string | number} Value
 * @param {object} options
 * @param {string} options.label
 * @param {Value[]} options.values
 * @param {Value} options.value
 * @param {(value: Value) => unknown} options.choose
 * @param {(value: Value) => string} [options.text]
 * @param {string} [options.hint]
 */
export function choice({ label, values, value, choose, text = String, hint }) {
  const option = (/** @type {Value} */ each) =>
    h(
      "label",
      { key: each },
      h("input", { type: "radio", name: label, checked: each === value, onchange: () => choose(each) }),
      h("span", null, text(each)),
    );
  return h(
    "fieldset.choice",
    null,
    h("legend", null, label),
    h("div", null, values.map(option)),
    hint && h("p.muted", null, hint),
  );
}
