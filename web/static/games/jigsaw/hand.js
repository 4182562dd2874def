import { ApiError } from "../../core/api.js";
import { explain } from "../../ui/errors.js";
import { cue } from "../../ui/sound.js";
import { announce, toast } from "../../ui/toast.js";
import { flash } from "./draw/effects.js";
import { Sender } from "./sender.js";
import { pushInside } from "./state/geometry.js";
import { t } from "./strings.js";

/** @import { Lift } from "./draw/lift.js" */
/** @import { Scene } from "./draw/scene.js" */
/** @import { Point } from "./state/geometry.js" */
/** @import { Drop } from "./state/snap.js" */
/** @import { JigsawStore } from "./store.js" */

/** The server ends a hold that it has not heard of for 5 seconds. */
const RENEW_HOLD_MS = 1500;

/** What the viewer holds, by whichever means of input. Fires "change" on taking and on letting go. */
export class Hand extends EventTarget {
  /** @type {Lift | undefined} */
  lift;
  #renewal = 0;
  #store;
  #scene;
  #sender;

  /**
   * @param {JigsawStore} store
   * @param {Scene} scene
   * @param {AbortSignal} signal
   */
  constructor(store, scene, signal) {
    super();
    this.#store = store;
    this.#scene = scene;
    this.#sender = new Sender(store, (pieces, error) => {
      // Other failures cost only the others' view of this drag, and the drop is judged for itself.
      const taken = error instanceof ApiError && ["PIECE_HELD", "PIECE_LOCKED"].includes(error.code);
      if (!taken || pieces !== this.lift?.groups) return;
      this.letGo();
      refuse(error);
    });
    store.live.addEventListener("table", () => this.followTable(), { signal });
    signal.addEventListener("abort", () => this.letGo());
  }

  /**
   * Takes up some groups, unless somebody else holds the first. Any others that are held stay behind.
   * @param {number[]} groups One piece of each.
   * @param {string} [halo]
   * @returns {boolean} Whether it did.
   */
  take(groups, halo) {
    const { live } = this.#store;
    const holder = live.holderOf(groups[0]);
    if (holder) toast(t("heldBy", { name: this.#store.name(holder) }));
    if (holder || live.table.placed[groups[0]]) return false;
    this.letGo();
    this.lift = this.#scene.lift(
      groups.filter((piece) => !live.holderOf(piece)),
      halo,
    );
    this.#renewal = setInterval(() => this.lift && this.#sender.drag(this.lift.groups, this.lift.pose), RENEW_HOLD_MS);
    this.dispatchEvent(new Event("change"));
    return true;
  }

  /**
   * @param {Point} point For the first piece's centre. All that is held stays on the table.
   * @param {number} [easeMs]
   */
  moveTo(point, easeMs = 0) {
    const { lift } = this;
    if (!lift) return;
    const push = pushInside(lift.boxAt(point), this.#scene.table.cut.bounds);
    lift.goTo({ x: point.x + push.x, y: point.y + push.y, turns: lift.pose.turns }, easeMs);
    this.#sender.drag(lift.groups, lift.pose);
    this.#scene.redraw();
  }

  /** @param {number} quarters Clockwise. */
  turn(quarters) {
    const { lift } = this;
    if (!this.#store.rotation || lift?.groups.length !== 1) return;
    lift.goTo({ ...lift.pose, turns: lift.pose.turns + quarters }, 0);
    this.#scene.redraw();
  }

  /**
   * Turns a group where it lies.
   * @param {number} piece
   * @param {number} quarters
   */
  turnInPlace(piece, quarters) {
    if (!this.#store.rotation || !this.take([piece])) return;
    this.turn(quarters);
    this.drop();
  }

  /**
   * Shows the others where the viewer points.
   * @param {Point} point
   */
  point(point) {
    const { players, me, watchable } = this.#store.room;
    const seen = watchable || players.some(({ id, online }) => online && id !== me.id);
    if (seen && !this.lift) this.#sender.drag([], point);
  }

  /** The drops that would put down what is held, where it is. */
  drops() {
    const { lift } = this;
    if (!lift) return [];
    const { table } = this.#store.live;
    const [first, ...others] = lift.groups;
    const [across, down] = [lift.pose.x - table.x[first], lift.pose.y - table.y[first]];
    return [
      { piece: first, ...lift.pose },
      ...others.map((piece) => ({
        piece,
        x: table.x[piece] + across,
        y: table.y[piece] + down,
        turns: table.turns[piece],
      })),
    ];
  }

  drop() {
    const drops = this.drops();
    this.open(() => this.putDown(drops));
  }

  /** Lets what is held go back to where it lay. */
  letGo() {
    this.open((lift) => this.#sender.drag([], lift.pose));
  }

  /** @param {(lift: Lift) => void} before Runs with the hand empty, before the lift sets off for its place. */
  open(before) {
    const { lift } = this;
    if (!lift) return;
    this.lift = undefined;
    clearInterval(this.#renewal);
    before(lift);
    this.#scene.land(lift);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Shows drops at once and sends them. They go back only if the server refuses them.
   * @param {Drop[]} drops
   */
  async putDown(drops) {
    const { live, moves } = this.#store;
    const before = live.table;
    this.#sender.cancel();
    const answered = moves.drop(drops);
    const { piece } = drops[0];
    const { placed, size } = live.table;
    if (placed[piece] || size[piece] > before.size[piece]) {
      cue(placed[piece] ? "placed" : "joined");
      flash(this.#scene, before.members(piece));
      announce(t(placed[piece] ? "placed" : "joined", { n: size[piece], left: live.table.loose().length }));
    }
    // A refused drop leaves the server's hold as it was.
    if (!(await answered) && !this.lift) this.#sender.drag([], drops[0]);
  }

  /** Lets go when the server's table has placed what is held, or has changed which pieces it is made of. */
  followTable() {
    const { lift } = this;
    const { placed, size } = this.#store.live.table;
    if (!lift) return;
    const count = lift.groups.reduce((sum, piece) => sum + (placed[piece] ? 0 : size[piece]), 0);
    if (count === lift.pieces.size) return;
    this.letGo();
    toast(t("overtaken"));
  }
}

/** @param {unknown} error */
function refuse(error) {
  cue("refused");
  toast(explain(error, { PIECE_HELD: t("held") }), "error");
}
