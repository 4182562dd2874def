import { element, h, render } from "../../../core/dom.js";
import { icon } from "../../../ui/icons.js";
import { DRAWER } from "../state/trays.js";
import { askForNewTray } from "./dialogs.js";
import { t } from "./strings.js";
import { putBack, toNumberedTray } from "./tools.js";

/** @import { Play } from "../play.js" */

/** Stands for the tab that makes a tray, wherever a tray's id is expected. */
export const NEW_TRAY = -1;

/** A tab for the drawer and for each tray. A press looks into it, or puts in it what is chosen or selected. */
export class Tabs {
  element = element("div.jigsaw-tabs");
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    const roll = (/** @type {WheelEvent} */ { deltaY }) => this.element.scrollBy(deltaY, 0);
    this.element.addEventListener("wheel", roll, { passive: true });
  }

  /** The groups that a press on a tab would put away. */
  waiting() {
    const { chosen, selected } = this.#play.marks;
    return chosen === undefined ? selected : [chosen];
  }

  /**
   * Whether a press on this tab would move any piece.
   * @param {number} id
   */
  receives(id) {
    const { table } = this.#play.scene;
    return this.waiting().some((piece) => table.isSingle(piece) && table.tray[piece] !== id);
  }

  view() {
    const { trays } = this.#play.drawer;
    const make = () => (this.receives(NEW_TRAY) ? trays.make(this.waiting()) : askForNewTray(this.#play, []));
    const props = { "data-tray": NEW_TRAY, class: { receiving: this.receives(NEW_TRAY) }, onclick: make };
    render(
      this.element,
      this.tab(DRAWER, t("drawer"), putBack.keys?.[0]),
      trays.all.map(({ id, name }, index) => this.tab(id, name, toNumberedTray.keys?.[index])),
      !trays.isFull && h("button", props, icon("plus"), h("span.clip", null, t("newTray"))),
    );
    return this.element;
  }

  /**
   * @param {number} id
   * @param {string} name
   * @param {string} [key] The one that puts a piece in it.
   */
  tab(id, name, key) {
    const { drawer, marks, scene, settings } = this.#play;
    const [n, total] = [drawer.shownIn(id).length, drawer.countIn(id)];
    const partly = settings.edgesOnly && n < total;
    const receiving = this.receives(id);
    const hasOne = (/** @type {number | undefined} */ piece) => piece !== undefined && scene.table.tray[piece] === id;
    const contents = t(partly ? "tabLabelEdges" : "tabLabel", { name, n, total });
    const label = receiving ? t(id === DRAWER ? "putBack" : "putIn", { name }) : contents;
    const props = {
      key: id,
      "data-tray": id,
      title: label,
      "aria-label": label,
      "aria-pressed": drawer.isOpen && drawer.trayId === id,
      class: { receiving, hinted: id !== DRAWER && [marks.hint?.piece, ...marks.found].some(hasOne) },
      onclick: () => this.press(id),
    };
    return h(
      "button",
      props,
      key && h("kbd", null, key),
      h("bdi.clip", null, name),
      h("small", null, partly ? `${n}/${total}` : total),
    );
  }

  /** @param {number} id */
  press(id) {
    const play = this.#play;
    const { drawer, marks } = play;
    if (this.receives(id)) drawer.trays.put(id, this.waiting());
    else if (marks.chosen !== undefined) marks.set({ chosen: undefined });
    else if (id === DRAWER) play.change({ drawer: true, tray: DRAWER });
    else drawer.lookInto(id === drawer.trayId ? DRAWER : id);
  }

  /** @param {number} id */
  scrollTo(id) {
    this.element.querySelector(`[data-tray="${id}"]`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
