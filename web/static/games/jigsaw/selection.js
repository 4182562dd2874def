// Selecting several groups, by a box or one by one.

import { announce, toast } from "../../ui/toast.js";
import { contains } from "./state/geometry.js";
import { t } from "./strings.js";

/** @import { Play } from "./play.js" */
/** @import { Box } from "./state/geometry.js" */

/** The server takes no more in one drop. */
const MOST_SELECTED = 200;

/**
 * @param {Play} play
 * @param {number[]} pieces
 */
function select({ marks, scene }, pieces) {
  const groups = [...new Set(pieces.map((piece) => scene.table.group[piece]))];
  if (groups.length > MOST_SELECTED) toast(t("tooMany", { n: MOST_SELECTED }));
  marks.set({ selected: groups.slice(0, MOST_SELECTED) });
  announce(t("selected", { n: marks.selected.length }));
}

/**
 * Adds the loose pieces in a box to the selection.
 * @param {Play} play
 * @param {Box} box
 */
export function selectIn(play, box) {
  const { scene, marks } = play;
  const { table } = scene;
  const inBox = table
    .within(box)
    .filter((piece) => !table.placed[piece] && !scene.isFaded(piece) && contains(box, table.pose(piece)));
  marks.set({ selecting: false });
  select(play, [...marks.selected, ...inBox]);
}

/**
 * @param {Play} play
 * @param {number} piece
 */
export function toggleSelected(play, piece) {
  const { selected } = play.marks;
  const group = play.scene.table.group[piece];
  select(play, selected.includes(group) ? selected.filter((other) => other !== group) : [...selected, group]);
}
