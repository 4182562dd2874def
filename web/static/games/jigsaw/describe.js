// The table in words, for a screen reader.

import { colourName } from "./state/colours.js";
import { contains } from "./state/geometry.js";
import { t } from "./strings.js";

/** @import { Colour } from "./state/colours.js" */
/** @import { Cut } from "./state/cut.js" */
/** @import { Point } from "./state/geometry.js" */
/** @import { Pose, Table } from "./state/table.js" */

/**
 * How far one press of an arrow moves a piece. The nearest step to a fit is then always near enough to snap.
 * @param {Cut} cut
 */
export function keyStep(cut) {
  return cut.snapDistance;
}

/**
 * @param {Table} table
 * @param {Colour[]} colours
 * @param {number} piece
 */
export function describePiece(table, colours, piece) {
  const colour = t(colourName(colours[piece]));
  const n = table.size[piece];
  const kind = n > 1 ? "group" : table.cut.pieces[piece].edge ? "edgePiece" : "innerPiece";
  return `${t(kind, { colour, n })} ${table.tray[piece] ? t("inTray") : describePlace(table.cut, table.pose(piece))}`;
}

/**
 * @param {Cut} cut
 * @param {Point} point
 */
export function describePlace(cut, { x, y }) {
  const { frame } = cut;
  if (contains(frame, { x, y })) return t("inFrame", cut.cellAt({ x, y }));
  return t(y < 0 ? "aboveFrame" : y > frame.bottom ? "belowFrame" : x < 0 ? "leftOfFrame" : "rightOfFrame");
}

/**
 * The presses that take a piece from one pose to another, if it needs any.
 * @param {Cut} cut
 * @param {Pose} from
 * @param {Pose} to
 */
export function directions(cut, from, to) {
  const [across, down] = [Math.round((to.x - from.x) / keyStep(cut)), Math.round((to.y - from.y) / keyStep(cut))];
  const turns = (to.turns - from.turns) & 3;
  const steps = [
    across && t(across > 0 ? "stepsRight" : "stepsLeft", { n: Math.abs(across) }),
    down && t(down > 0 ? "stepsDown" : "stepsUp", { n: Math.abs(down) }),
    turns && t("turnsRight", { n: turns }),
  ].filter(Boolean);
  return steps.length ? t("directions", { steps: steps.join(", ") }) : undefined;
}
