/** @import { Point } from "../state/geometry.js" */

/** Events that are closer together than this are one gesture. */
const GESTURE_GAP_MS = 250;
/** A notch of a mouse's wheel on a Mac is a multiple of this. Elsewhere it is larger than a trackpad's first step. */
const MAC_NOTCH = 4.000244140625;
const SMALLEST_NOTCH = 40;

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
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    const notch = unit > 1 || (!across && (Math.abs(down) >= SMALLEST_NOTCH || (down !== 0 && down % MAC_NOTCH === 0)));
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
