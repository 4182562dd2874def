import { h } from "../../core/dom.js";
import { iconButton } from "../../ui/icons.js";
import { t } from "./strings.js";

/** @import { Piece } from "./types.js" */

// The limits of the enlarged piece's size: a share of the board's frame, and pixels for a large screen.
const SHARE = 0.86;
const LONGEST_PX = 420;

/** A close look at a piece while it is another's turn. Nothing of it is sent to the server. */
export class Study {
  /** @type {string | undefined} The piece that is shown large. */
  shownId;
  /** @type {Map<string, number>} By piece: the rotation that the viewer has given it. */
  #rotations = new Map();
  #store;

  /** @param {import("./store.js").PartyStore} store */
  constructor(store) {
    this.#store = store;
    const { signal } = store;
    store.addEventListener("change", () => {
      const piece = this.shownId && store.piece(this.shownId);
      if (!piece || piece.state === "LOCKED" || store.myTurn || store.room.pause) this.shownId = undefined;
    });
    addEventListener("keydown", (event) => event.key === "Escape" && this.shownId && this.close(), { signal });
    addEventListener("resize", () => this.shownId && store.changed(), { signal });
  }

  /**
   * Shows a piece, or turns the one that is shown.
   * @param {string} id
   */
  press(id) {
    if (id === this.shownId) return this.rotate(90);
    const piece = this.#store.piece(id);
    // Others turn a piece on the board, so it starts as it lies.
    if (piece && piece.state !== "HAND") this.#rotations.set(id, piece.rotation);
    this.shownId = id;
    this.#store.changed();
  }

  /** @param {number} degrees Clockwise. */
  rotate(degrees) {
    if (!this.shownId) return;
    this.#rotations.set(this.shownId, (this.#rotationOf(this.shownId) + degrees + 360) % 360);
    this.#store.changed();
  }

  close() {
    this.shownId = undefined;
    this.#store.changed();
  }

  /**
   * A hand piece stays as the viewer left it, and is played that way up.
   * @param {Piece} piece
   * @returns {Piece}
   */
  asLeft(piece) {
    return piece.state === "HAND" ? { ...piece, rotation: this.#rotationOf(piece.id) } : piece;
  }

  /** @param {string} id */
  #rotationOf(id) {
    return this.#rotations.get(id) ?? 0;
  }

  /** @param {HTMLElement} frame What the piece must fit in. */
  view(frame) {
    const piece = this.shownId && this.#store.piece(this.shownId);
    if (!piece) return null;
    const { imageUrl, width, height } = piece;
    const rotation = this.#rotationOf(piece.id);
    const [across, down] = rotation % 180 ? [height, width] : [width, height];
    const space = (/** @type {number} */ px) => Math.min(px * SHARE, LONGEST_PX);
    const scale = Math.min(space(frame.clientWidth) / across, space(frame.clientHeight) / down);
    const size = (/** @type {number} */ w, /** @type {number} */ h) => ({
      width: `${w * scale}px`,
      height: `${h * scale}px`,
    });
    const style = { ...size(width, height), "--angle": `${rotation}deg` };
    return h(
      "section.study",
      { "aria-label": t("study") },
      h(
        "button.studied",
        { "aria-label": t("turnStudied"), style: size(across, down), onclick: () => this.rotate(90) },
        h("img", { src: imageUrl, alt: "", draggable: "false", style }),
      ),
      iconButton("close", t("closeStudy"), () => this.close()),
    );
  }
}
