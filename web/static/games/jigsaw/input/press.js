import { distance } from "../state/geometry.js";

/** @import { Point } from "../state/geometry.js" */
/** @import { Carry } from "./carry.js" */
/** @typedef {keyof typeof KINDS} Kind */

/** How far each kind of pointer may slip during a tap, and how far beside a piece it may land and still take it. */
export const KINDS = {
  touch: { tapPx: 8, slackPx: 12 },
  pen: { tapPx: 8, slackPx: 6 },
  mouse: { tapPx: 4, slackPx: 3 },
};
const FLICK_MS = 90;

/**
 * @param {PointerEvent} event
 * @returns {Kind}
 */
export function kindOf({ pointerType }) {
  return pointerType === "touch" || pointerType === "pen" ? pointerType : "mouse";
}

/** A finger, a pen or a mouse's button that is down on the table. Its points are on screen. */
export class Press {
  /** @type {"tap" | "pan" | "carry" | "box" | "nothing"} What it does. It is a tap until it has moved. */
  does = "tap";
  /** Whether it adds to the selection. */
  selects = false;
  fromDrawer = false;
  /** @type {number | undefined} What it came down on. */
  piece;
  /** @type {Carry | undefined} */
  carry;
  /** @type {{ corner: Point, unmark: () => void } | undefined} */
  box;
  /** @type {(Point & { ms: number })[]} Its latest places. */
  #trail = [];

  /**
   * @param {Kind} kind
   * @param {Point} at
   */
  constructor(kind, at) {
    this.kind = kind;
    this.start = at;
    this.at = at;
  }

  /**
   * Whether a point is too far from its start for a tap.
   * @param {Point} point
   */
  hasLeftFor(point) {
    return distance(point, this.start) >= KINDS[this.kind].tapPx;
  }

  /**
   * Notes where it is, for the speed of a flick.
   * @param {number} ms
   * @param {boolean} alone A pinch leaves no trail.
   */
  leaveTrail(ms, alone) {
    const recent = alone ? this.#trail.filter((step) => ms - step.ms < FLICK_MS) : [];
    this.#trail = [...recent, { ...this.at, ms }];
  }

  /**
   * Its speed in pixels a millisecond, if it was flicked just before this time.
   * @param {number} ms
   */
  flick(ms) {
    const [first] = this.#trail;
    if (this.kind === "mouse" || this.#trail.length < 3 || ms - first.ms >= 2 * FLICK_MS) return;
    const elapsedMs = Math.max(16, ms - first.ms);
    return { x: (this.at.x - first.x) / elapsedMs, y: (this.at.y - first.y) / elapsedMs };
  }
}
