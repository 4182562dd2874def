// Hint, and Find pieces.

import { strings } from "../../core/i18n.js";
import { announce, toast } from "../../ui/toast.js";
import { describePiece, directions } from "./describe.js";
import { beckon } from "./draw/effects.js";
import { around, enclosing } from "./state/geometry.js";
import { findFit } from "./state/hint.js";
import { t as shared } from "./strings.js";

/** @import { Play } from "./play.js" */

const MOST_BECKONED = 40;
const FIND_EASE_MS = 110;

const t = strings({
  found: ["{n|piece or group is|pieces and groups are} still loose.", "아직 {n}개가 남았어요."],
  inTrays: ["{n|piece is|pieces are} in the trays.", "{n}조각은 쟁반에 있어요."],
  noHint: ["Every loose piece is in somebody's hand.", "남은 조각은 모두 누군가 들고 있어요."],
});

/**
 * Shows a piece that fits, and where. With a piece in hand or chosen in the drawer, it is about that one.
 * @param {Play} play
 */
export function giveHint(play) {
  const { marks, hand, scene, store, colours } = play;
  const { table, camera } = scene;
  const own = hand.lift?.groups[0] ?? marks.chosen;
  const free = (/** @type {number} */ piece) => !scene.isFaded(piece) && !store.live.holderOf(piece);
  const hint = own === undefined ? findFit(table, camera, free) : { piece: own, ...table.home(own) };
  if (!hint) return toast(t("noHint"));
  const { piece } = hint;
  const pose = hand.lift?.pose ?? table.pose(piece);
  marks.set({ hint, found: [] });
  const inDrawer = !hand.lift && play.drawer.reveal(piece);
  const shown = (inDrawer ? [hint] : [hint, pose]).map((point) => around(point, table.cut.side * 0.6));
  camera.reveal(enclosing(shown));
  beckon(scene, shown);
  if (own === undefined) announce(describePiece(table, colours, piece));
  // From a tray there is no way to count.
  if (hand.lift || !table.tray[piece]) announce(directions(table.cut, pose, hint) ?? shared("fitsHere"));
}

/**
 * Brings every loose piece on the table into view, and marks them. With none there, it opens a tray that has one.
 * @param {Play} play
 */
export function findLoose(play) {
  const { marks, scene } = play;
  const { table, camera } = scene;
  const loose = table.loose();
  if (!loose.length) return;
  const found = loose.filter((piece) => !table.tray[piece]);
  play.change({ edgesOnly: false });
  marks.set({ found, hint: undefined });
  if (!found.length) play.drawer.reveal(loose[0]);
  const inTrays = loose.length - found.length;
  toast([t("found", { n: loose.length }), inTrays && t("inTrays", { n: inTrays })].filter(Boolean).join(" "));
  const boxes = found.map((piece) => table.groupBox(piece));
  camera.goTo(camera.fitting(enclosing([table.cut.frame, ...boxes])), FIND_EASE_MS);
  if (found.length <= MOST_BECKONED) beckon(scene, boxes);
}
