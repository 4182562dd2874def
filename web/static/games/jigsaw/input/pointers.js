import { selectIn, toggleSelected } from "../aids.js";
import { markBox, SELECTION_COLOUR } from "../draw/effects.js";
import { distance, spanning } from "../state/geometry.js";
import { Carry } from "./carry.js";
import { DropTargets } from "./targets.js";
import { listenToWheel } from "./wheel.js";

/** @import { Play } from "../play.js" */
/** @import { Point } from "../state/geometry.js" */
/**
 * A finger, a pen or a mouse's button that is down.
 * @typedef {object} Press
 * @property {Point} start On screen, as is `at`.
 * @property {Point} at
 * @property {boolean} finger
 * @property {boolean} moved Whether it is now more than a tap.
 * @property {boolean} [selects]
 * @property {number} [piece] What it came down on.
 * @property {Carry} [carry]
 * @property {boolean} [fromDrawer]
 * @property {{ corner: Point, unmark: () => void }} [box]
 * @property {(Point & { ms: number })[]} trail Its latest places, for the speed of a flick.
 */

const TAP_PX = { finger: 8, mouse: 3 };
const SLACK_PX = { finger: 12, mouse: 3 };
/** From further out than this a finger can't aim at a piece, and there is no bare cloth to pan by. */
const SMALLEST_TOUCHED_SIDE_PX = 11;
const DOUBLE_TAP_MS = 350;
const FLICK_MS = 90;
const ZOOM_EASE_MS = 55;

/** The mouse and fingers on the table. */
export class Pointers {
  targets = new DropTargets();
  /** @type {Map<number, Press>} */
  #presses = new Map();
  #lastTap = { x: 0, y: 0, ms: -Infinity };
  /** The canvas's top left corner in the window, as of the last event. */
  #corner = { x: 0, y: 0 };
  #play;

  /**
   * @param {Play} play
   * @param {AbortSignal} signal
   */
  constructor(play, signal) {
    this.#play = play;
    const { canvas, camera } = play.scene;
    canvas.addEventListener("pointerdown", (event) => this.down(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.up(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.up(event), { signal });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    // A second button makes no pointerdown.
    canvas.addEventListener("mousedown", (event) => event.button === 2 && play.hand.turn(1), { signal });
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
    return { x: x - this.#corner.x, y: y - this.#corner.y };
  }

  /** @param {Point} onScreen */
  inWindow({ x, y }) {
    return { x: x + this.#corner.x, y: y + this.#corner.y };
  }

  /**
   * @param {Point} onScreen
   * @param {boolean} finger
   */
  pieceAt(onScreen, finger) {
    const { scene } = this.#play;
    const { camera, table } = scene;
    if (finger && table.cut.side * camera.zoom < SMALLEST_TOUCHED_SIDE_PX) return;
    const slack = SLACK_PX[finger ? "finger" : "mouse"] / camera.zoom;
    return table.pieceAt(camera.toTable(onScreen), slack, (piece) => !scene.isFaded(piece));
  }

  /**
   * @param {PointerEvent} event
   * @returns {Press}
   */
  begin(event) {
    const at = this.onScreen(event);
    const press = { start: at, at, finger: event.pointerType === "touch", moved: false, trail: [] };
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
        Object.assign(other, { piece: undefined, selects: false, box: undefined, moved: true });
      }
      press.moved = !earlier.some(({ carry }) => carry);
      return;
    }
    hand.letGo();
    marks.set({ cursor: undefined });
    const piece = this.pieceAt(press.at, press.finger);
    if (event.button === 2 && piece !== undefined) hand.turnInPlace(piece, 1);
    if (event.button === 0) Object.assign(press, { piece, selects: marks.selecting || event.shiftKey });
    else press.moved = true;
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
    const carry = new Carry(this.#play, {
      pointer: press.at,
      grip: { x: 0, y: 0 },
      finger: press.finger,
      fromDrawer: true,
    });
    Object.assign(press, { moved: true, fromDrawer: true, carry });
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { scene, hand } = this.#play;
    const { camera } = scene;
    const press = this.#presses.get(event.pointerId);
    const at = this.onScreen(event);
    if (!press) {
      scene.canvas.classList.toggle("over-piece", this.pieceAt(at, false) !== undefined);
      return hand.point(camera.toTable(at));
    }
    if (!press.moved) {
      if (distance(at, press.start) < TAP_PX[press.finger ? "finger" : "mouse"]) return;
      this.startDrag(press);
    }
    const from = press.at;
    press.at = at;
    if (press.carry) press.carry.pointer = at;
    if (press.carry || press.box) return scene.redraw();

    const other = [...this.#presses.values()].find((each) => each !== press);
    if (other) {
      const middle = { x: (from.x + other.at.x) / 2, y: (from.y + other.at.y) / 2 };
      camera.zoomBy(Math.max(1, distance(at, other.at)) / Math.max(1, distance(from, other.at)), middle);
    }
    camera.pan({ x: (at.x - from.x) / this.#presses.size, y: (at.y - from.y) / this.#presses.size });
    const recent = other ? [] : press.trail.filter(({ ms }) => event.timeStamp - ms < FLICK_MS);
    press.trail = [...recent, { ...at, ms: event.timeStamp }];
  }

  /** @param {Press} press */
  startDrag(press) {
    const { scene, hand, marks } = this.#play;
    const { piece, finger } = press;
    const corner = scene.camera.toTable(press.start);
    press.moved = true;
    if (press.selects) {
      press.box = { corner, unmark: markBox(scene, () => spanning(corner, scene.camera.toTable(press.at))) };
    } else if (piece !== undefined) {
      const groups = marks.takenWith(piece);
      if (!hand.take(groups, groups.length > 1 ? SELECTION_COLOUR : undefined)) return;
      marks.set({ found: [], chosen: undefined, ...(groups.length === 1 && { selected: [] }) });
      const grip = { x: scene.table.x[piece] - corner.x, y: scene.table.y[piece] - corner.y };
      press.carry = new Carry(this.#play, { pointer: press.at, grip, finger });
    }
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { scene, hand } = this.#play;
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    const { carry, box, trail } = press;
    const cancelled = event.type === "pointercancel";
    box?.unmark();
    if (carry) {
      // A piece that has barely left the drawer was not meant to.
      const stayed = press.fromDrawer && distance(press.at, press.start) < 2 * TAP_PX.finger;
      if (cancelled || stayed) hand.letGo();
      else carry.putDown();
    } else if (cancelled) {
      // The browser has taken the gesture for itself.
    } else if (box) {
      selectIn(this.#play, spanning(box.corner, scene.camera.toTable(press.at)));
    } else if (!press.moved) {
      this.tap(press, event.timeStamp);
    } else if (
      press.finger &&
      !this.#presses.size &&
      trail.length > 2 &&
      event.timeStamp - trail[0].ms < 2 * FLICK_MS
    ) {
      const ms = Math.max(16, event.timeStamp - trail[0].ms);
      scene.camera.coast({ x: (press.at.x - trail[0].x) / ms, y: (press.at.y - trail[0].y) / ms });
    }
  }

  /**
   * @param {Press} press
   * @param {number} ms
   */
  tap({ piece, selects, at }, ms) {
    const { scene, hand, marks } = this.#play;
    const twice = ms - this.#lastTap.ms < DOUBLE_TAP_MS && distance(at, this.#lastTap) < 30;
    if (hand.lift) {
      hand.turn(1);
    } else if (marks.chosen !== undefined && this.pieceAt(at, false) === undefined) {
      if (!hand.take([marks.chosen])) return;
      marks.set({ chosen: undefined });
      hand.moveTo(scene.camera.toTable(at));
      hand.drop();
    } else if (piece !== undefined) {
      marks.set({ chosen: undefined });
      if (selects) toggleSelected(this.#play, piece);
      else hand.turnInPlace(piece, 1);
    } else if (twice) {
      scene.camera.zoomBy(2, at, 2 * ZOOM_EASE_MS);
    } else {
      this.#lastTap = { ...at, ms };
      marks.clear();
      hand.point(scene.camera.toTable(at));
    }
  }
}
