import { around, enclosing } from "./state/geometry.js";

/** @import { Scene } from "./draw/scene.js" */
/** @import { Point } from "./state/geometry.js" */
/** @import { LiveTable } from "./state/live.js" */

const LOOK_EVERY_MS = 1500;
const REMEMBER_MS = 12_000;
const EASE_MS = 600;
/** If the frame can be shown with pieces this large, it always is. Otherwise the view closes in on the work. */
const LEGIBLE_SIDE_PX = 28;
const SIDES_AROUND_WORK = 7;

/**
 * Steers a camera that nobody controls: to where people have lately been working, and when they stop, back to
 * the whole table.
 * @param {Scene} scene
 * @param {LiveTable} live
 * @param {AbortSignal} signal
 */
export function followTheWork({ camera }, live, signal) {
  const { frame, side } = live.table.cut;
  /** @type {(Point & { at: number })[]} */
  let work = [];
  let before = live.table;
  let timer = 0;

  const look = () => {
    work = work.filter(({ at }) => performance.now() - at < REMEMBER_MS);
    const framed = camera.fitting(frame).zoom * side >= LEGIBLE_SIDE_PX;
    const spots = work.map((point) => around(point, framed ? side : side * SIDES_AROUND_WORK));
    const wanted = work.length ? enclosing(framed ? [frame, ...spots] : spots) : live.table.extent();
    camera.goTo(camera.fitting(wanted), EASE_MS);
    timer = work.length ? setTimeout(look, LOOK_EVERY_MS) : 0;
  };
  /** @param {Point[]} points */
  const notice = (points) => {
    work.push(...points.map(({ x, y }) => ({ x, y, at: performance.now() })));
    if (points.length && !timer) look();
  };
  const noticeDrops = () => {
    const { table } = live;
    notice(table.changedSince(before).map((piece) => table.pose(piece)));
    before = table;
  };
  live.addEventListener("table", noticeDrops, { signal });
  live.addEventListener("pointers", () => notice(live.pointers.filter(({ pieces }) => pieces.length)), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  camera.goTo(camera.fitting(live.table.extent()));
}
