// Tabbing through up to 144 tiles would take too long. So the board and the tray are one tab stop each,
// and while no tile is picked the arrow keys move the focus among their tiles.

import { isTyping } from "../../core/dom.js";

/** @type {Record<string, [x: number, y: number]>} */
const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} zone */
function tilesIn(zone) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (zone.querySelectorAll("[data-piece]"))];
}

/**
 * Leaves one of a zone's tiles in the tab order: the one that last had the focus, or else the first.
 * @param {Element} zone
 */
export function keepOneStop(zone) {
  const tiles = tilesIn(zone);
  const stop =
    tiles.find((tile) => tile === document.activeElement) ??
    tiles.find((tile) => tile.getAttribute("tabindex") === "0") ??
    tiles[0];
  for (const tile of tiles) tile.tabIndex = tile === stop ? 0 : -1;
}

/**
 * @param {HTMLElement} zone
 * @param {() => unknown} hasPicked Whether the arrow keys belong to a picked tile.
 */
export function roveWithArrows(zone, hasPicked) {
  zone.addEventListener("focusin", () => keepOneStop(zone));
  zone.addEventListener("keydown", (event) => {
    if (!(event.key in directions) || hasPicked() || isTyping(event)) return;
    event.preventDefault();
    const [dx, dy] = directions[event.key];
    const from = /** @type {Element} */ (event.target).getBoundingClientRect();
    const ahead = tilesIn(zone).flatMap((tile) => {
      const box = tile.getBoundingClientRect();
      const [x, y] = [(box.x - from.x) / from.width, (box.y - from.y) / from.height];
      const along = x * dx + y * dy;
      return along > 0.5 ? [{ tile, distance: along + 2 * Math.abs(x * dy + y * dx) }] : [];
    });
    ahead.sort((a, b) => a.distance - b.distance)[0]?.tile.focus();
  });
}
