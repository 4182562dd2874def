import { markBox } from "../draw/effects.js";
import { selectIn } from "../selection.js";
import { contains, distance, spanning } from "../state/geometry.js";
import { Carry } from "./carry.js";
import { watchContacts } from "./contacts.js";
import { KINDS, kindOf, Press } from "./press.js";
import { pickUp, tapsOn } from "./taps.js";
import { listenToWheel } from "./wheel.js";

/** @import { Play } from "../play.js" */
/** @import { Point } from "../state/geometry.js" */
/** @import { Kind } from "./press.js" */

/** From further out than this a finger can't aim at a piece, and there is no bare cloth to pan by. */
const SMALLEST_TOUCHED_SIDE_PX = 11;
const LEAST_PULL_PX = 16;
const ZOOM_EASE_MS = 55;
/** A mouse's right button, or the one on a pen's barrel, both as `button` and as a bit of `buttons`. */
const SECOND_BUTTON = 2;

/** The mouse, the pen and fingers on the table. */
export class Pointers {
  /** @type {Map<number, Press>} */
  #presses = new Map();
  /** The canvas's top left corner in the window, as of the last event. */
  #corner = { x: 0, y: 0 };
  #window = { left: 0, top: 0, right: 0, bottom: 0 };
  #tap;
  #play;

  /**
   * @param {Play} play
   * @param {AbortSignal} signal
   */
  constructor(play, signal) {
    this.#play = play;
    this.#tap = tapsOn(play);
    const { canvas, camera } = play.scene;
    watchContacts(signal);
    canvas.addEventListener("pointerdown", (event) => this.down(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.up(event), { signal });
    canvas.addEventListener("lostpointercapture", (event) => this.lose(event), { signal });
    canvas.addEventListener("contextmenu", (event) => this.contextClick(event), { signal });
    // A pull's cancel goes to the drawer, where it began.
    addEventListener("pointercancel", (event) => this.lose(event), { signal });
    /** @type {Parameters<typeof listenToWheel>[1]} */
    const wheel = {
      zoom: (factor, at, stepped) => camera.zoomBy(factor, this.onScreen(at), stepped ? ZOOM_EASE_MS : 0),
      pan: (by) => camera.pan(by),
    };
    listenToWheel(canvas, wheel, signal);
  }

  /** @param {Point} inWindow Such as a pointer's event. */
  onScreen({ x, y }) {
    this.#corner = this.#play.scene.canvas.getBoundingClientRect();
    this.#window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return { x: x - this.#corner.x, y: y - this.#corner.y };
  }

  /** @param {Point} onScreen */
  inWindow({ x, y }) {
    return { x: x + this.#corner.x, y: y + this.#corner.y };
  }

  /** @param {Point} onScreen */
  isInWindow(onScreen) {
    return contains(this.#window, this.inWindow(onScreen));
  }

  /**
   * @param {Point} onScreen
   * @param {Kind} kind
   */
  pieceAt(onScreen, kind) {
    const { scene } = this.#play;
    const { camera, table } = scene;
    if (kind === "touch" && table.cut.side * camera.zoom < SMALLEST_TOUCHED_SIDE_PX) return;
    return scene.pieceAt(camera.toTable(onScreen), KINDS[kind].slackPx / camera.zoom);
  }

  /** @param {PointerEvent} event */
  begin(event) {
    const press = new Press(kindOf(event), this.onScreen(event));
    this.#presses.set(event.pointerId, press);
    this.#play.scene.canvas.setPointerCapture(event.pointerId);
    this.#play.scene.camera.stop();
    return press;
  }

  /** @param {PointerEvent} event */
  down(event) {
    const { marks, hand } = this.#play;
    const earlier = [...this.#presses.values()];
    const press = this.begin(event);
    if (earlier.length) {
      // Two fingers pinch, wherever they are. One that is already carrying goes on doing so.
      for (const other of earlier.filter(({ carry }) => !carry)) {
        other.box?.unmark();
        Object.assign(other, { does: "pan", box: undefined });
      }
      if (!earlier.some(({ carry }) => carry)) press.does = "pan";
      return;
    }
    // A Mac may report Ctrl with the left button as the right button.
    const button = event.ctrlKey && event.button === SECOND_BUTTON ? 0 : event.button;
    if (button) press.does = "pan";
    // The middle button and a pen's eraser do nothing else.
    if (button && button !== SECOND_BUTTON) return;
    hand.letGo();
    marks.set({ cursor: undefined });
    press.piece = this.pieceAt(press.at, press.kind);
    press.selects = marks.selecting || event.shiftKey || event.ctrlKey || event.metaKey;
    if (button && press.piece !== undefined) hand.turnInPlace(press.piece, 1);
  }

  /**
   * On a Mac, Ctrl and a click ask for the context menu, and the button's release may then never be reported.
   * @param {MouseEvent} event
   */
  contextClick(event) {
    event.preventDefault();
    for (const [pointerId, press] of event.ctrlKey ? this.#presses : []) {
      if (press.does !== "tap" || press.piece === undefined) continue;
      this.#presses.delete(pointerId);
      this.#tap(press, event.timeStamp);
    }
  }

  /**
   * Takes over a pointer that is pulling a piece out of the drawer.
   * @param {PointerEvent} event
   * @param {number} piece
   */
  pull(event, piece) {
    const { hand, marks } = this.#play;
    if (this.#presses.size || !hand.take([piece])) return;
    marks.set({ chosen: undefined, found: [] });
    const press = this.begin(event);
    const finger = press.kind === "touch";
    const carry = new Carry(this.#play, { pointer: press.at, grip: { x: 0, y: 0 }, finger, by: "drawer" });
    Object.assign(press, { does: "carry", fromDrawer: true, carry });
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { scene, hand } = this.#play;
    const press = this.#presses.get(event.pointerId);
    const at = this.onScreen(event);
    if (!press) return hand.lift || this.hover(at, kindOf(event));
    // A second button makes no "pointerdown", but a move that names it.
    if (event.button === SECOND_BUTTON && event.buttons & SECOND_BUTTON) hand.turn(1);
    if (press.does === "tap") {
      if (!press.hasLeftFor(at)) return;
      this.startDrag(press);
    }
    const from = press.at;
    press.at = at;
    press.carry?.steer(at);
    if (press.does === "box") scene.redraw();
    if (press.does === "pan") this.panOrPinch(press, from, event.timeStamp);
  }

  /**
   * @param {Point} at
   * @param {Kind} kind
   */
  hover(at, kind) {
    const { scene, hand } = this.#play;
    scene.canvas.classList.toggle("over-piece", this.pieceAt(at, kind) !== undefined);
    hand.point(scene.camera.toTable(at));
  }

  /** @param {Press} press */
  startDrag(press) {
    const { scene } = this.#play;
    if (press.selects) {
      const corner = scene.camera.toTable(press.start);
      press.does = "box";
      press.box = { corner, unmark: markBox(scene, () => spanning(corner, scene.camera.toTable(press.at))) };
    } else if (press.piece === undefined) {
      press.does = "pan";
    } else {
      press.carry = pickUp(this.#play, press, "drag");
      press.does = press.carry ? "carry" : "nothing";
    }
  }

  /**
   * @param {Press} press
   * @param {Point} from
   * @param {number} ms
   */
  panOrPinch(press, from, ms) {
    const { camera } = this.#play.scene;
    const { at } = press;
    const other = [...this.#presses.values()].find((each) => each !== press);
    if (other) {
      const middle = { x: (from.x + other.at.x) / 2, y: (from.y + other.at.y) / 2 };
      camera.zoomBy(Math.max(1, distance(at, other.at)) / Math.max(1, distance(from, other.at)), middle);
    }
    camera.pan({ x: (at.x - from.x) / this.#presses.size, y: (at.y - from.y) / this.#presses.size });
    press.leaveTrail(ms, !other);
  }

  /** @param {PointerEvent} event */
  up({ pointerId, timeStamp }) {
    const press = this.end(pointerId);
    if (!press) return;
    if (press.does === "tap") return this.#tap(press, timeStamp);
    this.finishDrag(press);
    const speed = !this.#presses.size && press.flick(timeStamp);
    if (speed) this.#play.scene.camera.coast(speed);
  }

  /**
   * Ends a press whose release will not be heard. A mouse or a pen has done its work up to where it was last seen,
   * but a touch may have been a palm, or a gesture that the browser has taken for itself.
   * @param {PointerEvent} event
   */
  lose({ pointerId }) {
    const press = this.end(pointerId);
    if (press?.kind === "touch") press.carry?.cancel();
    else if (press) this.finishDrag(press);
  }

  /** @param {number} pointerId */
  end(pointerId) {
    const press = this.#presses.get(pointerId);
    this.#presses.delete(pointerId);
    press?.box?.unmark();
    return press;
  }

  /** @param {Press} press */
  finishDrag(press) {
    const { carry, box, at } = press;
    if (box) selectIn(this.#play, spanning(box.corner, this.#play.scene.camera.toTable(at)));
    // A piece that has barely left the drawer was not meant to.
    else if (press.fromDrawer && distance(at, press.start) < LEAST_PULL_PX) carry?.cancel();
    else carry?.putDown();
  }
}
