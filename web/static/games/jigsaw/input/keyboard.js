import { announce, toast } from "../../../ui/toast.js";
import { describePiece, describePlace, directions, keyStep } from "../describe.js";
import { CURSOR_COLOUR } from "../marks.js";
import { toggleSelected } from "../selection.js";
import { around, centreOf, distance } from "../state/geometry.js";
import { t } from "../strings.js";

/** @import { Lift } from "../draw/lift.js" */
/** @import { Play } from "../play.js" */
/** @import { Point } from "../state/geometry.js" */

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const STEPS_IN_STRIDE = 5;
const EASE_MS = 45;
const PAN_PX = 120;
/** A run of presses is spoken of once, at its end. */
const SPEAK_AFTER_MS = 250;

/** The whole game by keyboard: a cursor that goes from piece to piece, and the hand as keys move it. */
export class Keyboard {
  /** @type {Lift | undefined} What the hand holds, if a key picked it up. */
  #lift;
  #speaking = 0;
  #play;

  /**
   * @param {Play} play
   * @param {AbortSignal} signal
   */
  constructor(play, signal) {
    this.#play = play;
    // What was still to be said of one piece would talk over what is said of the next.
    play.hand.addEventListener("change", () => clearTimeout(this.#speaking), { signal });
    play.scene.canvas.addEventListener("blur", () => this.holds() && this.cancel(), { signal });
  }

  holds() {
    return Boolean(this.#lift) && this.#lift === this.#play.hand.lift;
  }

  /** @param {number} piece */
  isLoose(piece) {
    const { scene } = this.#play;
    return !scene.table.placed[piece] && !scene.table.tray[piece] && !scene.isFaded(piece);
  }

  /** The piece that the cursor is at, if that can still be taken. */
  cursor() {
    const { cursor } = this.#play.marks;
    return cursor !== undefined && this.isLoose(cursor) ? cursor : undefined;
  }

  /** A piece of each group that the cursor can go to. */
  offered() {
    const { order, scene } = this.#play;
    return order.filter((piece) => scene.table.group[piece] === piece && this.isLoose(piece));
  }

  /** @param {number | undefined} piece */
  point(piece) {
    if (piece === undefined) return announce(t("noPiece"));
    const { scene, hand, marks, store, colours } = this.#play;
    const holder = store.live.holderOf(piece);
    const note = holder ? ` ${t("heldBy", { name: store.name(holder) })}` : "";
    marks.set({ cursor: piece });
    scene.camera.reveal(scene.table.box(piece));
    hand.point(scene.table.pose(piece));
    announce(describePiece(scene.table, colours, piece) + note);
  }

  /** @param {1 | -1} way */
  pointAtNext(way) {
    const { scene, hand, marks, order } = this.#play;
    if (hand.lift) return;
    const pieces = this.offered();
    const rank = (/** @type {number} */ piece) => order.indexOf(piece) * way;
    const from = marks.cursor === undefined ? -Infinity : rank(scene.table.group[marks.cursor]);
    if (way < 0) pieces.reverse();
    this.point(pieces.find((piece) => rank(piece) > from) ?? pieces[0]);
  }

  /** @param {Point} way */
  pointTowards(way) {
    const { table, camera } = this.#play.scene;
    const piece = this.cursor();
    const from = piece === undefined ? camera : table.pose(piece);
    let best = { piece, cost: Infinity };
    for (const other of this.offered()) {
      const to = table.pose(other);
      const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
      const aside = Math.abs((to.x - from.x) * way.y - (to.y - from.y) * way.x);
      const cost = piece === undefined ? distance(from, to) : ahead > 0 ? ahead + 2.5 * aside : Infinity;
      if (cost < best.cost) best = { piece: other, cost };
    }
    this.point(best.piece);
  }

  speakOfHeld() {
    clearTimeout(this.#speaking);
    const { scene, hand, marks, store } = this.#play;
    const { lift } = hand;
    if (!lift) return;
    const { cut } = scene.table;
    const [piece] = lift.groups;
    const fits = store.live.wouldFit(hand.drops());
    const hinted = marks.hint?.piece === piece && directions(cut, lift.pose, marks.hint);
    announce(fits ? t("fitsHere") : hinted || describePlace(cut, lift.pose));
  }

  /** @param {Point} to */
  carryTo(to) {
    const { scene, hand } = this.#play;
    if (!hand.lift) return;
    hand.moveTo(to, EASE_MS);
    scene.camera.reveal(around(hand.lift.pose, scene.table.cut.side), EASE_MS * 2);
    clearTimeout(this.#speaking);
    this.#speaking = setTimeout(() => this.speakOfHeld(), SPEAK_AFTER_MS);
  }

  carryToMiddle() {
    this.carryTo(centreOf(this.#play.scene.table.cut.frame));
  }

  /**
   * Moves what is held, or else the cursor.
   * @param {Point} way In steps.
   */
  step(way) {
    const { scene, hand } = this.#play;
    if (!hand.lift) return this.pointTowards(way);
    const [{ x, y }, length] = [hand.lift.pose, keyStep(scene.table.cut)];
    this.carryTo({ x: x + way.x * length, y: y + way.y * length });
  }

  /**
   * Moves what is held by several steps, or else the view.
   * @param {Point} way
   */
  stride({ x, y }) {
    const { scene, hand } = this.#play;
    if (hand.lift) this.step({ x: x * STEPS_IN_STRIDE, y: y * STEPS_IN_STRIDE });
    else scene.camera.pan({ x: -x * PAN_PX, y: -y * PAN_PX }, EASE_MS * 2);
  }

  takeOrDrop() {
    const { scene, hand, marks } = this.#play;
    const piece = this.cursor();
    if (hand.lift) {
      const [held] = hand.lift.groups;
      const before = scene.table;
      hand.drop();
      const { table } = scene;
      if (!table.hasFitted(held, before)) announce(`${t("putDown")} ${describePlace(table.cut, table.pose(held))}`);
    } else if (piece === undefined) {
      this.pointAtNext(1);
    } else {
      this.take(marks.takenWith(piece), scene.table.pose(piece));
    }
  }

  /**
   * Takes a piece out of the drawer or a tray, to the middle of the view.
   * @param {number} piece
   */
  takeOut(piece) {
    const { scene, marks } = this.#play;
    scene.canvas.focus({ preventScroll: true });
    marks.set({ chosen: undefined, cursor: piece });
    this.take([piece], scene.camera.toTable(centreOf(scene.camera.room()[0])));
    this.speakOfHeld();
  }

  /**
   * @param {number[]} groups
   * @param {Point} point Where to hold them.
   */
  take(groups, point) {
    const { hand } = this.#play;
    if (!hand.take(groups, CURSOR_COLOUR)) return;
    hand.moveTo(point);
    this.#lift = hand.lift;
    announce(t("taken"));
  }

  /** @param {1 | -1} quarters Clockwise. */
  turn(quarters) {
    const { scene, hand } = this.#play;
    const piece = hand.lift?.groups[0] ?? this.cursor();
    if (piece === undefined) return announce(t("chooseFirst"));
    if (hand.lift && hand.lift.groups.length > 1) return toast(t("turnOne"));
    const turns = () => hand.lift?.pose.turns ?? scene.table.turns[piece];
    const before = turns();
    if (hand.lift) hand.turn(quarters);
    else hand.turnInPlace(piece, quarters);
    if (turns() === before) return;
    announce(t(quarters > 0 ? "turnedRight" : "turnedLeft"));
    this.speakOfHeld();
  }

  select() {
    const piece = this.cursor();
    if (piece === undefined) announce(t("chooseFirst"));
    else if (!this.#play.hand.lift) toggleSelected(this.#play, piece);
  }

  cancel() {
    const { hand, marks } = this.#play;
    if (!hand.lift) return marks.clear();
    hand.letGo();
    announce(t("putBack"));
  }
}
