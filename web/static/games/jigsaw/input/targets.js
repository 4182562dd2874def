/** @import { Point } from "../state/geometry.js" */
/**
 * Something other than the table on which carried pieces can be put down, such as a tray.
 * @typedef {object} DropTarget
 * @property {(point: Point, groups: number[]) => boolean} over Whether it would take these groups at this point of
 *   the window. It is asked at every move, and may light up.
 * @property {() => void} leave They have moved off it, or are no longer carried.
 * @property {(point: Point, groups: number[]) => void} take They were put down on it. The hand then lets go, so
 *   they go to wherever the table has them.
 */

/** The places other than the table that take pieces from a pointer, and which of them the pieces are over. */
export class DropTargets {
  /** @type {DropTarget | undefined} */
  current;
  /** @type {DropTarget[]} */
  #all = [];

  /** @param {DropTarget} target */
  add(target) {
    this.#all.push(target);
  }

  /**
   * @param {Point} point In the window.
   * @param {number[]} groups One piece of each.
   */
  moveTo(point, groups) {
    const target = this.#all.find((each) => each.over(point, groups));
    if (target !== this.current) this.leave();
    this.current = target;
  }

  leave() {
    this.current?.leave();
    this.current = undefined;
  }
}
