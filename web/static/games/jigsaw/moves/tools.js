// The tools whose moves the server works out: Gather, Tidy and Undo.

import { explain } from "../../../ui/errors.js";
import { announce, toast } from "../../../ui/toast.js";
import { beckon } from "../draw/effects.js";
import { showBesideFrame } from "../drawer/seen.js";
import { GATHER_PIECES, TIDY_TABLE, UNDO_MOVE } from "../operations.js";
import { colourOrder } from "../state/colours.js";
import { undoWaiting } from "../state/undo.js";
import { t } from "./strings.js";

/** @import { ApiError } from "../../../core/api.js" */
/** @import { Play } from "../play.js" */
/** @import { Tool } from "../tools/tool.js" */

const MOST_BECKONED = 12;

/**
 * Whether a move that can't be foreseen may be made now, and if not says so. Made during an outage, it would
 * later carry off pieces that the player has gone on to build on.
 * @param {Play} play
 */
function isConnected({ moves }) {
  if (moves.wouldWait) toast(t("needsConnection"));
  return !moves.wouldWait;
}

/**
 * Brings the groups that a move was about into view, unless the player has taken up something else meanwhile.
 * @param {Play} play
 * @param {number[]} pieces
 */
function showMoved({ scene, hand }, pieces) {
  if (pieces.length && !hand.lift) showBesideFrame(scene, scene.table.groupBox(...pieces));
}

/** @type {Tool} */
export const gather = {
  label: () => t("gather"),
  icon: "pieces",
  place: "selection",
  keys: ["G"],
  ready: ({ marks }) => marks.selected.length > 1,
  async run(play) {
    const { marks, hand, moves, colours } = play;
    if (hand.lift || !isConnected(play)) return;
    const pieces = [...marks.selected].sort((a, b) => colourOrder(colours[a]) - colourOrder(colours[b]));
    const moved = (await moves.send(GATHER_PIECES, { pieces }))?.moved;
    if (!moved) return;
    showMoved(play, moved);
    announce(t("gathered", { n: moved.length }));
  },
};

/** @type {Tool} */
export const tidy = {
  label: () => t("tidy"),
  icon: "tidy",
  place: "bar",
  help: () => t("helpTidy"),
  async run(play) {
    if (play.hand.lift || !isConnected(play)) return;
    const moved = (await play.moves.send(TIDY_TABLE))?.moved;
    if (moved) toast(moved.length ? t("tidied", { n: moved.length }) : t("nothingToTidy"));
  },
};

/**
 * @param {Play} play
 * @param {number[]} pieces
 * @param {boolean} afterFit Whether the player's last move fitted, so that an earlier one was undone.
 */
function showReturned(play, pieces, afterFit) {
  const { scene, drawer, marks } = play;
  const { table, camera } = scene;
  const inSight = camera.sight();
  const isSeen = (/** @type {number} */ piece) => !table.tray[piece] && inSight(table.pose(piece));
  // Whoever plays from the drawer would lose sight of the frame if the view went to where a piece lies.
  const inDrawer = !pieces.some(isSeen) && pieces.length === 1 && drawer.reveal(pieces[0]);
  const lying = inDrawer ? [] : pieces.filter((piece) => !table.tray[piece]);
  if (!lying.every(isSeen)) showMoved(play, lying);
  const boxes = lying.length > MOST_BECKONED ? [] : lying.map((piece) => table.groupBox(piece));
  if (boxes.length) beckon(scene, boxes);
  marks.set({ chosen: inDrawer ? pieces[0] : undefined });

  const text = pieces.length ? t("undone", { n: pieces.length }) : t("takenBack");
  if (afterFit) toast(`${t("joinsStay")} ${text}`);
  else if (boxes.length || inDrawer) announce(text);
  else toast(text);
}

/** @type {Tool} */
export const undo = {
  label: () => t("undo"),
  icon: "undo",
  place: "bar",
  keys: ["Mod+Z"],
  help: () => t("helpUndo"),
  async run(play) {
    const { hand, moves, scene } = play;
    if (hand.lift) return hand.letGo();
    const afterFit = moves.lastFitted;
    moves.lastFitted = false;
    const waiting = undoWaiting(moves, scene.table, UNDO_MOVE);
    if (waiting) return waiting.stayed ? toast(t("stayed")) : showReturned(play, waiting.returned, afterFit);
    if (moves.wouldWait) return toast(t(afterFit ? "joinsStay" : "undoLater"));
    const refused = (/** @type {ApiError} */ error) =>
      error.code === "NOTHING_TO_UNDO" ? toast(`${explain(error)} ${t("joinsStay")}`) : toast(explain(error), "error");
    const moved = (await moves.send(UNDO_MOVE, {}, [], refused))?.moved;
    if (moved?.length) showReturned(play, moved, afterFit);
    else if (moved) toast(t("stayed"));
  },
};
