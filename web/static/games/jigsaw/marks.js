import { HINT_COLOUR, markPlace, SELECTION_COLOUR } from "./draw/effects.js";
import { followHint } from "./state/hint.js";

/** @import { Scene } from "./draw/scene.js" */
/** @import { Hint } from "./state/hint.js" */
/** @import { LiveTable } from "./state/live.js" */

export const CURSOR_COLOUR = "#ffffff";

/** The loose groups that are singled out on this screen alone, each by one of its pieces. Fires "change". */
export class Marks extends EventTarget {
  /** @type {number[]} */
  selected = [];
  /** @type {number[]} Shown by "find the loose pieces". */
  found = [];
  /** @type {number | undefined} The one that the keyboard is at. */
  cursor;
  /** @type {number | undefined} Tapped in the drawer, and waiting for a tap on its place. */
  chosen;
  /** @type {Hint | undefined} */
  hint;
  /** Whether the next drag draws a box. */
  selecting = false;
  /** @type {(() => void) | undefined} */
  #unmarkPlace;
  #scene;

  /**
   * @param {Scene} scene
   * @param {LiveTable} live
   * @param {AbortSignal} signal
   */
  constructor(scene, live, signal) {
    super();
    this.#scene = scene;
    let before = live.table;
    const followTable = () => {
      const hint = this.hint && followHint(this.hint, before, live.table);
      before = live.table;
      this.set(hint === this.hint ? {} : { hint });
    };
    live.addEventListener("table", followTable, { signal });
  }

  /** @param {Partial<Pick<Marks, "selected" | "found" | "cursor" | "chosen" | "hint" | "selecting">>} changes */
  set(changes) {
    const scene = this.#scene;
    const { table } = scene;
    Object.assign(this, changes);
    const inPlay = (/** @type {number | undefined} */ piece) =>
      piece === undefined || table.placed[piece] || scene.isFaded(piece) ? [] : [piece];
    const onTable = this.selected.flatMap(inPlay).filter((piece) => !table.tray[piece]);
    this.selected = [...new Set(onTable.map((piece) => table.group[piece]))];
    [this.chosen] = inPlay(this.chosen);
    if ("hint" in changes) {
      this.#unmarkPlace?.();
      this.#unmarkPlace = this.hint && markPlace(scene, this.hint);
    }

    /** @type {Map<number, string>} */
    const halos = new Map();
    const mark = (/** @type {(number | undefined)[]} */ pieces, /** @type {string} */ colour) => {
      for (const piece of pieces.flatMap(inPlay)) for (const member of table.members(piece)) halos.set(member, colour);
    };
    mark([...this.found, this.hint?.piece], HINT_COLOUR);
    mark([...this.selected, this.chosen], SELECTION_COLOUR);
    mark([this.cursor], CURSOR_COLOUR);
    scene.setHalos(halos);
    this.dispatchEvent(new Event("change"));
  }

  clear() {
    this.set({ selected: [], found: [], chosen: undefined, hint: undefined, selecting: false });
  }

  /**
   * What a hand on this piece takes: its group first, and the rest of the selection if it is part of it.
   * @param {number} piece
   */
  takenWith(piece) {
    const group = this.#scene.table.group[piece];
    return this.selected.includes(group) ? [piece, ...this.selected.filter((other) => other !== group)] : [piece];
  }
}
