import { contains } from "../state/geometry.js";

/** A view is fitted to a box if its zoom is within this share of the closest that shows the box. */
const FITTED_WITHIN = 0.05;

/**
 * Notes whether all the pieces are in view, or else the whole frame, before the canvas changes its size.
 * @param {import("../draw/scene.js").Scene} scene
 * @returns {(() => void) | undefined} Brings that into view again, as large as can be if it was so.
 */
export function noteWhatIsSeen({ camera, table }) {
  const box = [table.extent(), table.cut.frame].find(
    ({ left, top, right, bottom }) =>
      contains(camera.box, { x: left, y: top }) && contains(camera.box, { x: right, y: bottom }),
  );
  if (!box) return;
  const wasFitted = camera.zoom > camera.fitting(box).zoom * (1 - FITTED_WITHIN);
  return () => (wasFitted ? camera.goTo(camera.fitting(box)) : camera.reveal(box, 0));
}
