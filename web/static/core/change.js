import { watchControls } from "./taps.js";

let watching = false;

/** Call this before changing the page, as `render` and dialogs do. It looks after taps and the keyboard's focus. */
export function beforeChange() {
  if (watching || document.hidden) return;
  watching = true;
  const [shieldChanges, keepFocus] = [watchControls(), watchFocus()];
  queueMicrotask(() => {
    watching = false;
    shieldChanges();
    // After the screen itself, which may know a better place for the focus.
    queueMicrotask(keepFocus);
  });
}

/**
 * If the focused control goes or is disabled, what was around it takes the focus, and Tab goes on from there.
 * Another control does not, as a held Enter would press it.
 */
function watchFocus() {
  /** @type {HTMLElement[]} */
  const around = [];
  for (let each = document.activeElement; each && each !== document.body; each = each.parentElement) {
    around.push(/** @type {HTMLElement} */ (each));
  }
  const isLost = ({ activeElement: focused } = document) =>
    focused === document.body || focused?.matches(":disabled") || !focused?.getClientRects().length;
  return () => {
    if (!around.length || !document.hasFocus()) return;
    for (const each of [...around, ...document.querySelectorAll("dialog, .screen")]) {
      if (!isLost()) return;
      if (each !== around[0] && !each.hasAttribute("tabindex")) each.setAttribute("tabindex", "-1");
      /** @type {HTMLElement} */ (each).focus({ preventScroll: true });
    }
  };
}
