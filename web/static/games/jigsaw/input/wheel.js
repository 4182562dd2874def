/** @import { Point } from "../state/geometry.js" */

/** Events that are closer together than this are one gesture. */
const GESTURE_GAP_MS = 250;
/** A notch of a mouse's wheel on a Mac is a multiple of this. Elsewhere it is larger than a trackpad's first step. */
const MAC_NOTCH = 4.000244140625;
const SMALLEST_NOTCH = 40;
/** What Windows scrolls for each line that a notch is set to, before the page's zoom. */
const LINE_PX = 100 / 3;
/** What `wheelDeltaY` is for one notch, whatever that is set to. */
const NOTCH_UNITS = 120;

/**
 * Whether a step, in pixels, comes from a notch of a mouse's wheel and not from a trackpad.
 * @param {{ deltaX: number, deltaY: number, wheelDeltaY?: number }} step
 * @param {number} density The window's `devicePixelRatio`.
 */
export function isNotch({ deltaX, deltaY, wheelDeltaY = 0 }, density) {
  const [px, units] = [Math.abs(deltaY), Math.abs(wheelDeltaY)];
  if (deltaX || !px) return false;
  if (px >= SMALLEST_NOTCH || px % MAC_NOTCH === 0) return true;
  // Chromium divides both numbers by the page's zoom, so their ratio still tells the lines to a notch.
  const lines = (px / units) * (NOTCH_UNITS / LINE_PX);
  const isWholeNotch = (units + 1) * Math.max(1, density) >= NOTCH_UNITS;
  return isWholeNotch && Math.abs(lines / Math.round(lines) - 1) < 0.03;
}

/**
 * A mouse's wheel zooms. On a trackpad two fingers pan, and a pinch zooms.
 * @param {HTMLElement} target
 * @param {object} handlers
 * @param {(factor: number, at: Point, stepped: boolean) => void} handlers.zoom `at` is in the window.
 * @param {(by: Point) => void} handlers.pan
 * @param {AbortSignal} signal
 */
export function listenToWheel(target, { zoom, pan }, signal) {
  let gesture = { at: -Infinity, stepped: false };
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    // Firefox reports lines for a wheel only to a page that asks for the unit first.
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    const notch = unit > 1 || isNotch(event, devicePixelRatio);
    const stepped = event.timeStamp - gesture.at < GESTURE_GAP_MS ? gesture.stepped : notch;
    gesture = { at: event.timeStamp, stepped };
    const at = { x: event.clientX, y: event.clientY };
    if (stepped && down) zoom(Math.exp(-Math.sign(down) * Math.min(0.3, 0.08 + Math.abs(down) / 800)), at, true);
    // A pinch arrives as small steps with Ctrl down.
    else if (event.ctrlKey) zoom(Math.exp(-Math.max(-30, Math.min(30, down)) / 100), at, false);
    else pan({ x: -across, y: -down });
  };
  target.addEventListener("wheel", wheel, { passive: false, signal });

  // Safari has events of its own for a trackpad's pinch. It sends them for fingers on a screen too,
  // which are followed as pointers.
  let scale = 1;
  /** @param {any} event */
  const pinch = (event) => {
    event.preventDefault();
    const pinching = event.type === "gesturechange" && !navigator.maxTouchPoints;
    if (pinching) zoom(event.scale / scale, { x: event.clientX, y: event.clientY }, false);
    scale = event.scale;
  };
  for (const type of ["gesturestart", "gesturechange"]) target.addEventListener(type, pinch, { signal });
}
