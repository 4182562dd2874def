import { distance } from "../state/geometry.js";
import { ignoreClick } from "./contacts.js";

/** @import { Play } from "../play.js" */
/** @import { Carry } from "./carry.js" */

/** A mouse that has gone no further than this from where it picked a piece up is still on the spot. */
const SPOT_PX = 6;

/**
 * Lets what a click has picked up follow the mouse, until the next click puts it down. Unless it would fit
 * there, a click on the spot turns it instead, or where it can't be turned, leaves it as it lay. The lid and the
 * tools still work meanwhile.
 * @param {Play} play
 * @param {Carry} carry
 */
export function carryUntilClick({ scene, hand, pointers, store }, carry) {
  const emptied = new AbortController();
  hand.addEventListener("change", () => emptied.abort(), { once: true });
  const spot = carry.pointer;
  let onSpot = true;
  let pressed = false;

  /** @param {PointerEvent} event */
  function move(event) {
    carry.steer(pointers.onScreen(event));
    onSpot &&= distance(carry.pointer, spot) <= SPOT_PX;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    pressed = false;
    move(event);
    if (!carry.isOverTarget() && event.target !== scene.canvas) return leave(event);
    // The middle button still pans.
    if (event.button !== 0 && event.button !== 2) return;
    event.stopPropagation();
    if (event.button === 2) hand.turn(1);
    else pressed = true;
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!pressed) return;
    pressed = false;
    event.stopPropagation();
    ignoreClick();
    carry.place();
    if (!onSpot || store.live.wouldFit(hand.drops())) carry.putDown();
    else if (hand.canTurn()) hand.turn(1);
    else hand.letGo();
  }

  /**
   * Puts it back when the player turns to something else, such as the chat or a dialog.
   * @param {Event} event
   */
  function leave({ target }) {
    // A click on something that takes no focus, as a button in Safari, gives it to the page's root.
    if (target instanceof Element && !target.closest(".jigsaw-play") && !target.contains(scene.canvas)) hand.letGo();
  }

  const options = { capture: true, signal: emptied.signal };
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && move(event), options);
  addEventListener("pointerdown", (event) => event.pointerType === "mouse" && down(event), options);
  addEventListener("pointerup", (event) => event.pointerType === "mouse" && up(event), options);
  addEventListener("focusin", leave, options);
  addEventListener("blur", () => hand.letGo(), { signal: emptied.signal });
}
