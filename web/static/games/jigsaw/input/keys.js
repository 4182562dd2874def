import { isTyping } from "../../../core/dom.js";
import { letterOf } from "../../../core/letter.js";
import { announce } from "../../../ui/toast.js";
import { findLoose, gatherSelected, giveHint, toggleSelected } from "../aids.js";
import { describePiece, describePlace, directions, keyStep } from "../describe.js";
import { CURSOR_COLOUR } from "../marks.js";
import { around, centreOf, distance } from "../state/geometry.js";
import { t } from "../strings.js";

/** @import { Play } from "../play.js" */
/** @import { Point } from "../state/geometry.js" */

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const LONG_STEP = 5;
const EASE_MS = 45;
const PAN_PX = 120;
/** A run of presses is spoken of once, at its end. */
const SPEAK_AFTER_MS = 250;

/**
 * The whole game by keyboard, while the table has the focus.
 * @param {Play} play
 * @param {AbortSignal} signal
 */
export function listenToKeys(play, signal) {
  const { scene, hand, marks, store } = play;
  const { camera, canvas } = scene;
  const { cut } = scene.table;
  let speaking = 0;

  const cursor = () => (marks.cursor === undefined || scene.table.placed[marks.cursor] ? undefined : marks.cursor);
  const offered = () => {
    const { group, placed } = scene.table;
    return play.order.filter((piece) => group[piece] === piece && !placed[piece] && !scene.isFaded(piece));
  };

  /** @param {number | undefined} piece */
  function point(piece) {
    if (piece === undefined) return;
    const holder = store.live.holderOf(piece);
    const note = holder ? ` ${t("heldBy", { name: store.name(holder) })}` : "";
    marks.set({ cursor: piece });
    camera.reveal(scene.table.box(piece));
    hand.point(scene.table.pose(piece));
    announce(describePiece(scene.table, play.colours, piece) + note);
  }

  /** @param {1 | -1} way */
  function pointAtNext(way) {
    const pieces = offered();
    const { cursor: last } = marks;
    const rank = (/** @type {number} */ piece) => play.order.indexOf(piece) * way;
    const from = last === undefined ? -Infinity : rank(scene.table.group[last]);
    if (way < 0) pieces.reverse();
    if (!hand.lift) point(pieces.find((piece) => rank(piece) > from) ?? pieces[0]);
  }

  /** @param {Point} way */
  function pointTowards(way) {
    const piece = cursor();
    const from = piece === undefined ? camera : scene.table.pose(piece);
    let best = { piece, cost: Infinity };
    for (const other of offered()) {
      const to = scene.table.pose(other);
      const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
      const aside = Math.abs((to.x - from.x) * way.y - (to.y - from.y) * way.x);
      const cost = piece === undefined ? distance(from, to) : ahead > 0 ? ahead + 2.5 * aside : Infinity;
      if (cost < best.cost) best = { piece: other, cost };
    }
    point(best.piece);
  }

  function speakOfHeld() {
    clearTimeout(speaking);
    const { lift } = hand;
    if (!lift) return;
    const [piece] = lift.groups;
    const after = store.live.after(hand.drops());
    const fits = after.placed[piece] || after.size[piece] > scene.table.size[piece];
    const hinted = marks.hint?.piece === piece && directions(cut, lift.pose, marks.hint);
    announce(fits ? t("fitsHere") : hinted || describePlace(cut, lift.pose));
  }

  /** @param {Point} to */
  function carryTo(to) {
    if (!hand.lift) return;
    hand.moveTo(to, EASE_MS);
    camera.reveal(around(hand.lift.pose, cut.side), EASE_MS * 2);
    clearTimeout(speaking);
    speaking = setTimeout(speakOfHeld, SPEAK_AFTER_MS);
  }

  /**
   * @param {Point} way
   * @param {boolean} far
   */
  function arrow(way, far) {
    const pose = hand.lift?.pose;
    const step = keyStep(cut) * (far ? LONG_STEP : 1);
    if (pose) carryTo({ x: pose.x + way.x * step, y: pose.y + way.y * step });
    else if (far) camera.pan({ x: -way.x * PAN_PX, y: -way.y * PAN_PX }, EASE_MS * 2);
    else pointTowards(way);
  }

  function takeOrDrop() {
    const piece = cursor();
    if (hand.lift) {
      const [held] = hand.lift.groups;
      const size = scene.table.size[held];
      hand.drop();
      const { placed, size: sizes } = scene.table;
      if (!placed[held] && sizes[held] === size)
        announce(`${t("putDown")} ${describePlace(cut, scene.table.pose(held))}`);
    } else if (piece === undefined) {
      pointAtNext(1);
    } else if (hand.take(marks.takenWith(piece), CURSOR_COLOUR)) {
      hand.moveTo(scene.table.pose(piece));
      announce(t("taken"));
    }
  }

  /** @param {number} quarters */
  function turn(quarters) {
    if (!store.rotation) return;
    if (hand.lift) hand.turn(quarters);
    else onCursor((piece) => hand.turnInPlace(piece, quarters));
    announce(t(quarters > 0 ? "turnedRight" : "turnedLeft"));
    speakOfHeld();
  }

  /** @param {(piece: number) => void} work */
  function onCursor(work) {
    const piece = cursor();
    if (piece !== undefined && !hand.lift) work(piece);
  }

  function hint() {
    giveHint(play);
    if (marks.hint) marks.set({ cursor: marks.hint.piece });
  }

  function cancel() {
    if (!hand.lift) return marks.clear();
    hand.letGo();
    announce(t("putBack"));
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    Enter: takeOrDrop,
    " ": takeOrDrop,
    Escape: cancel,
    n: () => pointAtNext(1),
    p: () => pointAtNext(-1),
    q: () => turn(-1),
    e: () => turn(1),
    m: () => carryTo(centreOf(cut.frame)),
    s: () => onCursor((piece) => toggleSelected(play, piece)),
    g: () => gatherSelected(play),
    h: hint,
    f: () => findLoose(play),
    "+": () => play.zoom(1),
    "=": () => play.zoom(1),
    "-": () => play.zoom(-1),
    0: () => play.fit(),
  };

  /** @param {KeyboardEvent} event */
  function press(event) {
    const way = ARROWS[event.key];
    const command = way ? () => arrow(way, event.shiftKey) : commands[letterOf(event)?.toLowerCase() ?? event.key];
    if (!command || isTyping(event)) return;
    event.preventDefault();
    if (command !== takeOrDrop || !event.repeat) command();
  }
  canvas.addEventListener("keydown", press, { signal });
  // What was still to be said of one piece would talk over what is said of the next.
  hand.addEventListener("change", () => clearTimeout(speaking), { signal });
  // Nobody else could take a piece that was left in the air.
  canvas.addEventListener("blur", () => marks.cursor === undefined || hand.letGo(), { signal });
}
