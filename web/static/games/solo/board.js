import { element, h, render } from "../../core/dom.js";
import { iconButton } from "../../ui/icons.js";
import { t as common } from "../../ui/strings.js";
import { clamp, Zoom } from "../../ui/zoom.js";
import { t } from "./strings.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Point } from "../../ui/zoom.js" */
/** @import { SoloStore, Tile } from "./store.js" */

// A drop on the wooden rim means the cell beside it.
const RIM = 12;
export const ZOOM_STEP = 1.6;

/** The cells, and the tiles that sit in them. It takes no input. */
export class GridBoard {
  #surface = element("div.surface");
  element = element("div.solo-board", { role: "group" }, this.#surface);
  #store;

  /** @param {SoloStore} store */
  constructor(store) {
    this.#store = store;
    this.zoom = new Zoom(this.element, this.#surface, () => store.changed());
    // The browser scrolls to a focused tile, which would shift the board without the zoom knowing.
    this.element.addEventListener("scroll", () => this.element.scrollTo(0, 0));
  }

  /**
   * @param {Tile[]} tiles Those on show.
   * @param {(tile: Tile, style: Record<string, string>) => Child} drawTile
   * @param {{ cell: number, imageUrl?: string }} [aim] Where the picked tile would go, and its picture if it should show there.
   */
  update(tiles, drawTile, aim) {
    const { game } = this.#store;
    const { rows, columns, photo, waiting } = game;
    this.zoom.setRatio(photo.width / photo.height);
    this.element.setAttribute("aria-label", t("board", { rows, columns }));
    const whole =
      (waiting || game.status === "WON") &&
      h("img.solo-whole", { src: photo.url, alt: t("original"), draggable: "false" });
    render(
      this.#surface,
      game.status !== "WON" && [whole, gridLines(game)],
      tiles.map((tile) => tile.cell !== null && drawTile(tile, this.#box(tile.cell))),
      game.status === "WON" && whole,
      aim &&
        h(
          "div.solo-bands",
          null,
          h("i", { style: { ...this.#box(aim.cell), left: "0", width: "100%" } }),
          h("i", { style: { ...this.#box(aim.cell), top: "0", height: "100%" } }),
        ),
      aim &&
        h("div.solo-aim", { style: this.#box(aim.cell) }, aim.imageUrl && h("img", { src: aim.imageUrl, alt: "" })),
    );
  }

  /** A cell's size in the window. */
  get cellSize() {
    const { rows, columns } = this.#store.game;
    return { width: this.#surface.clientWidth / columns, height: this.#surface.clientHeight / rows };
  }

  /**
   * The cell in view that is nearest to a tile's centre, if the tile or its finger is over the board.
   * @param {Point} centre
   * @param {Point} pointer
   */
  cellAt(centre, pointer) {
    if (![centre, pointer].some((at) => covers(this.element, at) && covers(this.#surface, at, RIM))) return undefined;
    const { left, right, top, bottom } = this.element.getBoundingClientRect();
    const point = { x: clamp(centre.x, left, right), y: clamp(centre.y, top, bottom) };
    const { rows, columns } = this.#store.game;
    const { x, y, width, height } = this.#surface.getBoundingClientRect();
    const row = clamp(Math.floor(((point.y - y) / height) * rows), 0, rows - 1);
    return row * columns + clamp(Math.floor(((point.x - x) / width) * columns), 0, columns - 1);
  }

  /** @param {number} cell */
  reveal(cell) {
    const { rows, columns } = this.#store.game;
    this.zoom.reveal({ x: ((cell % columns) + 0.5) / columns, y: (Math.floor(cell / columns) + 0.5) / rows });
  }

  /** @param {number} cell */
  #box(cell) {
    const { rows, columns } = this.#store.game;
    return {
      left: `${((cell % columns) * 100) / columns}%`,
      top: `${(Math.floor(cell / columns) * 100) / rows}%`,
      width: `${100 / columns}%`,
      height: `${100 / rows}%`,
    };
  }
}

/** @param {{ rows: number, columns: number }} grid */
export function gridLines({ rows, columns }) {
  return h("div.solo-cells", { style: { "--rows": rows, "--columns": columns } });
}

/** @param {Zoom} zoom */
export function zoomButtons(zoom) {
  return [
    iconButton("minus", common("zoomOut"), () => zoom.zoomBy(1 / ZOOM_STEP), { disabled: zoom.level === 1 }),
    iconButton("plus", common("zoomIn"), () => zoom.zoomBy(ZOOM_STEP)),
  ];
}

/**
 * @param {Element} target
 * @param {Point} point
 */
export function covers(target, { x, y }, margin = 0) {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}
