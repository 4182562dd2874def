import { h } from "../../core/dom.js";
import { letterOf } from "../../core/letter.js";
import { t } from "./strings.js";

/** @import { Child, Props } from "../../core/dom.js" */

/**
 * A button that a letter key presses too, through `pressByKey`.
 * @param {string} selector
 * @param {string} letter In upper case.
 * @param {Props} props
 * @param {...Child} content
 */
export function keyButton(selector, letter, props, ...content) {
  return h(selector, { "aria-keyshortcuts": letter, ...props }, content, h("kbd", { "aria-hidden": true }, letter));
}

/**
 * Presses the `keyButton` in `scope` that a key stands for.
 * @param {Element} scope
 * @param {KeyboardEvent} event
 */
export function pressByKey(scope, event) {
  const letter = letterOf(event);
  const button = letter && scope.querySelector(`[aria-keyshortcuts="${letter}"]`);
  if (!(button instanceof HTMLElement) || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  button.click();
}

/**
 * @param {(event: Event) => unknown} yes
 * @param {(event: Event) => unknown} no
 */
export function yesOrNo(yes, no) {
  return h(
    "div.buttons.solo-answers",
    null,
    keyButton("button", "N", { onclick: no }, t("no")),
    keyButton("button.primary", "Y", { onclick: yes }, t("yes")),
  );
}
