// What helps a player to sort and to find pieces.

import { announce, toast } from "../../ui/toast.js";
import { describePiece, directions } from "./describe.js";
import { colourOrder } from "./draw/colours.js";
import { beckon } from "./draw/effects.js";
import { gather } from "./state/gather.js";
import { around, contains, enclosing } from "./state/geometry.js";
import { findFit } from "./state/hint.js";
import { t } from "./strings.js";

/** @import { Play } from "./play.js" */
/** @import { Box } from "./state/geometry.js" */

/** The server takes no more in one drop. */
const MOST_SELECTED = 200;
const MOST_BECKONED = 40;

/**
 * The order in which pieces are offered: by colour, or else shuffled, since their numbers give their places away.
 * @param {import("./draw/colours.js").Colour[]} colours
 * @param {boolean} byColour
 * @returns {number[]} Every piece.
 */
export function offerOrder(colours, byColour) {
  const keys = colours.map((colour, piece) => (byColour ? colourOrder(colour) : (Math.sin(piece + 1) * 1e5) % 1));
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}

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

/**
 * Lays the selection out as a block, with like colours together.
 * @param {Play} play
 */
export function gatherSelected({ marks, hand, scene, store, colours }) {
  const groups = marks.selected.filter((piece) => !store.live.holderOf(piece));
  if (groups.length < 2 || hand.lift) return;
  groups.sort((a, b) => colourOrder(colours[a]) - colourOrder(colours[b]));
  hand.putDown(gather(scene.table, groups));
  scene.camera.reveal(scene.table.groupBox(...groups));
  announce(t("gathered", { n: groups.length }));
}

/**
 * Shows a piece that fits, and where. With a piece in hand or chosen in the drawer, it is about that one.
 * @param {Play} play
 */
export function giveHint({ marks, hand, scene, store, drawer, settings, colours }) {
  const { table, camera } = scene;
  const own = hand.lift?.groups[0] ?? marks.chosen;
  const free = (/** @type {number} */ piece) => !scene.isFaded(piece) && !store.live.holderOf(piece);
  const hint = own === undefined ? findFit(table, camera, free) : { piece: own, ...table.home(own) };
  if (!hint) return toast(t("noHint"));
  const { piece } = hint;
  const pose = hand.lift?.pose ?? table.pose(piece);
  const place = around(hint, table.cut.side * 0.6);
  marks.set({ hint, found: [] });
  const inDrawer = settings.drawer && !hand.lift && drawer.reveal(piece);
  const shown = inDrawer ? [place] : [place, around(pose, table.cut.side * 0.6)];
  camera.reveal(enclosing(shown));
  beckon(scene, shown);
  if (own === undefined) announce(describePiece(table, colours, piece));
  announce(directions(table.cut, pose, hint));
}

/**
 * Brings every loose piece into view, and marks them.
 * @param {Play} play
 */
export function findLoose(play) {
  const { marks, scene } = play;
  const { table, camera } = scene;
  const found = table.loose();
  if (!found.length) return;
  play.change({ edgesOnly: false });
  marks.set({ found, hint: undefined });
  const boxes = found.map((piece) => table.groupBox(piece));
  camera.goTo(camera.fitting(enclosing([table.cut.frame, ...boxes])), 110);
  if (found.length <= MOST_BECKONED) beckon(scene, boxes);
  toast(t("found", { n: found.length }));
}
