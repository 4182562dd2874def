import { element, h, render } from "../../core/dom.js";
import { clamp, Zoom } from "../../ui/zoom.js";
import { t } from "./round-strings.js";

/** @import { Piece } from "./types.js" */
/** @import { Point } from "../../ui/zoom.js" */

/** Draws the party game's board, as large as its box allows. It takes no input of its own. */
export class Board extends HTMLElement {
  #pieces = element("div.pieces");
  surface = element("div.surface", { role: "img" }, this.#pieces);
  zoom = new Zoom(this, this.surface, () => this.dispatchEvent(new Event("zoom")));
  #size = { width: 1, height: 1 };
  /** @type {Map<string, number>} */
  #angles = new Map();

  connectedCallback() {
    this.append(this.surface);
  }

  /**
   * @param {object} board
   * @param {{ width: number, height: number }} board.size The photo's.
   * @param {Piece[]} board.pieces
   * @param {number} board.total How many pieces the puzzle has.
   * @param {string} [board.pickedId] The piece that the viewer has picked.
   * @param {string} [board.liftedId] The piece that is drawn under the viewer's finger instead.
   */
  update({ size, pieces, total, pickedId, liftedId }) {
    this.#size = size;
    this.zoom.setRatio(size.width / size.height);
    const locked = pieces.filter((piece) => piece.state === "LOCKED").length;
    this.surface.setAttribute("aria-label", t("board", { locked, total }));
    this.#angles = new Map(pieces.map((piece) => [piece.id, this.#angle(piece)]));
    render(
      this.#pieces,
      pieces.map((piece) =>
        h(
          "div.piece",
          {
            key: piece.id,
            "data-piece": piece.state !== "LOCKED" && piece.id,
            "data-state": piece.state,
            class: { resting: piece.resting, picked: piece.id === pickedId, lifted: piece.id === liftedId },
            style: { ...this.#box(piece), "--angle": `${this.#angles.get(piece.id)}deg`, "z-index": piece.layer },
          },
          h("img", { src: piece.imageUrl, alt: "", draggable: "false" }),
        ),
      ),
    );
  }

  /**
   * The "착!" of a piece that the server has locked.
   * @param {Piece} piece
   */
  celebrate(piece) {
    const { left, top, width, height } = this.#box(piece);
    const burst = element("div.burst", { style: { left, top } }, h("b", { lang: "ko" }, t("lock")));
    const ring = element("div.ring", { style: { left, top, width, height, "--angle": `${piece.rotation}deg` } });
    this.surface.append(ring, burst);
    setTimeout(() => {
      ring.remove();
      burst.remove();
    }, 1100);
  }

  /**
   * The place on the board that is nearest to a point of the window, among those in view.
   * @param {Point} point
   * @returns {Point} In board pixels.
   */
  placeAt({ x, y }) {
    const [frame, surface] = [this.getBoundingClientRect(), this.surface.getBoundingClientRect()];
    return {
      x: clamp((clamp(x, frame.left, frame.right) - surface.x) / surface.width, 0, 1) * this.#size.width,
      y: clamp((clamp(y, frame.top, frame.bottom) - surface.y) / surface.height, 0, 1) * this.#size.height,
    };
  }

  /** How many pixels of the window one pixel of the board takes. */
  get scale() {
    return this.surface.clientWidth / this.#size.width;
  }

  /** @param {Piece} piece */
  #box({ x, y, width, height }) {
    return {
      left: `${((x ?? 0) / this.#size.width) * 100}%`,
      top: `${((y ?? 0) / this.#size.height) * 100}%`,
      width: `${(width / this.#size.width) * 100}%`,
      height: `${(height / this.#size.height) * 100}%`,
    };
  }

  /**
   * The angle to draw. It goes on past 360°, so that a change from 270° to 0° is animated as a quarter turn.
   * @param {Piece} piece
   */
  #angle({ id, rotation }) {
    const before = this.#angles.get(id) ?? rotation;
    return rotation + 360 * Math.round((before - rotation) / 360);
  }
}
customElements.define("jogak-board", Board);
