import { element, h, render } from "../../../core/dom.js";
import { iconButton } from "../../../ui/icons.js";
import { toast } from "../../../ui/toast.js";
import { contains } from "../state/geometry.js";
import { DRAWER, singlesByTray } from "../state/trays.js";
import { toolButton } from "../tools/buttons.js";
import { listenToSlots } from "./input.js";
import { noteWhatIsSeen } from "./seen.js";
import { Slots } from "./slots.js";
import { t } from "./strings.js";
import { Tabs } from "./tabs.js";
import { DrawerTarget } from "./target.js";
import { Trays } from "./trays.js";

/** @import { Play } from "../play.js" */
/** @import { Tray } from "../state/live.js" */

/**
 * The single pieces beside the table, with a tab for each tray once there are any. The drawer itself is only a
 * view, of the single pieces that lie on the table. Those in trays lie nowhere else.
 */
export class Drawer {
  element = element("div.jigsaw-drawer", { role: "group", "aria-label": t("panel") });
  /** @type {Map<number, number[]>} */
  #singles = new Map();
  /** @type {Tray | undefined} The tray that was last shown. */
  #shown;
  /** @type {Map<number, number>} How far each tray was scrolled when it was left. */
  #scrolled = new Map();
  /** @type {Map<number, number>} Pieces turned in a tray. The server hears of it when they are taken out. */
  #turns = new Map();
  /** @type {string | undefined} Which of the list and the tabs were last shown. */
  #shape;
  #play;

  /**
   * @param {Play} play
   * @param {AbortSignal} signal
   */
  constructor(play, signal) {
    this.#play = play;
    this.trays = new Trays(play);
    this.tabs = new Tabs(play);
    this.slots = new Slots(play, (piece) => this.turnsOf(piece), signal);
    listenToSlots(play, this.slots, signal);
    this.target = new DrawerTarget(play, this, signal);
    play.hand.addEventListener("change", () => this.turnHeld(), { signal });
  }

  /** The tray that is looked into, or `DRAWER`. */
  get trayId() {
    return this.trays.find(this.#play.settings.tray)?.id ?? DRAWER;
  }

  /** Whether any pieces are shown, and not only the tabs. */
  get isOpen() {
    return this.#play.settings.drawer || this.trayId !== DRAWER;
  }

  /** @param {number} trayId */
  singlesIn(trayId) {
    return this.#singles.get(trayId) ?? [];
  }

  /** @param {number} trayId */
  countIn(trayId) {
    return this.singlesIn(trayId).length;
  }

  /**
   * A tray's pieces, less those that Edges hides.
   * @param {number} trayId
   */
  shownIn(trayId) {
    return this.singlesIn(trayId).filter((piece) => !this.#play.scene.isFaded(piece));
  }

  /** The first tray that has a piece to show. */
  trayWithPieces() {
    return this.trays.all.find(({ id }) => this.shownIn(id).length);
  }

  /** @param {number} trayId With `DRAWER` it leaves the tray, for the drawer if that is open. */
  lookInto(trayId) {
    this.#play.marks.set({ chosen: undefined });
    this.#play.change({ tray: trayId });
    this.tabs.scrollTo(trayId);
  }

  /** Leaves only the tabs. */
  close() {
    this.#play.marks.set({ chosen: undefined });
    this.#play.change({ drawer: false, tray: DRAWER });
  }

  /**
   * Shows a piece in its tray, or in the drawer if that is open.
   * @param {number} piece
   * @returns {boolean} Whether it did.
   */
  reveal(piece) {
    const { scene, settings } = this.#play;
    const trayId = scene.table.tray[piece];
    if (!this.shownIn(trayId).includes(piece) || (trayId === DRAWER && !settings.drawer)) return false;
    if (trayId !== this.trayId) this.lookInto(trayId);
    this.slots.scrollTo(piece);
    return true;
  }

  /** Starts from the top, after the order or Edges has changed. If only trays have edge pieces, it opens one. */
  rewind() {
    this.#scrolled.clear();
    this.slots.scrolled = 0;
    const tray = this.trayWithPieces();
    if (!this.#play.settings.edgesOnly || !tray || this.slots.pieces.length) return;
    if (this.shownIn(DRAWER).length) return;
    toast(t("edgesInTrays"));
    this.lookInto(tray.id);
  }

  /** @param {number} piece */
  turnsOf(piece) {
    return this.#turns.get(piece) ?? this.#play.scene.table.turns[piece];
  }

  /**
   * Turns a piece in its slot.
   * @param {number} piece
   * @param {number} quarters
   */
  turn(piece, quarters) {
    const { scene, hand } = this.#play;
    if (!scene.table.tray[piece]) return hand.turnInPlace(piece, quarters);
    this.#turns.set(piece, (this.turnsOf(piece) + quarters) & 3);
    this.slots.paint();
  }

  /** A piece leaves its tray the way up that it was shown there. */
  turnHeld() {
    const { hand } = this.#play;
    const turns = hand.lift && this.#turns.get(hand.lift.groups[0]);
    if (hand.lift && turns !== undefined) hand.turn(turns - hand.lift.pose.turns);
  }

  /**
   * Draws the page. If the drawer takes or gives room by that, the table is made to show what it did before.
   * @param {() => void} draw
   */
  makingRoom(draw) {
    const { scene, hand } = this.#play;
    const shape = `${this.isOpen} ${this.trays.all.length > 0}`;
    const isSame = shape === (this.#shape ?? shape);
    this.#shape = shape;
    if (isSame) return draw();
    const showAgain = hand.lift ? undefined : noteWhatIsSeen(scene);
    draw();
    // The caller may be about to scroll the list or to aim the camera.
    this.slots.measure();
    scene.resize();
    showAgain?.();
  }

  /** Follows the table, the order and the settings. */
  view() {
    const { scene, order } = this.#play;
    const { table } = scene;
    this.#singles = singlesByTray(table, order);
    for (const piece of this.#turns.keys()) if (!table.tray[piece]) this.#turns.delete(piece);
    const tray = this.trays.find(this.trayId);
    const left = this.#shown;
    const switched = tray?.id !== left?.id;
    this.#shown = tray;
    if (switched) this.#scrolled.set(left?.id ?? DRAWER, this.slots.scrolled);
    if (left && !this.trays.find(left.id)) toast(t("deleted", { name: left.name }));

    const pieces = this.isOpen ? this.shownIn(this.trayId) : [];
    const hasTabs = this.trays.all.length > 0;
    this.slots.element.setAttribute("aria-label", tray ? t("trayLabel", { name: tray.name }) : t("drawerLabel"));
    render(
      this.element,
      hasTabs && this.tabs.view(),
      hasTabs && this.isOpen && this.head(tray),
      this.isOpen && h("div.jigsaw-contents", null, this.slots.element, !pieces.length && this.note(tray)),
    );
    // In the drawer, a piece that has been tried in the frame goes to the back.
    const tried = (/** @type {number} */ piece) => !tray && contains(table.cut.frame, table.pose(piece));
    this.slots.show([...pieces.filter((piece) => !tried(piece)), ...pieces.filter(tried)]);
    if (switched) this.slots.scrolled = this.#scrolled.get(this.trayId) ?? 0;
    return (hasTabs || this.isOpen) && this.element;
  }

  /** @param {Tray | undefined} tray */
  head(tray) {
    const play = this.#play;
    return h(
      "div.jigsaw-tray-head",
      null,
      h("b.clip", null, h("bdi", null, tray?.name ?? t("drawer"))),
      tray && play.tools("tray").map((tool) => toolButton(tool, play)),
      !play.settings.simple && iconButton("close", t("close"), () => this.close()),
    );
  }

  /**
   * Says why no piece is shown, and leads to those that are left.
   * @param {Tray | undefined} tray
   */
  note(tray) {
    const play = this.#play;
    const say = (/** @type {string} */ text, label = "", onclick = () => {}) =>
      h("div.jigsaw-drawer-note", null, h("p", null, text), label && h("button", { onclick }, label));
    if (tray && !this.countIn(tray.id)) return say(t("trayEmpty"));
    if (tray) return say(t("noEdgesHere"), t("showAll"), () => play.change({ edgesOnly: false }));
    const other = this.trayWithPieces();
    if (!other) return play.scene.table.loose().length > 0 && say(t("drawerEmpty"));
    const text = t(play.settings.edgesOnly ? "edgesInTrays" : "restInTrays");
    return say(text, t("lookInto", { name: other.name }), () => this.lookInto(other.id));
  }
}
