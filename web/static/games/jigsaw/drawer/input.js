import { announce } from "../../../ui/toast.js";
import { t } from "../strings.js";
import { turnLeft, turnRight } from "../tools/by-key.js";
import { keyOf } from "../tools/shortcuts.js";

/** @import { Play } from "../play.js" */
/** @import { Slots } from "./slots.js" */

const PULL_PX = 8;
/** A browser that scrolls for a pen has taken the gesture over well before this. Others treat it as a mouse. */
const PEN_PULL_PX = 40;

/**
 * Pulls, taps and keys on the pieces of the drawer or of a tray.
 * @param {Play} play
 * @param {Slots} slots
 * @param {AbortSignal} signal
 */
export function listenToSlots(play, slots, signal) {
  const { element } = slots;
  const { pointers, hand, marks, store } = play;
  /** @type {{ id: number, type: string, x: number, y: number, piece: number } | undefined} */
  let press;

  /** @param {PointerEvent} event */
  function down(event) {
    const { piece } = /** @type {HTMLElement} */ (event.target).dataset;
    if (!piece || event.button) return;
    press = { id: event.pointerId, type: event.pointerType, x: event.x, y: event.y, piece: Number(piece) };
    element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (press?.id !== event.pointerId) return;
    const [across, down] = [Math.abs(event.x - press.x), Math.abs(event.y - press.y)];
    const [along, out] = slots.upright ? [down, across] : [across, down];
    // A finger that runs along the list scrolls it, and the browser then cancels the pointer.
    const leaves = out >= Math.max(PULL_PX, along * 0.7) || (press.type === "pen" && along >= PEN_PULL_PX);
    if (press.type === "mouse" ? along + out < PULL_PX : !leaves) return;
    pointers.pull(event, press.piece);
    slots.pulled = hand.lift;
    press = undefined;
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (press?.id !== event.pointerId) return;
    const { piece } = press;
    press = undefined;
    if (hand.lift) return;
    if (piece !== marks.chosen) marks.set({ chosen: piece, selected: [] });
    else if (store.rotation) play.drawer.turn(piece, 1);
    else marks.set({ chosen: undefined });
  }

  /** @param {PointerEvent} event */
  function forget(event) {
    if (press?.id === event.pointerId) press = undefined;
  }

  /**
   * What a key does while the list has the focus, if the list has a use for it.
   * @param {string} key
   */
  function commandFor(key) {
    const { pieces, abreast, upright } = slots;
    const index = pieces.indexOf(marks.chosen ?? -1);
    const [right, down] = upright ? [1, abreast] : [abreast, 1];
    const step = {
      ArrowRight: right,
      ArrowLeft: -right,
      ArrowDown: down,
      ArrowUp: -down,
      Home: -pieces.length,
      End: pieces.length,
    }[key];
    const takes = key === "Enter" || key === "Space";
    const quarters = turnRight.keys?.includes(key) ? 1 : turnLeft.keys?.includes(key) ? -1 : 0;
    if (index < 0) return (step || takes) && (() => slots.choose());
    if (step) return () => slots.choose(index + step);
    if (takes) return () => play.keyboard.takeOut(pieces[index]);
    if (!quarters || !store.rotation) return;
    return () => {
      play.drawer.turn(pieces[index], quarters);
      announce(t(quarters > 0 ? "turnedRight" : "turnedLeft"));
    };
  }

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    const command = !hand.lift && commandFor(keyOf(event));
    if (!command) return;
    event.preventDefault();
    command();
  }

  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", forget, { signal });
  element.addEventListener("keydown", pressKey, { signal });
  // Or the browser would start to scroll when a pulled piece is moved sideways.
  const holdStill = (/** @type {TouchEvent} */ event) => hand.lift && event.cancelable && event.preventDefault();
  element.addEventListener("touchmove", holdStill, { passive: false, signal });
}
