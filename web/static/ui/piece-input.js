// Picking pieces up and putting them down, in three ways: drag; tap the piece, then its place;
// or Enter, the arrow keys and Enter again. A piece is any element with `data-piece="ID"`, and
// should be a <button> somewhere, so that the keyboard reaches it. A scrolling tray has `data-tray`.

import { element, h, isTyping, render } from "../core/dom.js";
import { isStrayTap } from "../core/taps.js";
import { clamp } from "./zoom.js";

/** @import { Point } from "./zoom.js" */
/**
 * What a game does with the input. Points are in the window's pixels: `centre` is the piece's, which
 * floats above a finger that would hide it, and `pointer` is the finger's or the mouse's own.
 * @typedef {object} Game
 * @property {HTMLElement} surface Where a tap puts the picked piece down.
 * @property {(id: string) => { url: string, width: number, height: number, rotation?: number }} look How to draw a dragged piece.
 * @property {(id: string, by: "drag" | "tap" | "key") => boolean} take The piece is picked up, unless this returns false.
 * @property {() => boolean} [zoomed] While true, a finger drags only the picked piece on the surface, and pans from any other.
 * @property {(id: string, centre: Point, pointer: Point) => void} [drag]
 * @property {(id: string, centre: Point, pointer: Point) => void} drop A drag ended, anywhere, or the surface was tapped.
 * @property {(id: string, pointer?: Point) => boolean} [tapAgain] The picked piece was tapped, with `pointer` if on the surface. True uses the tap up.
 * @property {(id: string, direction: Point, far: boolean) => void} step An arrow key; `far` with Shift.
 * @property {(id: string) => void} place Enter or Space on the picked piece.
 * @property {() => void} changed `pickedId` or `dragging` is different.
 */
/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Element} target
 * @property {HTMLElement | null} piece
 * @property {Point} start
 * @property {Point} last
 * @property {Point} offset From the pointer to the dragged piece's centre.
 * @property {number} lift How far above a finger a small piece floats.
 * @property {"tap" | "drag" | "scroll" | "pan"} kind What it has turned out to be, so far.
 */

// An unsteady hand moves this far in a tap.
const TAP_SLOP = { touch: 10, mouse: 4 };
// In a tray, or for a piece that floats above the finger when dragged, a move this short still counts as a tap.
const WIDE_SLOP = 20;
const FINGERTIP = 72;
// Near the foot of the window a floating piece sinks towards the finger, or it could never reach the bottom.
const FOOT = 24;

/** @type {Record<string, Point>} */
const arrows = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class PieceInput {
  /** @type {string | undefined} It stays picked after a drop, to be turned or moved again, until `release()`. */
  pickedId;
  /** Just picked by a tap or a key: the next tap on the surface places it, even on top of another piece. */
  #aiming = false;
  /** @type {Press | undefined} */
  #press;
  #ghost = element("div.ghost", { "aria-hidden": true });
  #root;
  #game;

  /**
   * @param {HTMLElement} root Contains the pieces and the surface.
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(root, game, signal) {
    this.#root = root;
    this.#game = game;
    // On the window, because a piece's element may be replaced in the middle of its drag.
    addEventListener("pointerdown", (event) => this.#down(event), { signal });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#up(event), { signal });
    addEventListener("pointercancel", (event) => event.pointerId === this.#press?.pointerId && this.#endPress(), {
      signal,
    });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    root.addEventListener("click", (event) => this.#click(event), { signal });
    // A long press would offer to save the piece's image.
    root.addEventListener("contextmenu", (event) => this.#press?.piece && event.preventDefault(), { signal });
    signal.addEventListener("abort", () => this.#ghost.remove());
  }

  get dragging() {
    return this.#press?.kind === "drag";
  }

  /** Whether a finger that came down on a piece has turned out to be panning the surface. */
  get panning() {
    return this.#press?.kind === "pan";
  }

  /** Lets go of the picked piece, even in the middle of a drag. */
  release() {
    if (!this.pickedId) return;
    this.pickedId = undefined;
    this.#aiming = false;
    if (this.dragging) this.#endPress();
    else this.#game.changed();
  }

  /** Draws the dragged piece again, after its look has changed. */
  redraw() {
    if (!this.pickedId || this.#press?.kind !== "drag") return;
    const { url, width, height, rotation = 0 } = this.#game.look(this.pickedId);
    const { x, y } = centreOf(this.#press);
    Object.assign(this.#ghost.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    this.#ghost.style.setProperty("--angle", `${rotation}deg`);
    render(this.#ghost, h("img", { src: url, alt: "" }));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const target = /** @type {Element} */ (event.target);
    if (!event.isPrimary) {
      // A second finger on the surface begins a pinch. Elsewhere it is a hand resting on the glass.
      if (this.#game.surface.contains(target)) this.#endPress();
      return;
    }
    this.#endPress();
    if (event.button !== 0 || !this.#root.contains(target)) return;
    const start = { x: event.clientX, y: event.clientY };
    const piece = /** @type {HTMLElement | null} */ (target.closest("[data-piece]"));
    this.#press = {
      pointerId: event.pointerId,
      target,
      piece,
      start,
      last: start,
      offset: { x: 0, y: 0 },
      lift: event.pointerType === "mouse" ? 0 : this.#liftOf(piece?.dataset.piece),
      kind: "tap",
    };
  }

  /** @param {string | undefined} id */
  #liftOf(id) {
    if (!id) return 0;
    const { width, height, rotation = 0 } = this.#game.look(id);
    return Math.min(width, height) < FINGERTIP ? ((rotation % 180 ? width : height) + FINGERTIP) / 2 : 0;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (event.pointerId !== press?.pointerId) return;
    const { last, start } = press;
    press.last = { x: event.clientX, y: event.clientY };
    const touch = event.pointerType !== "mouse";
    const [dx, dy] = [press.last.x - start.x, press.last.y - start.y];
    const tray = press.piece?.closest("[data-tray]");
    if (press.kind === "tap") {
      if (Math.hypot(dx, dy) < (tray || press.lift ? WIDE_SLOP : TAP_SLOP[touch ? "touch" : "mouse"])) return;
      if (touch && tray && scrollsAlong(tray, dx, dy)) press.kind = "scroll";
      else if (touch && !tray && this.#game.zoomed?.() && press.piece?.dataset.piece !== this.pickedId)
        press.kind = "pan";
      else this.#beginDrag(press);
    }
    if (press.kind === "scroll") tray?.scrollBy(last.x - press.last.x, last.y - press.last.y);
    if (this.dragging && this.pickedId) {
      this.#game.drag?.(this.pickedId, centreOf(press), press.last);
      this.redraw();
    }
  }

  /** @param {Press} press */
  #beginDrag(press) {
    const id = press.piece?.dataset.piece;
    const box = press.piece?.getBoundingClientRect();
    if (!id || !box || !this.#take(id, "drag")) return this.#endPress();
    if (!press.lift && this.#game.surface.contains(press.target)) {
      press.offset = { x: box.x + box.width / 2 - press.start.x, y: box.y + box.height / 2 - press.start.y };
    }
    press.kind = "drag";
    document.body.append(this.#ghost);
    this.#game.changed();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (event.pointerId !== press?.pointerId) return;
    const id = press.piece?.dataset.piece;
    const tapped = press.kind === "tap" || (press.kind === "drag" && this.#stayedInTray(press));
    if (tapped && isStrayTap()) return this.#endPress();
    const onSurface = this.#game.surface.contains(press.target);
    // After a near miss, the right place is under the picked piece itself.
    const placing = tapped && onSurface && (this.#aiming || !id || id === this.pickedId);
    if (
      press.kind === "tap" &&
      id &&
      id === this.pickedId &&
      this.#game.tapAgain?.(id, onSurface ? press.last : undefined)
    ) {
      this.#aiming ||= !onSurface;
    } else if (this.pickedId && (tapped ? placing : press.kind === "drag")) {
      this.#aiming = false;
      this.#game.drop(this.pickedId, tapped ? press.last : centreOf(press), press.last);
    } else if (tapped && id) {
      this.#take(id, "tap");
    }
    this.#endPress();
  }

  /**
   * Whether a drag ended in the tray where it began, with the piece short of the surface.
   * @param {Press} press
   */
  #stayedInTray(press) {
    const tray = press.piece?.closest("[data-tray]");
    return Boolean(tray && isOver(tray, press.last) && !isOver(this.#game.surface, centreOf(press)));
  }

  #endPress() {
    const { dragging } = this;
    this.#press = undefined;
    this.#ghost.remove();
    if (dragging) this.#game.changed();
  }

  /**
   * @param {string} id
   * @param {"drag" | "tap" | "key"} by
   */
  #take(id, by) {
    if (!this.#game.take(id, by)) return false;
    this.pickedId = id;
    this.#aiming = by !== "drag";
    this.#game.changed();
    return true;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    // A click that no pointer made comes from Enter, Space or a screen reader.
    if (event.detail !== 0) return;
    const id = /** @type {Element} */ (event.target).closest("[data-piece]")?.getAttribute("data-piece");
    if (id && id === this.pickedId) this.#game.place(id);
    else if (id) this.#take(id, "key");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.pickedId || isTyping(event)) return;
    const onControl = /** @type {Element} */ (event.target).closest("button, a");
    if (event.key === "Escape") this.release();
    else if (event.key in arrows) this.#game.step(this.pickedId, arrows[event.key], event.shiftKey);
    else if ((event.key === "Enter" || event.key === " ") && !onControl) this.#game.place(this.pickedId);
    else return;
    event.preventDefault();
  }
}

/** @param {Press} press */
function centreOf({ last, offset, lift }) {
  return { x: last.x + offset.x, y: last.y + offset.y - clamp(innerHeight - FOOT - last.y, 0, lift) };
}

/**
 * @param {Element} area
 * @param {Point} point
 */
function isOver(area, { x, y }) {
  const { left, right, top, bottom } = area.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * Whether a swipe runs along a tray that has more to show. Pieces take every touch, or the browser
 * would cancel a slanting drag, so the tray is scrolled from here.
 * @param {Element} tray
 * @param {number} dx
 * @param {number} dy
 */
function scrollsAlong(tray, dx, dy) {
  if (tray.scrollWidth > tray.clientWidth + 1) return Math.abs(dx) > 2 * Math.abs(dy);
  return tray.scrollHeight > tray.clientHeight + 1 && Math.abs(dy) > 2 * Math.abs(dx);
}
