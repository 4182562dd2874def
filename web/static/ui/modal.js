import { element } from "../core/dom.js";

const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, [tabindex='0']";

/**
 * Shows a <dialog> over the page, which takes no input meanwhile. Escape sends it a "close" event.
 * @param {HTMLElement} modal
 * @param {AbortSignal} signal Aborts once it has been removed.
 * @returns {() => void} Removes it, and gives the focus back.
 */
export function showModal(modal, signal) {
  if (!("showModal" in modal)) return imitateModal(modal, signal);
  const native = /** @type {HTMLDialogElement} */ (modal);
  document.body.append(native);
  native.showModal();
  return () => {
    native.close();
    native.remove();
  };
}

/**
 * Safari before 15.4 and Firefox before 98 treat <dialog> as a plain element.
 * @type {typeof showModal}
 */
function imitateModal(modal, signal) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const backdrop = element("div.backdrop", null, modal);
  topLayer()?.setAttribute("aria-hidden", "true");
  for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true", tabindex: "-1" })) {
    modal.setAttribute(name, value);
  }
  document.body.append(backdrop);

  const stops = () => /** @type {HTMLElement[]} */ ([...modal.querySelectorAll(FOCUSABLE)]);
  /** @param {KeyboardEvent} event */
  const keepKeysInside = (event) => {
    if (backdrop.hasAttribute("aria-hidden")) return;
    if (!modal.contains(document.activeElement)) modal.focus();
    if (event.key === "Escape") {
      // Or the dialog beneath would close too.
      event.stopImmediatePropagation();
      modal.dispatchEvent(new Event("close"));
    }
    if (event.key !== "Tab") return;
    const order = event.shiftKey ? stops().reverse() : stops();
    if (document.activeElement !== modal && document.activeElement !== order[order.length - 1]) return;
    event.preventDefault();
    order[0].focus();
  };
  document.addEventListener("keydown", keepKeysInside, { signal });
  // A native backdrop's events go to its dialog. The listener also makes iOS send clicks here at all.
  for (const type of ["pointerdown", "click"]) {
    backdrop.addEventListener(type, (event) => event.target === backdrop && modal.dispatchEvent(new Event(type)));
  }
  (stops().find((stop) => stop.hasAttribute("autofocus")) ?? stops()[0]).focus();

  return () => {
    backdrop.remove();
    topLayer()?.removeAttribute("aria-hidden");
    opener?.focus();
  };
}

/** The screen, or the imitated dialog that is on top. */
function topLayer() {
  return [...document.querySelectorAll("#screen, .backdrop")].pop();
}
