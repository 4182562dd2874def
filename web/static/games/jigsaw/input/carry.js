import { easeShare } from "../draw/canvas.js";
import { around, contains, pushInside, sizeOf } from "../state/geometry.js";
import { isOverPlace } from "../state/hint.js";
import { EdgeScroll } from "./edge.js";

/** @import { Lift } from "../draw/lift.js" */
/** @import { Play } from "../play.js" */
/** @import { Point } from "../state/geometry.js" */

/** A group that is smaller than this would be hidden by the finger, and so floats above it. */
const FINGER_HIDES_PX = 110;
const CLEAR_OF_FINGER_PX = 30;
const FLOAT_EASE_MS = 45;

/** Keeps what is held with the pointer that holds it, as either that or the table moves. */
export class Carry {
  /** From the pointer to the first piece's centre, in the table's units. */
  #grip;
  /** How far the piece has risen to its place above the finger, from 0 to 1. */
  #risen = 0;
  /** @type {Point | undefined} */
  #shown;
  #floats;
  #fromDrawer;
  #edge;
  #play;
  #lift;

  /**
   * @param {Play} play Its hand has just taken something.
   * @param {object} how
   * @param {Point} how.pointer On screen.
   * @param {Point} how.grip
   * @param {boolean} how.finger
   * @param {"drag" | "click" | "drawer"} how.by
   */
  constructor(play, { pointer, grip, finger, by }) {
    const { scene, hand, drawer } = play;
    const lift = /** @type {Lift} */ (hand.lift);
    this.#play = play;
    this.#lift = lift;
    this.#grip = grip;
    this.#fromDrawer = by === "drawer";
    this.pointer = pointer;
    const { width, height } = sizeOf(lift.paintedBox);
    this.#floats = finger && Math.max(width, height) * scene.camera.zoom < FINGER_HIDES_PX;
    this.#edge = new EdgeScroll(scene.camera, scene.table.cut, () => isOverPlace(scene.table, hand.drops()[0]));
    if (by !== "drag") this.#edge.waitUntilClear(pointer);
    const end = () => {
      scene.movers.delete(this.advance);
      drawer.target.leave();
    };
    hand.addEventListener("change", end, { once: true });
    scene.movers.add(this.advance);
    scene.redraw();
  }

  /** @param {Point} pointer On screen. */
  steer(pointer) {
    this.pointer = pointer;
    this.#play.scene.redraw();
  }

  /** @param {number} elapsedMs */
  advance = (elapsedMs) => {
    if (this.#floats)
      this.#risen = Math.min(1, this.#risen + (1.02 - this.#risen) * easeShare(elapsedMs, FLOAT_EASE_MS));
    const elsewhere = this.isOverTarget() || this.isOverPage();
    const scrolling = elsewhere ? this.#edge.stop() : this.#edge.advance(elapsedMs, this.pointer, this.aim());
    this.place();
    return scrolling || (this.#floats && this.#risen < 1);
  };

  /** Where the first piece's centre belongs, in the table's units. */
  goal() {
    const { camera } = this.#play.scene;
    const { x, y } = camera.toTable(this.pointer);
    const box = this.#lift.boxAt({ x: 0, y: 0 });
    const above = { x: -(box.left + box.right) / 2, y: -box.bottom - CLEAR_OF_FINGER_PX / camera.zoom };
    const [grip, risen] = [this.#grip, this.#risen];
    return { x: x + grip.x + (above.x - grip.x) * risen, y: y + grip.y + (above.y - grip.y) * risen };
  }

  /** The point on screen that the player is steering: a floating piece, or else the pointer. */
  aim() {
    return this.#floats ? this.#play.scene.camera.toScreen(this.goal()) : this.pointer;
  }

  /** Tells the drawer and the trays where it is, and returns whether it is over them. */
  isOverTarget() {
    const { pointers, drawer } = this.#play;
    return drawer.target.over(pointers.inWindow(this.aim()), this.#lift.groups);
  }

  /** Whether the pointer has left the canvas for another part of the page, such as the drawer or a bar. */
  isOverPage() {
    const { scene, pointers } = this.#play;
    return !contains(scene.camera.screen, this.pointer) && pointers.isInWindow(this.pointer);
  }

  place() {
    const goal = this.goal();
    if (goal.x !== this.#shown?.x || goal.y !== this.#shown?.y) this.#play.hand.moveTo(goal);
    this.#shown = goal;
  }

  /** Gives it to the target that it is over, or else to the table, where it stays in sight. */
  putDown() {
    const { scene, hand, drawer } = this.#play;
    if (hand.lift !== this.#lift) return;
    if (this.isOverTarget()) {
      drawer.target.take(this.#lift.groups);
      return hand.letGo();
    }
    const push = pushInside(around(this.aim(), 0), scene.camera.screen);
    if (this.#fromDrawer && (push.x || push.y)) return hand.letGo();
    this.pointer = { x: this.pointer.x + push.x, y: this.pointer.y + push.y };
    this.place();
    hand.drop();
  }

  /** Lets it go back to where it lay. */
  cancel() {
    const { hand } = this.#play;
    if (hand.lift === this.#lift) hand.letGo();
  }
}
