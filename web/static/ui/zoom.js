const MAX_ZOOM = 6;

/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

/**
 * Fits a surface into its frame, in a picture's proportions, and lets it be pinched, wheeled and
 * panned. The surface is resized rather than scaled, so outlines stay as thin as they were.
 */
export class Zoom {
  level = 1;
  #ratio = 1;
  /** The point of the surface that is in the middle of the frame, in fractions of its size. */
  #centre = { x: 0.5, y: 0.5 };
  #size = { width: 1, height: 1 };
  #frame;
  #surface;
  #onChange;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} surface Positioned absolutely inside the frame.
   * @param {() => void} [onChange] Called when the level changes.
   */
  constructor(frame, surface, onChange) {
    this.#frame = frame;
    this.#surface = surface;
    this.#onChange = onChange;
    new ResizeObserver(() => this.#layOut()).observe(frame);
  }

  /** @param {number} ratio Width over height. */
  setRatio(ratio) {
    if (ratio === this.#ratio) return;
    this.#ratio = ratio;
    this.#layOut();
  }

  /** Shows the whole surface again. */
  reset() {
    this.level = 1;
    this.#layOut();
  }

  /**
   * @param {number} factor
   * @param {Point} [around] The point of the window that stays where it is.
   */
  zoomBy(factor, around) {
    const box = this.#frame.getBoundingClientRect();
    const level = clamp(this.level * factor, 1, MAX_ZOOM);
    const shift = 1 - this.level / level;
    if (around) {
      this.#centre.x += ((around.x - box.x - box.width / 2) / this.#size.width) * shift;
      this.#centre.y += ((around.y - box.y - box.height / 2) / this.#size.height) * shift;
    }
    this.level = level;
    this.#layOut();
    this.#onChange?.();
  }

  /**
   * Moves the surface by so many pixels.
   * @param {number} dx
   * @param {number} dy
   */
  panBy(dx, dy) {
    this.#centre.x -= dx / this.#size.width;
    this.#centre.y -= dy / this.#size.height;
    this.#layOut();
  }

  /**
   * Pans as little as brings a point well into view.
   * @param {Point} point In fractions of the surface's size.
   */
  reveal({ x, y }) {
    const reachX = (0.4 * this.#frame.clientWidth) / this.#size.width;
    const reachY = (0.4 * this.#frame.clientHeight) / this.#size.height;
    this.#centre = {
      x: clamp(this.#centre.x, x - reachX, x + reachX),
      y: clamp(this.#centre.y, y - reachY, y + reachY),
    };
    this.#layOut();
  }

  /**
   * Follows fingers and the wheel. One finger on a piece is left to the piece.
   * @param {AbortSignal} signal
   * @param {() => boolean} [pieceDeclines] Whether that finger should pan after all.
   */
  listen(signal, pieceDeclines) {
    /** @type {Map<number, Point & { pans: boolean }>} */
    const fingers = new Map();
    /** @param {PointerEvent} event */
    const press = (event) => {
      if (event.isPrimary) fingers.clear();
      if (event.button !== 0) return;
      const pans = !(/** @type {Element} */ (event.target).closest("[data-piece]"));
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, pans });
    };
    /** @param {PointerEvent} event */
    const move = (event) => {
      const finger = fingers.get(event.pointerId);
      if (!finger) return;
      const other = [...fingers.values()].find((each) => each !== finger);
      const [x, y] = [event.clientX, event.clientY];
      if (other) {
        const spread = Math.hypot(x - other.x, y - other.y) / (Math.hypot(finger.x - other.x, finger.y - other.y) || 1);
        this.zoomBy(spread, { x: (finger.x + other.x) / 2, y: (finger.y + other.y) / 2 });
      }
      if (other || finger.pans || pieceDeclines?.()) {
        this.panBy((x - finger.x) / fingers.size, (y - finger.y) / fingers.size);
      }
      Object.assign(finger, { x, y });
    };
    /** @param {WheelEvent} event */
    const wheel = (event) => {
      event.preventDefault();
      // A pinch on a trackpad arrives as small steps of the wheel with Ctrl down.
      const step = clamp(event.deltaY * (event.ctrlKey ? 0.01 : 0.002), -0.3, 0.3);
      this.zoomBy(Math.exp(-step), { x: event.clientX, y: event.clientY });
    };
    this.#frame.addEventListener("pointerdown", press, { signal });
    this.#frame.addEventListener("wheel", wheel, { signal, passive: false });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", (event) => fingers.delete(event.pointerId), { signal });
    addEventListener("pointercancel", (event) => fingers.delete(event.pointerId), { signal });
  }

  #layOut() {
    const { clientWidth, clientHeight } = this.#frame;
    if (!clientWidth || !clientHeight) return;
    // Room for the board's wooden rim.
    const [roomX, roomY] = [clientWidth - 16, clientHeight - 16];
    const width = Math.min(roomX, roomY * this.#ratio) * this.level;
    const height = width / this.#ratio;
    const [halfX, halfY] = [Math.min(0.5, roomX / 2 / width), Math.min(0.5, roomY / 2 / height)];
    this.#centre = { x: clamp(this.#centre.x, halfX, 1 - halfX), y: clamp(this.#centre.y, halfY, 1 - halfY) };
    this.#size = { width, height };
    Object.assign(this.#surface.style, {
      width: `${width}px`,
      height: `${height}px`,
      left: `${clientWidth / 2 - this.#centre.x * width}px`,
      top: `${clientHeight / 2 - this.#centre.y * height}px`,
    });
  }
}
