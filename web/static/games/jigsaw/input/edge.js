import { contains, grown } from "../state/geometry.js";

/** @import { Camera } from "../draw/camera.js" */
/** @import { Cut } from "../state/cut.js" */
/** @import { Box, Point } from "../state/geometry.js" */

const EDGE_PX = 22;
/** Passing an edge, or placing a piece beside one, must not scroll. */
const WAIT_MS = 280;
const FASTEST_PX_PER_MS = 0.8;
/** A hand that aims at a side piece's place may stray this far out of the frame. */
const STRAY_PX = 5;

/** Scrolls the table while a piece is held at an edge of the screen, beyond which there is more of the table. */
export class EdgeScroll {
  #heldMs = 0;
  /** @type {Point | undefined} Where the pointer was when an edge came to it. It must get clear before it scrolls. */
  #caughtAt;
  #size;
  #camera;
  #cut;
  #isOverPlace;

  /**
   * @param {Camera} camera
   * @param {Cut} cut
   * @param {() => boolean} isOverPlace Whether what is held is over a place where it belongs.
   */
  constructor(camera, cut, isOverPlace) {
    this.#camera = camera;
    this.#cut = cut;
    this.#isOverPlace = isOverPlace;
    this.#size = `${camera.width} ${camera.height}`;
  }

  /**
   * Does not scroll until the pointer has moved on from here, and has been clear of the edges.
   * @param {Point} pointer
   */
  waitUntilClear(pointer) {
    this.#caughtAt = pointer;
  }

  /**
   * @param {number} elapsedMs
   * @param {Point} pointer On screen.
   * @param {Point} aim Where the piece is, which may be above a finger.
   * @returns {boolean} Whether it scrolls, or soon will.
   */
  advance(elapsedMs, pointer, aim) {
    const camera = this.#camera;
    const size = `${camera.width} ${camera.height}`;
    if (size !== this.#size) this.waitUntilClear(pointer);
    this.#size = size;

    const side = (/** @type {"x" | "y"} */ axis, /** @type {number} */ length) =>
      Number(Math.min(aim[axis], pointer[axis]) < EDGE_PX) -
      Number(Math.max(aim[axis], pointer[axis]) > length - EDGE_PX);
    const way = { x: side("x", camera.width), y: side("y", camera.height) };
    if (!way.x && !way.y && pointer !== this.#caughtAt) this.#caughtAt = undefined;
    const left = this.beyond(this.#cut.bounds, way);
    if (this.#caughtAt || (!left.x && !left.y)) return this.stop();

    const starts = this.#heldMs <= WAIT_MS;
    this.#heldMs += elapsedMs;
    if (this.#heldMs <= WAIT_MS) return true;
    if (starts && this.isPlacing(aim, way)) return this.stop();
    const px = elapsedMs * Math.min(FASTEST_PX_PER_MS, (this.#heldMs - WAIT_MS) / 1000);
    camera.pan({ x: way.x * Math.min(px, left.x), y: way.y * Math.min(px, left.y) });
    return true;
  }

  stop() {
    this.#heldMs = 0;
    return false;
  }

  /**
   * Whether the piece is being tried in a place: its own, or any by a side of the frame that is already in view.
   * @param {Point} aim
   * @param {Point} way
   */
  isPlacing(aim, way) {
    const [camera, { frame }] = [this.#camera, this.#cut];
    const hidden = this.beyond(frame, way);
    const inFrame = contains(grown(frame, STRAY_PX / camera.zoom), camera.toTable(aim));
    return (inFrame && !hidden.x && !hidden.y) || this.#isOverPlace();
  }

  /**
   * How many whole pixels of a box a scroll could still bring into view, across and down.
   * @param {Box} box
   * @param {Point} way The way that the table would move: 1, 0 or -1 on each axis.
   */
  beyond(box, way) {
    const { box: seen, zoom } = this.#camera;
    const px = (/** @type {number} */ sign, /** @type {number} */ before, /** @type {number} */ after) =>
      sign && Math.max(0, Math.floor((sign > 0 ? before : after) * zoom));
    return {
      x: px(way.x, seen.left - box.left, box.right - seen.right),
      y: px(way.y, seen.top - box.top, box.bottom - seen.bottom),
    };
  }
}
