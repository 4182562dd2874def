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
/** Nobody else can take a piece that is left in the air. This is long enough to hear a hint out. */
const LAPSE_AFTER_MS = 30_000;

/** What the viewer holds, by whichever means of input. Fires "change" on taking and on letting go. */
export class Hand extends EventTarget {
  /** @type {Lift | undefined} */
  lift;
  #renewal = 0;
  #lapsing = 0;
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
    addEventListener("keydown", () => this.keep(), { signal });
    signal.addEventListener("abort", () => this.letGo());
  }

  /**
   * Whether a piece is there to be taken. If somebody else holds it, the player is told who.
   * @param {number} piece
   */
  mayTake(piece) {
    const { live } = this.#store;
    const holder = live.holderOf(piece);
    if (holder) toast(t("heldBy", { name: this.#store.name(holder) }));
    return !holder && !live.table.placed[piece];
  }

  /**
   * Takes up some groups, unless somebody else holds the first. Any others that are held stay behind.
   * @param {number[]} groups One piece of each.
   * @param {string} [halo]
   * @returns {boolean} Whether it did.
   */
  take(groups, halo) {
    const { live } = this.#store;
    if (!this.mayTake(groups[0])) return false;
    this.letGo();
    this.lift = this.#scene.lift(
      groups.filter((piece) => !live.holderOf(piece)),
      halo,
    );
    this.#renewal = setInterval(() => this.lift && this.#sender.drag(this.lift.groups, this.lift.pose), RENEW_HOLD_MS);
    this.keep();
    this.dispatchEvent(new Event("change"));
    return true;
  }

  /** Notes that the player is still there. What is held goes back after a long time with no move and no key. */
  keep() {
    clearTimeout(this.#lapsing);
    if (!this.lift) return;
    this.#lapsing = setTimeout(() => {
      this.letGo();
      toast(t("holdLapsed"));
    }, LAPSE_AFTER_MS);
  }

  /**
   * @param {Point} point For the first piece's centre. All that is held stays on the table.
   * @param {number} [easeMs]
   */
  moveTo(point, easeMs = 0) {
    const { lift } = this;
    if (!lift) return;
    const push = pushInside(lift.boxAt(point), this.#scene.table.cut.bounds);
    this.pose(lift, { x: point.x + push.x, y: point.y + push.y, turns: lift.pose.turns }, easeMs);
  }

  canTurn() {
    return this.#store.rotation && this.lift?.groups.length === 1;
  }

  /** @param {number} quarters Clockwise. */
  turn(quarters) {
    const { lift } = this;
    if (lift && this.canTurn()) this.pose(lift, { ...lift.pose, turns: lift.pose.turns + quarters }, 0);
  }

  /**
   * Shows what is held in a new pose, here and to the others.
   * @param {Lift} lift
   * @param {import("./state/table.js").Pose} pose
   * @param {number} easeMs
   */
  pose(lift, pose, easeMs) {
    lift.goTo(pose, easeMs);
    this.#sender.drag(lift.groups, lift.pose);
    this.#scene.redraw();
    this.keep();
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
   * Takes a group and puts it down in one go.
   * @param {number} piece
   * @param {Point} point For that piece's centre.
   */
  dropAt(piece, point) {
    if (!this.take([piece])) return;
    this.moveTo(point);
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
    clearTimeout(this.#lapsing);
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
    if (live.table.hasFitted(piece, before)) {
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
  toast(explain(error), "error");
}
