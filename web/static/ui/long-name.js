import { h } from "../core/dom.js";

/** It stands for the name until the sentence is split. */
const GAP = "\0";

/**
 * A heading or a button with little room, in which only the name is cut short: "Bartholom…'s turn".
 * @param {string} selector
 * @param {(values: { name: string }) => string} sentence
 * @param {string} name
 * @param {import("../core/dom.js").Props} [props]
 */
export function withName(selector, sentence, name, props) {
  const [before, after] = sentence({ name: GAP }).split(GAP);
  // Without the label, a screen reader would speak the three parts one by one.
  const label = { "aria-label": sentence({ name }) };
  return h(`${selector}.with-name`, { ...label, ...props }, before, h("bdi.clip", null, name), after);
}
