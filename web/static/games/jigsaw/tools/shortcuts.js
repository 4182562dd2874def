// A tool's keys: which press is which key, and how a key is written.

import { letterOf } from "../../../core/letter.js";

/** @import { Tool } from "./tool.js" */

/** @type {Record<string, string | undefined>} */
const SYMBOLS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc", "-": "−" };
/** @type {Record<string, string | undefined>} These two separate keys in `aria-keyshortcuts`, so they have names. */
const NAMES = { " ": "Space", "+": "Plus" };

const onMac = () => /^(Mac|iP)/.test(navigator.platform);

/**
 * The key of a press, as a tool's record writes it. Many layouts need Shift for a sign or a digit, so it does not count there.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  const letter = letterOf(event);
  const mod = event.ctrlKey || event.metaKey;
  const shift = event.shiftKey && (letter ? mod : event.key.length > 1);
  const name = letter ?? NAMES[event.key] ?? event.key;
  return [mod && "Mod", event.altKey && "Alt", shift && "Shift", name].filter(Boolean).join("+");
}

/**
 * A key as it is printed on the keyboard.
 * @param {string} key
 */
export function keyLabel(key) {
  const parts = key.replace("Mod", onMac() ? "⌘" : "Ctrl").split("+");
  return parts.map((part) => (part === "Plus" ? "+" : (SYMBOLS[part] ?? part))).join("+");
}

/**
 * The attributes by which a tool's control tells its keys.
 * @param {Tool} tool
 */
export function keyProps({ label, keys }) {
  if (!keys) return {};
  return {
    title: `${label()} (${keyLabel(keys[0])})`,
    "aria-keyshortcuts": keys.map((key) => key.replace("Mod", onMac() ? "Meta" : "Control")).join(" "),
  };
}
