// In a room or a game, toasts and the banner would cover the picture or the board. So they lie on a berth: a part of
// the screen that has only words, such as the title or the scores.

import { notices } from "./toast.js";

/** A screen can change under a message, as when a round starts. */
const PLACE_EVERY_MS = 200;

let nextPlacing = 0;
/** @type {MutationObserver | undefined} */
let observer;

/**
 * The props that make an element a berth. Of those in view, the last in the page is used.
 * @param {"row" | "upwards"} spread Where messages that don't fit go on: over the rest of its row, or above it.
 */
export function berth(spread) {
  if (!observer) {
    observer = new MutationObserver(place);
    observer.observe(notices, { childList: true, subtree: true, characterData: true });
    nextPlacing = setTimeout(place);
  }
  return { "data-berth": spread };
}

function place() {
  clearTimeout(nextPlacing);
  if (!notices.textContent) return;
  nextPlacing = setTimeout(place, PLACE_EVERY_MS);
  // A dialog may lie over any berth, but leaves the top of the window free.
  const spot = !notices.closest("dialog") && [...document.querySelectorAll("[data-berth]")].filter(isInView).pop();
  notices.classList.toggle("berthed", Boolean(spot));
  notices.style.cssText = "";
  if (!spot) return;
  const upwards = spot.getAttribute("data-berth") === "upwards";
  const row = /** @type {Element} */ (spot.parentElement).getBoundingClientRect();
  const own = spot.getBoundingClientRect();
  const heightOn = (/** @type {DOMRect} */ { left, width }) => {
    Object.assign(notices.style, { left: `${left}px`, width: `${width}px` });
    return notices.offsetHeight;
  };
  const { top, height } = upwards ? own : row;
  if (heightOn(own) > height && !upwards) heightOn(row);
  const spare = height - notices.offsetHeight;
  notices.style.top = `${Math.max(0, top + (spare > 0 ? spare / 2 : upwards ? spare : 0))}px`;
}

/** @param {Element} spot */
function isInView(spot) {
  const { top, bottom, width } = spot.getBoundingClientRect();
  return width > 0 && top >= 0 && bottom <= innerHeight;
}
