import { element } from "../../core/dom.js";
import { hueOf } from "../../room/player.js";
import { easeShare } from "./draw/canvas.js";
import { distance } from "./state/geometry.js";

/** @import { Lift } from "./draw/lift.js" */
/** @import { Scene } from "./draw/scene.js" */
/** @import { Point } from "./state/geometry.js" */
/** @import { LiveTable, Pointer } from "./state/live.js" */
/** @typedef {{ label: HTMLElement, at: Point, goal: Point, lift?: Lift, transform?: string }} Other */

/** A little over the time between two reports of a drag, so that its steps run together. */
const EASE_MS = 70;

/**
 * Shows the other players' pointers with their names, and carries what they hold.
 * @param {Scene} scene
 * @param {LiveTable} live
 * @param {(playerId: string) => string | undefined} nicknameOf
 * @param {AbortSignal} signal
 * @returns {HTMLElement} The names, to lay over the canvas.
 */
export function showOthers(scene, live, nicknameOf, signal) {
  const labels = element("div.jigsaw-pointers", { "aria-hidden": true });
  /** @type {Map<string, Other>} */
  const others = new Map();

  /**
   * @param {Other} other
   * @param {number[]} pieces
   */
  function release(other, pieces) {
    const { lift } = other;
    const count = pieces.reduce((sum, piece) => sum + live.table.size[piece], 0);
    if (!lift || (String(lift.groups) === String(pieces) && lift.pieces.size === count)) return;
    scene.land(lift, EASE_MS / 2);
    other.lift = undefined;
  }

  /** @param {Pointer} pointer */
  function follow({ playerId, x, y, pieces, rotation }) {
    const nickname = nicknameOf(playerId);
    if (!nickname) return;
    const other = others.get(playerId) ?? { label: element("span.jigsaw-pointer"), at: { x, y }, goal: { x, y } };
    if (!others.has(playerId)) labels.append(other.label);
    others.set(playerId, other);
    if (other.label.textContent !== nickname) {
      other.label.textContent = nickname;
      other.label.style.setProperty("--hue", String(hueOf(nickname)));
    }
    other.goal = { x, y };
    release(other, pieces);
    // Two hands can take a piece at the same moment. The server then makes one of them let go.
    if (!other.lift && pieces.length && !pieces.some((piece) => scene.isCarried(piece))) {
      other.lift = scene.lift(pieces, `hsl(${hueOf(nickname)}, 80%, 72%)`);
    }
    other.lift?.goTo({ x, y, turns: typeof rotation === "number" ? rotation / 90 : other.lift.pose.turns }, EASE_MS);
    other.label.classList.toggle("holding", Boolean(other.lift));
  }

  function update() {
    if (!others.size && !live.pointers.length) return;
    for (const [playerId, other] of others) {
      if (live.pointers.some((pointer) => pointer.playerId === playerId)) continue;
      release(other, []);
      other.label.remove();
      others.delete(playerId);
    }
    live.pointers.forEach(follow);
    scene.redraw();
  }

  scene.movers.add((elapsedMs) => {
    const { camera } = scene;
    const share = easeShare(elapsedMs, EASE_MS);
    let moving = false;
    for (const other of others.values()) {
      const { at, goal } = other;
      const arrived = distance(at, goal) * camera.zoom < 0.5;
      other.at = arrived ? goal : { x: at.x + (goal.x - at.x) * share, y: at.y + (goal.y - at.y) * share };
      const { x, y } = camera.toScreen(other.at);
      const transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
      if (transform !== other.transform) other.transform = other.label.style.transform = transform;
      moving ||= !arrived;
    }
    return moving;
  });
  live.addEventListener("pointers", update, { signal });
  update();
  return labels;
}
