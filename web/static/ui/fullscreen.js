// Full screen is for the whole page, since dialogs and toasts lie outside any one screen's elements.
// Safari before 16.4 has it only under names that start with "webkit", and an iPhone not at all.

/** @type {Document & { webkitFullscreenEnabled?: boolean, webkitFullscreenElement?: Element, webkitExitFullscreen?: () => void }} */
const page = globalThis.document;

export function offersFullScreen() {
  return Boolean(page.fullscreenEnabled || page.webkitFullscreenEnabled);
}

export function isFullScreen() {
  return Boolean(page.fullscreenElement || page.webkitFullscreenElement);
}

export async function toggleFullScreen() {
  /** @type {HTMLElement & { webkitRequestFullscreen?: () => void }} */
  const root = page.documentElement;
  if (page.fullscreenEnabled) await (isFullScreen() ? page.exitFullscreen() : root.requestFullscreen());
  else if (isFullScreen()) page.webkitExitFullscreen?.();
  else root.webkitRequestFullscreen?.();
}

/**
 * Follows full screen, which the browser's own Escape also ends, and ends it along with a screen.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchFullScreen(changed, signal) {
  for (const type of ["fullscreenchange", "webkitfullscreenchange"]) page.addEventListener(type, changed, { signal });
  signal.addEventListener("abort", () => isFullScreen() && toggleFullScreen());
}
