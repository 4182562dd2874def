import { onNewSize } from "./draw/canvas.js";
import { enclosing } from "./state/geometry.js";

/** @import { Play } from "./play.js" */
/** @import { View } from "./state/sight.js" */

const EASE_MS = 110;

/**
 * Works the camera of a simple table, which no gesture moves. The view is the frame, as large as it can be, and
 * whatever else must be seen: the groups, which the drawer does not offer, and the pieces that are pointed out.
 */
export class SteadyView {
  /** @type {{ view: View, madeFor: string } | undefined} Measuring again would make a large lid shrink. */
  #last;
  #play;

  /**
   * @param {Play} play
   * @param {AbortSignal} signal
   */
  constructor(play, signal) {
    this.#play = play;
    onNewSize(play.scene.canvas, () => this.follow(0), signal);
    const followHand = () => {
      // A child who takes a piece has finished looking at the large picture.
      if (play.hand.lift && play.settings.simple) play.scene.camera.covers.makeWay();
      this.follow();
    };
    play.hand.addEventListener("change", followHand, { signal });
  }

  /** @param {number} [easeMs] */
  follow(easeMs = EASE_MS) {
    const { scene, hand, marks, settings, store } = this.#play;
    const { camera, table } = scene;
    if (!settings.simple || hand.lift || store.room.result) return;
    const pointedOut = [marks.cursor, ...marks.found].map((piece) => table.group[piece ?? -1]);
    const shown = table.loose().filter((piece) => table.size[piece] > 1 || pointedOut.includes(piece));
    const box = enclosing([table.cut.frame, ...shown.map((piece) => table.groupBox(piece))]);
    const madeFor = JSON.stringify([box, camera.screen, this.#play.showsLid()]);
    if (this.#last?.madeFor !== madeFor) this.#last = { view: camera.fitting(box), madeFor };
    const { view } = this.#last;
    if (view.x !== camera.x || view.y !== camera.y || view.zoom !== camera.zoom) camera.goTo(view, easeMs);
  }
}
