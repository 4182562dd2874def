import { around, centreOf, grown, pushInside, sizeOf } from "../state/geometry.js";
import { easeShare, lessMotion } from "./canvas.js";
import { tableTop } from "./cloth.js";

/** @import { Cut } from "../state/cut.js" */
/** @import { Box, Point } from "../state/geometry.js" */
/** @typedef {Point & { zoom: number }} View The table's point in the middle, and the CSS pixels to one unit. */

const LARGEST_SIDE_PX = 320;
export const FIT_MARGIN_PX = 14;
const COAST_MS = 260;

/** Which part of the table is seen. Points "on screen" are CSS pixels from the canvas's top left. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  width = 1;
  height = 1;
  /** @type {(View & { easeMs: number }) | undefined} */
  #goal;
  #cut;
  #moved;

  /**
   * @param {Cut} cut
   * @param {() => void} moved
   */
  constructor(cut, moved) {
    this.#cut = cut;
    this.#moved = moved;
  }

  /** The part of the table that is seen. */
  get box() {
    return around(this, this.width / 2 / this.zoom, this.height / 2 / this.zoom);
  }

  /** @param {Point} onScreen */
  toTable({ x, y }) {
    return { x: this.x + (x - this.width / 2) / this.zoom, y: this.y + (y - this.height / 2) / this.zoom };
  }

  /** @param {Point} onTable */
  toScreen({ x, y }) {
    return { x: (x - this.x) * this.zoom + this.width / 2, y: (y - this.y) * this.zoom + this.height / 2 };
  }

  /**
   * The closest view that shows a whole box.
   * @param {Box} box
   * @returns {View}
   */
  fitting(box) {
    const { width, height } = sizeOf(box);
    const room = (/** @type {number} */ px) => Math.max(px - 2 * FIT_MARGIN_PX, px / 2);
    return { ...centreOf(box), zoom: Math.min(room(this.width) / width, room(this.height) / height) };
  }

  /** @param {number} zoom */
  allowedZoom(zoom) {
    const { frame, side } = this.#cut;
    const closest = Math.max(LARGEST_SIDE_PX / side, this.fitting(frame).zoom);
    return Math.max(this.fitting(tableTop(this.#cut)).zoom * 0.85, Math.min(zoom, closest));
  }

  /**
   * Goes to a view, or to the nearest whose middle is on the table.
   * @param {View} view
   * @param {number} [easeMs] 0 to be there at once.
   */
  goTo(view, easeMs = 0) {
    const push = pushInside(around(view, 0), this.#cut.bounds);
    const allowed = { x: view.x + push.x, y: view.y + push.y, zoom: this.allowedZoom(view.zoom) };
    this.#goal = easeMs ? { ...allowed, easeMs } : undefined;
    if (!easeMs) Object.assign(this, allowed);
    this.#moved();
  }

  /** Ends any movement of its own. */
  stop() {
    this.#goal = undefined;
  }

  /**
   * Moves the table across the screen.
   * @param {Point} by
   * @param {number} [easeMs]
   */
  pan(by, easeMs) {
    const { x, y, zoom } = (easeMs && this.#goal) || this;
    this.goTo({ x: x - by.x / zoom, y: y - by.y / zoom, zoom }, easeMs);
  }

  /**
   * Lets a flicked table slide on.
   * @param {Point} speed In CSS pixels a millisecond.
   */
  coast({ x, y }) {
    if (!lessMotion.matches) this.pan({ x: x * COAST_MS, y: y * COAST_MS }, COAST_MS);
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] The point on screen that stays where it is.
   * @param {number} [easeMs]
   */
  zoomBy(factor, fixed = { x: this.width / 2, y: this.height / 2 }, easeMs = 0) {
    const zoom = this.allowedZoom(((easeMs && this.#goal) || this).zoom * factor);
    const { x, y } = this.toTable(fixed);
    const kept = this.zoom / zoom;
    this.goTo({ x: x + (this.x - x) * kept, y: y + (this.y - y) * kept, zoom }, easeMs);
  }

  /**
   * Moves as little as brings a box into view, and zooms out only if it must.
   * @param {Box} box
   * @param {number} [easeMs]
   */
  reveal(box, easeMs = 90) {
    const from = this.#goal ?? this;
    const wanted = grown(box, this.#cut.side * 0.4);
    const zoom = Math.min(from.zoom, this.fitting(wanted).zoom);
    const push = pushInside(wanted, around(from, this.width / 2 / zoom, this.height / 2 / zoom));
    const fitted = zoom < from.zoom ? centreOf(box) : { x: from.x - push.x, y: from.y - push.y };
    this.goTo({ ...fitted, zoom }, easeMs);
  }

  /**
   * Moves on by one frame.
   * @param {number} elapsedMs
   * @returns {boolean} Whether it moved.
   */
  advance(elapsedMs) {
    if (!this.#goal) return false;
    const { x, y, zoom, easeMs } = this.#goal;
    const near = Math.hypot(x - this.x, y - this.y) * zoom < 0.5 && Math.abs(zoom / this.zoom - 1) < 0.002;
    const share = near ? 1 : easeShare(elapsedMs, easeMs);
    this.x += (x - this.x) * share;
    this.y += (y - this.y) * share;
    // Easing the view's width, and not the zoom, keeps the point that is zoomed at still.
    if (zoom !== this.zoom) this.zoom = 1 / (1 / this.zoom + (1 / zoom - 1 / this.zoom) * share);
    if (share === 1) this.goTo(this.#goal);
    return true;
  }
}
