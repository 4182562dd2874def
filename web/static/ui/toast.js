import { element } from "../core/dom.js";

const toasts = element("div.toasts", { role: "status", "aria-atomic": false });
const announcer = element("div.visually-hidden", { "aria-live": "polite", "data-announcer": true });

/** A modal dialog covers and silences all else, so the messages live inside the top one. */
export function mountToasts() {
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(toasts, announcer);
}

/**
 * Shows a short message, which screen readers also speak.
 * @param {string} text
 * @param {"info" | "error" | "chat"} [kind]
 */
export function toast(text, kind = "info") {
  for (const old of [...toasts.children]) if (old.textContent === text) old.remove();
  if (toasts.children.length > 1) toasts.firstElementChild?.remove();
  const note = element(`p.toast.${kind}`, null, text);
  toasts.append(note);
  setTimeout(() => note.remove(), kind === "error" ? 6000 : 3500);
}

/**
 * Speaks to screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  if (announcer.children.length > 9) announcer.firstElementChild?.remove();
  announcer.append(element("p", null, text));
}
