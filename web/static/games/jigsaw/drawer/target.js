import { element } from "../../../core/dom.js";
import { newSurface } from "../draw/canvas.js";
import { contains, grown } from "../state/geometry.js";
import { inPixels, paintPortrait } from "./portrait.js";
import { NEW_TRAY } from "./tabs.js";

/** @import { Play } from "../play.js" */
/** @import { Box, Point } from "../state/geometry.js" */
/** @import { Drawer } from "./drawer.js" */
/** @typedef {{ element: Element, box: Box, trayId: number, isTab: boolean }} Zone */

/** The gaps between tabs count as tabs. */
const TAB_SLACK_PX = 4;
/** A piece that is held this near an end of the tabs scrolls them. */
const END_PX = 30;
const SCROLL_PX = 5;
/** drawer.css has it too. */
const CARRIED_PX = 68;

/** The tabs and the open list, as places to put carried pieces down. */
export class DrawerTarget {
  /** In the window. A piece may float above the finger, but it is the finger that points at a tab. */
  pointer = { x: 0, y: 0 };
  /** @type {{ panel: Box, tabs: Box, zones: Zone[] } | undefined} Measured once, until something moves. */
  #layout;
  /** @type {Zone | undefined} */
  #zone;
  #portrait = newSurface(1, 1);
  #count = element("b");
  /** Stands in for what is carried, which the table's canvas can't draw out here. */
  #carried = element("div.jigsaw-carried", { "aria-hidden": true }, this.#portrait.canvas, this.#count);
  #scrolling = 0;
  #play;
  #drawer;

  /**
   * @param {Play} play
   * @param {Drawer} drawer
   * @param {AbortSignal} signal
   */
  constructor(play, drawer, signal) {
    this.#play = play;
    this.#drawer = drawer;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      addEventListener(type, (event) => this.follow(event), { capture: true, signal });
    }
    const forget = () => {
      this.#layout = undefined;
    };
    drawer.tabs.element.addEventListener("scroll", forget, { signal });
    addEventListener("resize", forget, { signal });
    for (const source of [play.hand, play.store]) source.addEventListener("change", forget, { signal });
  }

  /** @param {PointerEvent} event */
  follow({ x, y, isPrimary }) {
    if (isPrimary) this.pointer = { x, y };
  }

  measure() {
    const { element: panel, tabs, slots, trayId } = this.#drawer;
    const zones = [...tabs.element.querySelectorAll("button")].map((element) => ({
      element: /** @type {Element} */ (element),
      box: grown(element.getBoundingClientRect(), TAB_SLACK_PX),
      trayId: Number(element.dataset.tray),
      isTab: true,
    }));
    zones.push({ element: slots.element, box: slots.element.getBoundingClientRect(), trayId, isTab: false });
    return { panel: panel.getBoundingClientRect(), tabs: tabs.element.getBoundingClientRect(), zones };
  }

  /**
   * Whether carried groups are over the panel, where the place that would take them lights up.
   * @param {Point} aim Where they are drawn, in the window.
   * @param {number[]} groups
   */
  over(aim, groups) {
    this.#layout ??= this.measure();
    const { panel, tabs, zones } = this.#layout;
    const { pointer } = this;
    const onTabs = contains(tabs, pointer);
    // A finger on the list may be placing a piece at the table's edge, just above it.
    if (!onTabs && !(contains(panel, pointer) && contains(panel, aim))) {
      this.leave();
      return false;
    }
    this.light(zones.find(({ box, isTab }) => isTab === onTabs && contains(box, pointer)));
    this.showCarried(groups);
    this.scrollTabs(onTabs ? tabs : undefined);
    return true;
  }

  /** @param {Zone} [zone] */
  light(zone) {
    if (zone?.element !== this.#zone?.element) this.#zone?.element.classList.remove("under-piece");
    zone?.element.classList.add("under-piece");
    this.#zone = zone;
  }

  /** @param {number[]} groups */
  showCarried(groups) {
    const { scene, hand } = this.#play;
    const { x, y } = this.pointer;
    this.#carried.style.transform = `translate(${x}px, ${y}px)`;
    if (this.#carried.isConnected) return;
    const [first] = groups;
    paintPortrait(this.#portrait, scene, first, hand.lift?.pose.turns ?? 0, inPixels(CARRIED_PX));
    const count = hand.lift?.pieces.size ?? 0;
    this.#count.textContent = count > 1 ? String(count) : "";
    document.body.append(this.#carried);
  }

  /** @param {Box} [tabs] Their box, while the pointer is on them. */
  scrollTabs(tabs) {
    cancelAnimationFrame(this.#scrolling);
    if (!tabs) return;
    const { x, y } = this.pointer;
    const way = (/** @type {number} */ at, /** @type {number} */ start, /** @type {number} */ end) =>
      SCROLL_PX * (Number(at > end - END_PX) - Number(at < start + END_PX));
    const isRow = tabs.right - tabs.left > tabs.bottom - tabs.top;
    const by = isRow ? { left: way(x, tabs.left, tabs.right) } : { top: way(y, tabs.top, tabs.bottom) };
    if (!by.left && !by.top) return;
    this.#scrolling = requestAnimationFrame(() => {
      const { element } = this.#drawer.tabs;
      const before = element.scrollLeft + element.scrollTop;
      element.scrollBy(by);
      // The next frame asks `over` again, though the pointer is still.
      if (element.scrollLeft + element.scrollTop !== before) this.#play.scene.redraw();
    });
  }

  leave() {
    this.light();
    this.scrollTabs();
    this.#carried.remove();
  }

  /**
   * Puts groups in the place that is lit. The hand then lets go, so they go to wherever the table has them.
   * @param {number[]} groups
   */
  take(groups) {
    const { trays, slots, trayId: open } = this.#drawer;
    const trayId = this.#zone?.trayId;
    // One that was pulled out of the list and is returned to it stays as it was.
    if (trayId === undefined || (trayId === open && slots.pulled === this.#play.hand.lift)) return;
    if (trayId === NEW_TRAY) trays.make(groups);
    else trays.put(trayId, groups);
  }
}
