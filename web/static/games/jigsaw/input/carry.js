import { easeShare } from "../draw/canvas.js";
import { contains, sizeOf } from "../state/geometry.js";

/** @import { Lift } from "../draw/lift.js" */
/** @import { Play } from "../play.js" */
/** @import { Point } from "../state/geometry.js" */

/** A group that is smaller than this would be hidden by the finger, and so floats above it. */
const FINGER_HIDES_PX = 110;
const CLEAR_OF_FINGER_PX = 30;
const FLOAT_EASE_MS = 45;
const EDGE_PX = 22;
/** Passing an edge, or placing a piece beside one, must not scroll. */
const EDGE_WAIT_MS = 280;
const FASTEST_SCROLL_PX_PER_MS = 0.8;

/** Keeps what is held with the pointer that holds it, as either that or the table moves. */
export class Carry {
  /** From the pointer to the first piece's centre, in the table's units. */
  #grip;
  /** How far the piece has risen to its place above the finger, from 0 to 1. */
  #risen = 0;
  #atEdgeMs = 0;
  /** @type {Point | undefined} */
  #shown;
  /** Whether it has yet to get clear of the edge that it came in by. */
  #arriving;
  #floats;
  #scene;
  #hand;
  #lift;
  #pointers;
  #targets;
  #fromDrawer;

  /**
   * @param {Play} play
   * @param {object} how
   * @param {Point} how.pointer On screen.
   * @param {Point} how.grip
   * @param {boolean} how.finger
   * @param {boolean} [how.fromDrawer]
   */
  constructor({ scene, hand, pointers }, { pointer, grip, finger, fromDrawer = false }) {
    this.#scene = scene;
    this.#hand = hand;
    this.#lift = /** @type {Lift} */ (hand.lift);
    this.#grip = grip;
    this.#arriving = this.#fromDrawer = fromDrawer;
    this.#pointers = pointers;
    this.#targets = pointers.targets;
    hand.addEventListener("change", () => this.#targets.leave(), { once: true });
    this.pointer = pointer;
    const { width, height } = sizeOf(this.#lift.paintedBox);
    this.#floats = finger && Math.max(width, height) * scene.camera.zoom < FINGER_HIDES_PX;
    scene.movers.add(this.advance);
    scene.redraw();
  }

  /** @param {number} elapsedMs */
  advance = (elapsedMs) => {
    if (this.#hand.lift !== this.#lift) return void this.#scene.movers.delete(this.advance);
    if (this.#floats)
      this.#risen = Math.min(1, this.#risen + (1.02 - this.#risen) * easeShare(elapsedMs, FLOAT_EASE_MS));
    this.#targets.moveTo(this.#pointers.inWindow(this.aim()), this.#lift.groups);
    const scrolling = !this.#targets.current && this.scrollAtEdge(elapsedMs);
    this.place();
    return scrolling || (this.#floats && this.#risen < 1);
  };

  /** Where the first piece's centre belongs, in the table's units. */
  goal() {
    const { camera } = this.#scene;
    const { x, y } = camera.toTable(this.pointer);
    const box = this.#lift.boxAt({ x: 0, y: 0 });
    const above = { x: -(box.left + box.right) / 2, y: -box.bottom - CLEAR_OF_FINGER_PX / camera.zoom };
    const [grip, risen] = [this.#grip, this.#risen];
    return { x: x + grip.x + (above.x - grip.x) * risen, y: y + grip.y + (above.y - grip.y) * risen };
  }

  /** The point on screen that the player is steering: a floating piece, or else the pointer. */
  aim() {
    return this.#floats ? this.#scene.camera.toScreen(this.goal()) : this.pointer;
  }

  /** Gives it to the target that it is over, or else to the table. */
  putDown() {
    const [hand, point, { groups }] = [this.#hand, this.#pointers.inWindow(this.aim()), this.#lift];
    if (hand.lift !== this.#lift) return;
    this.#targets.moveTo(point, groups);
    const target = this.#targets.current;
    target?.take(point, groups);
    if (target || (this.#fromDrawer && !contains(this.#scene.camera.screen, this.aim()))) return hand.letGo();
    this.place();
    hand.drop();
  }

  place() {
    const goal = this.goal();
    if (goal.x !== this.#shown?.x || goal.y !== this.#shown?.y) this.#hand.moveTo(goal);
    this.#shown = goal;
  }

  /**
   * @param {number} elapsedMs
   * @returns {boolean} Whether it scrolls, or soon will.
   */
  scrollAtEdge(elapsedMs) {
    const { camera } = this.#scene;
    const aim = this.aim();
    const side = (/** @type {number} */ at, /** @type {number} */ length) =>
      Number(at < EDGE_PX) - Number(at > length - EDGE_PX);
    const way = { x: side(aim.x, camera.width), y: side(aim.y, camera.height) };
    const atEdge = Boolean(way.x || way.y);
    this.#arriving &&= atEdge;
    this.#atEdgeMs = atEdge && !this.#arriving ? this.#atEdgeMs + elapsedMs : 0;
    if (this.#atEdgeMs <= EDGE_WAIT_MS) return this.#atEdgeMs > 0;
    const px = elapsedMs * Math.min(FASTEST_SCROLL_PX_PER_MS, (this.#atEdgeMs - EDGE_WAIT_MS) / 1000);
    const { x, y } = camera;
    camera.pan({ x: way.x * px, y: way.y * px });
    return camera.x !== x || camera.y !== y;
  }
}
