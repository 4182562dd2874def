import { h } from "../core/dom.js";

/** Paper that falls once over the whole window. */
export function confetti() {
  const scrap = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { style: { left: `${(index * 37) % 100}%`, "--hue": index * 53, "--wait": `${(index * 131) % 900}ms` } });
  return h("div.confetti", { "aria-hidden": true }, Array.from({ length: 36 }, scrap));
}
