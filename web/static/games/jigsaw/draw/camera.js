import { around, centreOf, contains, enclosing, grown, pushInside, sizeOf } from "../state/geometry.js";
import { clearParts, viewShowing, zoomToFit } from "../state/sight.js";
import { easeShare, lessMotion } from "./canvas.js";
import { tableTop } from "./cloth.js";

/** @import { Cut } from "../state/cut.js" */
/** @import { Box, Point } from "../state/geometry.js" */
/** @import { View } from "../state/sight.js" */
/**
 * What lies over the canvas.
 * @typedef {object} Covers
 * @property {() => Box[]} boxes On screen. It measures the page, so it is not for every frame.
 * @property {() => void} makeWay Asks them to take less room.
 */

/** @type {Covers} */
export const NO_COVERS = { boxes: () => [], makeWay() {} };

const LARGEST_SIDE_PX = 320;
const MARGIN_PX = 14;
/** Covers are asked to make way when the largest part that they leave is less than this share of the screen. */
const LEAST_CLEAR_SHARE = 0.25;
const COAST_MS = 260;

/** Which part of the table is seen. Points "on screen" are CSS pixels from the canvas's top left. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  width = 1;
  height = 1;
  covers = NO_COVERS;
  /** Whether it refuses to be panned or zoomed, and moves only to show what is out of sight. */
  locked = false;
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

  /** The part of the table that the canvas shows, covered or not. */
  get box() {
    return around(this, this.width / 2 / this.zoom, this.height / 2 / this.zoom);
  }

  /** The canvas, on screen. */
  get screen() {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }

  /** @param {Point} onScreen */
  toTable({ x, y }) {
    return { x: this.x + (x - this.width / 2) / this.zoom, y: this.y + (y - this.height / 2) / this.zoom };
  }

  /** @param {Point} onTable */
  toScreen({ x, y }) {
    return { x: (x - this.x) * this.zoom + this.width / 2, y: (y - this.y) * this.zoom + this.height / 2 };
  }

  /** The screen less a margin. */
  inner() {
    return grown(this.screen, -Math.min(MARGIN_PX, this.width / 4, this.height / 4));
  }

  /** The parts of the screen in which things can be shown, the largest first. Covers that leave too little make way. */
  room() {
    const area = (/** @type {Box} */ box) => sizeOf(box).width * sizeOf(box).height;
    const measure = () => {
      const covers = this.covers.boxes().map((box) => grown(box, MARGIN_PX / 2));
      return clearParts(this.inner(), covers).sort((a, b) => area(b) - area(a));
    };
    const parts = measure();
    if (parts.length && area(parts[0]) >= area(this.screen) * LEAST_CLEAR_SHARE) return parts;
    this.covers.makeWay();
    const widened = measure();
    return widened.length ? widened : [this.inner()];
  }

  /** Measures the covers once, and returns a test of whether a point of the table is on the canvas with nothing over it. */
  sight() {
    const covers = this.covers.boxes();
    return (/** @type {Point} */ point) => {
      const at = this.toScreen(point);
      return contains(this.screen, at) && !covers.some((box) => contains(box, at));
    };
  }

  /**
   * Whether any of these points of the table is on the canvas, with nothing over it.
   * @param {...Point} points
   */
  shows(...points) {
    return points.some(this.sight());
  }

  /**
   * The closest view that shows a whole box, with nothing over it.
   * @param {Box} box
   * @returns {View}
   */
  fitting(box) {
    return viewShowing(box, { ...centreOf(box), zoom: this.closestZoom() }, this.screen, this.room());
  }

  closestZoom() {
    const { frame, side } = this.#cut;
    return Math.max(LARGEST_SIDE_PX / side, zoomToFit(frame, this.inner()));
  }

  /**
   * @param {View} view
   * @param {number} [easeMs] 0 to be there at once.
   */
  goTo({ x, y, zoom }, easeMs = 0) {
    this.#goal = easeMs ? { x, y, zoom, easeMs } : undefined;
    if (!easeMs) Object.assign(this, { x, y, zoom });
    this.#moved();
  }

  /**
   * Goes to a view, or to the nearest whose middle is on the table. Getting clear of a cover may have left the
   * middle off the table, and it then goes no further off.
   * @param {View} view
   * @param {number} [easeMs]
   */
  steer(view, easeMs) {
    if (this.locked) return;
    const push = pushInside(around(view, 0), enclosing([this.#cut.bounds, around(this, 0)]));
    this.goTo({ x: view.x + push.x, y: view.y + push.y, zoom: view.zoom }, easeMs);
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
    this.steer({ x: x - by.x / zoom, y: y - by.y / zoom, zoom }, easeMs);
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
   * @param {Point} [fixed] The point on screen that stays where it is: by default the middle of what can be seen.
   * @param {number} [easeMs]
   */
  zoomBy(factor, fixed = centreOf(this.room()[0]), easeMs = 0) {
    const from = ((easeMs && this.#goal) || this).zoom;
    const farthest = Math.min(from, zoomToFit(tableTop(this.#cut), this.inner()) * 0.85);
    const zoom = Math.max(farthest, Math.min(from * factor, Math.max(from, this.closestZoom())));
    const { x, y } = this.toTable(fixed);
    const kept = this.zoom / zoom;
    this.steer({ x: x + (this.x - x) * kept, y: y + (this.y - y) * kept, zoom }, easeMs);
  }

  /**
   * Moves as little as brings a box into view with nothing over it, and zooms out only if it must.
   * @param {Box} box
   * @param {number} [easeMs]
   */
  reveal(box, easeMs = 90) {
    if (this.locked && this.shows(centreOf(box))) return;
    const wanted = grown(box, this.#cut.side * 0.4);
    this.goTo(viewShowing(wanted, this.#goal ?? this, this.screen, this.room()), easeMs);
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
