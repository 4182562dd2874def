import { element } from "../../core/dom.js";
import { newSurface, release } from "./draw/canvas.js";
import { paintPieces } from "./draw/cardboard.js";
import { contains } from "./state/geometry.js";
import { t } from "./strings.js";

/** @import { Play } from "./play.js" */

const SLOT_PX = 68;
const PULL_PX = 8;
/** Columns beyond each end of the drawer that are painted ahead of a scroll. */
const SPARE_COLUMNS = 2;

/**
 * The loose single pieces at a size for fingers. It is only a view: they all still lie on the table.
 * It scrolls along its longer side, and has elements only for the pieces in sight.
 */
export class Drawer {
  #track = element("div.jigsaw-track");
  #note = element("p");
  element = element(
    "div.jigsaw-drawer",
    { role: "group", "aria-label": t("drawerLabel"), tabindex: 0 },
    this.#track,
    this.#note,
  );
  /** @type {number[]} */
  #pieces = [];
  /** @type {Map<number, { context: CanvasRenderingContext2D, turns?: number }>} */
  #slots = new Map();
  #upright = false;
  #rows = 1;
  #play;

  /**
   * @param {Play} play
   * @param {AbortSignal} signal
   */
  constructor(play, signal) {
    this.#play = play;
    const observer = new ResizeObserver(() => this.update());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    this.element.addEventListener("scroll", () => this.showSlots(), { passive: true });
    this.element.addEventListener("wheel", (event) => this.#upright || this.element.scrollBy(event.deltaY, 0), {
      passive: true,
    });
    play.store.live.addEventListener("pointers", () => this.markSlots(), { signal });
    this.listenForPulls();
  }

  listenForPulls() {
    const { pointers, hand, marks } = this.#play;
    /** @type {{ id: number, x: number, y: number, piece: number } | undefined} */
    let press;
    this.element.addEventListener("pointerdown", (event) => {
      const { piece } = /** @type {HTMLElement} */ (event.target).dataset;
      if (!piece || event.button) return;
      press = { id: event.pointerId, x: event.x, y: event.y, piece: Number(piece) };
      this.element.setPointerCapture(event.pointerId);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (press?.id !== event.pointerId) return;
      const [across, down] = [Math.abs(event.x - press.x), Math.abs(event.y - press.y)];
      const [along, out] = this.#upright ? [down, across] : [across, down];
      // A finger that runs along the drawer scrolls it, and the browser then cancels the pointer.
      if (event.pointerType === "mouse" ? along + out < PULL_PX : out < Math.max(PULL_PX, along * 0.7)) return;
      pointers.pull(event, press.piece);
      press = undefined;
    });
    this.element.addEventListener("pointerup", (event) => {
      if (press?.id !== event.pointerId) return;
      const { piece } = press;
      press = undefined;
      if (hand.lift) return;
      hand.turnInPlace(piece, 1);
      marks.set({ chosen: piece === marks.chosen && !this.#play.store.rotation ? undefined : piece });
    });
    this.element.addEventListener("pointercancel", () => {
      press = undefined;
    });
    // Or the browser would start to scroll when a pulled piece is moved sideways.
    const holdStill = (/** @type {TouchEvent} */ event) => hand.lift && event.cancelable && event.preventDefault();
    this.element.addEventListener("touchmove", holdStill, { passive: false });
  }

  /** Follows the table, the order and its own size. */
  update() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth) return;
    const { scene, order } = this.#play;
    const { table } = scene;
    const singles = order.filter((piece) => table.size[piece] === 1 && !table.placed[piece] && !scene.isFaded(piece));
    // One that has been tried in the frame goes to the back.
    const tried = (/** @type {number} */ piece) => contains(table.cut.frame, table.pose(piece));
    this.#pieces = [...singles.filter((piece) => !tried(piece)), ...singles.filter(tried)];
    this.#upright = clientHeight > clientWidth;
    this.#rows = Math.max(1, Math.floor(Math.min(clientWidth, clientHeight) / SLOT_PX));
    const length = `${Math.ceil(singles.length / this.#rows) * SLOT_PX}px`;
    Object.assign(this.#track.style, { width: this.#upright ? "" : length, height: this.#upright ? length : "" });
    this.#note.textContent = singles.length ? "" : t("drawerEmpty");
    this.showSlots();
  }

  showSlots() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const [from, length] = this.#upright ? [scrollTop, clientHeight] : [scrollLeft, clientWidth];
    const first = Math.max(0, Math.floor(from / SLOT_PX) - SPARE_COLUMNS) * this.#rows;
    const shown = this.#pieces.slice(first, (Math.ceil((from + length) / SLOT_PX) + SPARE_COLUMNS) * this.#rows);
    for (const [piece, { context }] of this.#slots) {
      // The rest of a touch goes to the element that it began on, so a pulled piece keeps its slot.
      if (shown.includes(piece) || this.#play.hand.lift?.pieces.has(piece)) continue;
      context.canvas.remove();
      release(context);
      this.#slots.delete(piece);
    }
    for (const [index, piece] of shown.entries()) {
      const [along, out] = [Math.floor((first + index) / this.#rows), (first + index) % this.#rows];
      const [x, y] = this.#upright ? [out, along] : [along, out];
      this.slot(piece).style.transform = `translate(${x * SLOT_PX}px, ${y * SLOT_PX}px)`;
    }
    this.markSlots();
  }

  /**
   * A piece's canvas, painted as the piece now lies.
   * @param {number} piece
   */
  slot(piece) {
    const { table, picture } = this.#play.scene;
    const px = Math.round(SLOT_PX * devicePixelRatio);
    const slot = this.#slots.get(piece) ?? { context: newSurface(px, px) };
    const { context } = slot;
    if (slot.turns === undefined) {
      context.canvas.dataset.piece = String(piece);
      this.#slots.set(piece, slot);
      this.#track.append(context.canvas);
    }
    if (slot.turns !== table.turns[piece]) {
      slot.turns = table.turns[piece];
      const { halfWidth, halfHeight } = table.cut.size(piece);
      const scale = px / Math.max(table.cut.side * 1.6, 2.2 * halfWidth, 2.2 * halfHeight);
      context.resetTransform();
      context.clearRect(0, 0, px, px);
      context.setTransform(scale, 0, 0, scale, px / 2 - table.x[piece] * scale, px * 0.48 - table.y[piece] * scale);
      paintPieces(context, picture, table, [piece], () => ({}));
    }
    return context.canvas;
  }

  markSlots() {
    const { marks, hand, store } = this.#play;
    for (const [piece, { context }] of this.#slots) {
      const { classList } = context.canvas;
      classList.toggle("taken", Boolean(hand.lift?.pieces.has(piece) || store.live.holderOf(piece)));
      classList.toggle("chosen", marks.chosen === piece);
      classList.toggle("hinted", marks.hint?.piece === piece);
    }
  }

  /**
   * Scrolls to a piece.
   * @param {number} piece
   * @returns {boolean} Whether the drawer has it.
   */
  reveal(piece) {
    const index = this.#pieces.indexOf(piece);
    if (index < 0) return false;
    const middle = (Math.floor(index / this.#rows) + 0.5) * SLOT_PX;
    this.element.scrollTo(middle - this.element.clientWidth / 2, middle - this.element.clientHeight / 2);
    return true;
  }
}
