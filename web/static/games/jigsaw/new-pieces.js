import { gql } from "../../core/api.js";
import { strings } from "../../core/i18n.js";
import { toast } from "../../ui/toast.js";
import { spotlight } from "./draw/effects.js";
import { enclosing } from "./state/geometry.js";

const NEW_PIECES = gql`query($roomId: ID!) { jigsaw(id: $roomId) { news { nickname pieces } newPieces } }`;

const MOST_NAMED = 3;
/** A table at which others are playing may never come to rest. */
const LONGEST_PAINT_MS = 2000;

const t = strings({
  added: ["{name} added {n|piece|pieces}", "{name} 님이 {n}조각"],
  more: ["{name} added {n}", "{name} 님이 {n}조각"],
  others: ["others added {n}", "다른 분들이 {n}조각"],
  ending: [".", " 맞췄어요."],
});

/**
 * Lights up the pieces that others have added since the player last looked, and says who added them.
 * @param {import("./play.js").Play} play
 */
export async function showNewPieces({ store, scene, hand }) {
  /** @type {{ news: { nickname: string, pieces: number }[], newPieces: number[] }} */
  const { news, newPieces } = await store.read(NEW_PIECES);
  if (!news.length) return;
  await painted(scene);
  if (store.signal.aborted || store.room.result) return;

  const parts = news
    .slice(0, MOST_NAMED)
    .map(({ nickname, pieces }, place) => t(place ? "more" : "added", { name: nickname, n: pieces }));
  const unnamed = news.slice(MOST_NAMED).reduce((sum, { pieces }) => sum + pieces, 0);
  if (unnamed) parts.push(t("others", { n: unnamed }));
  toast(parts.join(", ") + t("ending"));

  const { camera, table } = scene;
  const boxes = newPieces.map((piece) => table.box(piece));
  // The view that the player left is kept, unless it shows none of them.
  if (!hand.lift && !camera.shows(...newPieces.map((piece) => table.pose(piece)))) camera.reveal(enclosing(boxes));
  spotlight(scene, newPieces);
}

/**
 * Resolves once the table is there to be pointed at. A large one takes a while to paint.
 * @param {import("./draw/scene.js").Scene} scene
 */
function painted(scene) {
  scene.redraw();
  return new Promise((resolve) => {
    scene.addEventListener("rest", resolve, { once: true });
    setTimeout(resolve, LONGEST_PAINT_MS);
  });
}
