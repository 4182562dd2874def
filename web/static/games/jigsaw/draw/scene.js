import { element } from "../../../core/dom.js";
import { common, distance, enclosing, grown } from "../state/geometry.js";
import { Camera } from "./camera.js";
import { onNewDensity, onNewSize, release } from "./canvas.js";
import { fringe, paintPieces } from "./cardboard.js";
import { floorColour, paintCloth, tableTop } from "./cloth.js";
import { Layer } from "./layer.js";
import { Lift } from "./lift.js";
import { project } from "./tiles.js";

/** @import { Box, Point } from "../state/geometry.js" */
/** @import { Table } from "../state/table.js" */
/** @import { Cloth } from "./cloth.js" */
/** @import { Picture } from "./picture.js" */
/** @typedef {{ cloth: Cloth, ghost: boolean, edgesOnly: boolean }} Look */
/** @typedef {(elapsedMs: number) => boolean | void} Mover Runs before a frame, and returns true to have another. */
/** @typedef {(context: CanvasRenderingContext2D) => boolean | void} Overlay Draws in the table's units, and returns the same. */

/** iOS refuses a larger canvas, and a 4K screen's worth of pixels is as many as is worth drawing. */
const LONGEST_CANVAS_PX = 4096;
const MOST_CANVAS_PX = 3840 * 2160;
/** The time that a frame may spend on painting tiles, while something moves and otherwise. */
const BUSY_PAINT_MS = 4;
const IDLE_PAINT_MS = 12;
const ZOOM_REST_MS = 90;
const LANDING_EASE_MS = 28;
const SLIDE_EASE_MS = 60;
/** When more groups than this move at once, as at Tidy, they are simply shown in their new places. */
const MOST_SLIDES = 8;

/** The table on its canvas. It draws a frame only when something has changed. Fires "rest" after the last. */
export class Scene extends EventTarget {
  canvas = /** @type {HTMLCanvasElement} */ (element("canvas.jigsaw-canvas"));
  /** @type {Set<Mover>} */
  movers = new Set();
  /** @type {Set<Overlay>} */
  overlays = new Set();
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  /** @type {Set<Lift>} */
  #lifts = new Set();
  /** @type {Set<Lift>} Back in the still layer, and drawn until that has been painted. */
  #landed = new Set();
  /** @type {Map<number, string>} */
  #halos = new Map();
  #aloft;
  #still;
  #signal;
  #frame = 0;
  #lastFrameAt = 0;
  #zoomed = { scale: 0, at: 0 };
  #stirred = false;
  /** @type {{ view: string, lifted: Box[] } | undefined} The last frame, for as long as only lifts have moved since. */
  #drawn;

  /**
   * @param {Picture} picture
   * @param {Table} table
   * @param {Look} look
   * @param {AbortSignal} signal
   */
  constructor(picture, table, look, signal) {
    super();
    const { cut } = table;
    this.picture = picture;
    this.table = table;
    this.look = look;
    this.camera = new Camera(cut, () => this.redraw());
    /** The canvas's pixels to one CSS pixel. */
    this.density = 1;
    this.#signal = signal;
    this.#aloft = new Uint8Array(cut.count);
    this.#still = new Layer(tableTop(cut), cut.side, 20, (context, part, scale) => {
      paintCloth(context, part, scale, { cut, picture, ...this.look });
      const pieces = this.table.within(grown(part, fringe(cut.side, scale))).filter((piece) => !this.#aloft[piece]);
      const finishOf = (/** @type {number} */ piece) => ({ faded: this.isFaded(piece), halo: this.#halos.get(piece) });
      paintPieces(context, picture, this.table, pieces, finishOf);
    });

    onNewSize(this.canvas, () => this.resize(), signal);
    onNewDensity(() => this.resize(), signal);
    // A phone may take a sleeping tab's pixels away.
    this.canvas.addEventListener("contextrestored", () => this.resize());
    document.addEventListener("visibilitychange", () => this.resize(), { signal });
    signal.addEventListener("abort", () => {
      cancelAnimationFrame(this.#frame);
      for (const part of [...this.#lifts, ...this.#landed, this.#still, picture]) part.release();
      release(this.#context);
    });
  }

  /** Matches the canvas to its place in the page. The middle of the view and the zoom stay as they are. */
  resize() {
    const { width, height } = this.canvas.getBoundingClientRect();
    if (!width || !height) return;
    const most = Math.min(LONGEST_CANVAS_PX / Math.max(width, height), Math.sqrt(MOST_CANVAS_PX / (width * height)));
    this.density = Math.min(devicePixelRatio, most);
    Object.assign(this.camera, { width, height });
    Object.assign(this.canvas, { width: Math.round(width * this.density), height: Math.round(height * this.density) });
    // Resizing has cleared the canvas, which would show as a black flash.
    this.#drawn = undefined;
    this.draw();
    this.redraw();
  }

  /** Asks for a frame. */
  redraw() {
    this.#stirred = true;
    if (this.#frame || this.#signal.aborted) return;
    this.#lastFrameAt = 0;
    this.#frame = requestAnimationFrame((now) => this.runFrame(now));
    delete this.canvas.dataset.view;
  }

  /** @param {Look} look */
  setLook(look) {
    this.look = look;
    this.#still.invalidate([tableTop(this.table.cut)]);
    this.redraw();
  }

  /**
   * Whether "edges only" has put a piece out of play.
   * @param {number} piece
   */
  isFaded(piece) {
    const { table } = this;
    return this.look.edgesOnly && table.isSingle(piece) && !table.cut.pieces[piece].edge;
  }

  /** @param {Map<number, string>} halos The colour for each piece that has one, which its whole group must share. */
  setHalos(halos) {
    const before = this.#halos;
    this.#halos = halos;
    this.repaint([...before.keys(), ...halos.keys()].filter((piece) => before.get(piece) !== halos.get(piece)));
  }

  /**
   * @param {Iterable<number>} pieces
   * @param {Table} [table]
   */
  repaint(pieces, table = this.table) {
    const boxes = [...pieces].map((piece) => table.box(piece));
    if (!boxes.length) return;
    this.#still.invalidate(boxes);
    this.redraw();
  }

  /**
   * Shows a new state of the table. Groups that have moved slide to their places.
   * @param {Table} table
   */
  show(table) {
    const before = this.table;
    const changed = table.changedSince(before).filter((piece) => !this.#aloft[piece]);
    const moved = changed.filter(
      (piece) =>
        before.group[piece] === piece &&
        !before.tray[piece] &&
        !table.tray[piece] &&
        (distance(before.pose(piece), table.pose(piece)) > 1 || before.turns[piece] !== table.turns[piece]),
    );
    const slides = moved.length > MOST_SLIDES ? [] : moved.map((piece) => this.lift([piece]));
    this.table = table;
    const lying = changed.filter((piece) => !this.#aloft[piece]);
    this.repaint(lying, before);
    this.repaint(lying);
    for (const lift of this.#lifts) if (lift.landing || slides.includes(lift)) this.land(lift, SLIDE_EASE_MS);
  }

  /**
   * Takes groups off the table, and out of any other lift.
   * @param {number[]} groups One piece of each.
   * @param {string} [halo]
   */
  lift(groups, halo) {
    const lift = new Lift(this.picture, this.table, groups, halo);
    for (const other of this.#lifts) if ([...other.pieces].some((piece) => lift.pieces.has(piece))) this.putBack(other);
    for (const piece of lift.pieces) this.#aloft[piece] = 1;
    this.#lifts.add(lift);
    this.repaint(lift.pieces);
    return lift;
  }

  /**
   * Whether a piece is in somebody's hand on this screen.
   * @param {number} piece
   */
  isCarried(piece) {
    return [...this.#lifts].some((lift) => !lift.landing && lift.pieces.has(piece));
  }

  /**
   * The loose piece that is seen at a point: one in somebody's hand, or else one that lies within `slack` of it.
   * @param {Point} point
   * @param {number} slack
   */
  pieceAt(point, slack) {
    for (const lift of this.#lifts) {
      const carried = lift.landing ? undefined : lift.pieceAt(point);
      if (carried !== undefined) return carried;
    }
    return this.table.pieceAt(point, slack, (piece) => !this.isFaded(piece) && !this.isCarried(piece));
  }

  /**
   * Lets a lift glide to where the table has its pieces. If they are in a tray, it just goes.
   * @param {Lift} lift
   * @param {number} [easeMs]
   */
  land(lift, easeMs = LANDING_EASE_MS) {
    if (this.table.tray[lift.groups[0]]) return this.putBack(lift);
    const pose = this.table.pose(lift.groups[0]);
    if (lift.landing && !distance(pose, lift.pose) && pose.turns === lift.pose.turns) return;
    lift.landing = true;
    lift.goTo(pose, easeMs);
    this.redraw();
  }

  /** @param {Lift} lift */
  putBack(lift) {
    if (!this.#lifts.delete(lift)) return;
    for (const piece of lift.pieces) this.#aloft[piece] = 0;
    this.repaint(lift.pieces);
    if (lift.landing && !distance(lift.at, lift.pose)) this.#landed.add(lift);
    else lift.release();
  }

  /** @param {number} now */
  runFrame(now) {
    const { camera } = this;
    const elapsedMs = this.#lastFrameAt ? Math.min(now - this.#lastFrameAt, 100) : 16;
    this.#lastFrameAt = now;
    let moving = camera.advance(elapsedMs);
    for (const mover of this.movers) if (mover(elapsedMs)) moving = true;
    const scale = camera.zoom * this.density;
    for (const lift of this.#lifts) {
      if (lift.advance(elapsedMs, scale)) moving = true;
      else if (lift.landing) this.putBack(lift);
    }
    if (scale !== this.#zoomed.scale) this.#zoomed = { scale, at: now };
    const zooming = now - this.#zoomed.at < ZOOM_REST_MS;
    const painting = this.paintTiles(moving || this.#stirred ? BUSY_PAINT_MS : IDLE_PAINT_MS, zooming);
    for (const lift of this.#landed) {
      if (this.#still.isFresh(camera.box) && this.#landed.delete(lift)) lift.release();
    }
    this.#stirred = false;
    const animating = this.draw();

    const more = moving || zooming || painting || animating;
    this.#frame = more ? requestAnimationFrame((next) => this.runFrame(next)) : 0;
    if (more) return;
    this.canvas.dataset.view = `${camera.x} ${camera.y} ${camera.zoom}`;
    this.dispatchEvent(new Event("rest"));
  }

  /**
   * Paints what the lifts and the still table lack, in turns, for as long as the frame can spare.
   * @param {number} budgetMs
   * @param {boolean} zooming
   * @returns {boolean} Whether there may be more.
   */
  paintTiles(budgetMs, zooming) {
    const { box, zoom } = this.camera;
    const start = performance.now();
    // A piece that has just been lifted would be seen twice, so wiping it off the table may take longer.
    const hasTime = () => performance.now() - start < (this.#still.isFresh(box) ? budgetMs : IDLE_PAINT_MS);
    const waiting = [...this.#lifts, this.#still];
    while (waiting.length && hasTime()) {
      const layer = /** @type {Layer | Lift} */ (waiting.shift());
      const tile = layer.paintNext(box, zoom * this.density, zooming);
      if (!tile) continue;
      // A browser puts painting off until its result is used. This makes it count against the time.
      this.#context.drawImage(tile, 0, 0, 1, 1, 0, 0, 1, 1);
      this.#drawn = undefined;
      waiting.push(layer);
    }
    return waiting.length > 0;
  }

  /**
   * Copies the tiles to the canvas: all that are in view, or only around the lifts if nothing else has changed.
   * @returns {boolean} Whether an overlay wants another frame.
   */
  draw() {
    const context = this.#context;
    const { box, zoom } = this.camera;
    const scale = zoom * this.density;
    const projection = { x: Math.round(-box.left * scale), y: Math.round(-box.top * scale), scale };
    const lifts = [...this.#landed, ...this.#lifts];
    const view = `${projection.x} ${projection.y} ${scale}`;
    const lifted = lifts.map((lift) => lift.covered(scale));
    const changed = this.#drawn?.view === view && !this.overlays.size ? [...this.#drawn.lifted, ...lifted] : undefined;
    this.#drawn = this.overlays.size ? undefined : { view, lifted };
    if (changed?.length === 0) return false;

    const part = changed ? enclosing(changed) : box;
    context.save();
    if (changed) {
      context.beginPath();
      context.rect(...project(part, projection));
      context.clip();
    }
    context.fillStyle = floorColour(this.look.cloth);
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    for (const layer of [this.#still, ...lifts]) layer.draw(context, common(grown(part, 1 / scale), box), projection);
    context.restore();
    let animating = false;
    for (const overlay of this.overlays) {
      context.save();
      context.setTransform(scale, 0, 0, scale, projection.x, projection.y);
      if (overlay(context)) animating = true;
      context.restore();
    }
    return animating;
  }
}
