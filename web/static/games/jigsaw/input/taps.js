import { SELECTION_COLOUR } from "../draw/effects.js";
import { toggleSelected } from "../selection.js";
import { distance } from "../state/geometry.js";
import { Carry } from "./carry.js";
import { carryUntilClick } from "./click-carry.js";

/** @import { Play } from "../play.js" */
/** @import { Press } from "./press.js" */

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;
const ZOOM_EASE_MS = 110;

/**
 * Picks up the piece that a press came down on, with the rest of its selection.
 * @param {Play} play
 * @param {Press} press
 * @param {"drag" | "click"} by
 * @returns {Carry | undefined} Nothing if it can't be taken.
 */
export function pickUp(play, { piece, start, kind }, by) {
  const { scene, hand, marks } = play;
  if (piece === undefined) return;
  const groups = marks.takenWith(piece);
  if (!hand.take(groups, groups.length > 1 ? SELECTION_COLOUR : undefined)) return;
  marks.set({ found: [], chosen: undefined, ...(groups.length === 1 && { selected: [] }) });
  const { x, y } = scene.camera.toTable(start);
  const grip = { x: scene.table.x[piece] - x, y: scene.table.y[piece] - y };
  return new Carry(play, { pointer: start, grip, finger: kind === "touch", by });
}

/**
 * What a tap or a click on the table does.
 * @param {Play} play
 * @returns {(press: Press, ms: number) => void}
 */
export function tapsOn(play) {
  let onCloth = { x: 0, y: 0, ms: -Infinity };
  return (press, ms) => {
    const { scene, hand, marks, store } = play;
    const { piece, at } = press;
    const point = scene.camera.toTable(at);
    if (hand.lift) {
      hand.turn(1);
    } else if (press.selects && piece !== undefined) {
      marks.set({ chosen: undefined });
      toggleSelected(play, piece);
    } else if (marks.chosen !== undefined) {
      const { chosen } = marks;
      if (!hand.mayTake(chosen)) return;
      marks.set({ chosen: undefined });
      hand.dropAt(chosen, point);
    } else if (piece !== undefined && press.kind === "mouse") {
      const carry = pickUp(play, press, "click");
      if (carry) carryUntilClick(play, carry);
    } else if (piece !== undefined) {
      // After a near miss a piece covers its own place, so a tap on that place lands on the piece.
      if (store.live.wouldFit([{ piece, ...point, turns: scene.table.turns[piece] }])) hand.dropAt(piece, point);
      else if (hand.mayTake(piece)) hand.turnInPlace(piece, 1);
    } else if (ms - onCloth.ms < DOUBLE_TAP_MS && distance(at, onCloth) < DOUBLE_TAP_PX) {
      scene.camera.zoomBy(2, at, ZOOM_EASE_MS);
    } else {
      onCloth = { ...at, ms };
      // A click that was meant to add a piece, and missed it, must not cost the whole selection.
      if (marks.selecting || !press.selects) marks.clear();
      hand.point(point);
    }
  };
}
