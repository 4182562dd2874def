import { isTyping } from "../../core/dom.js";
import { explain } from "../../ui/errors.js";
import { PieceInput } from "../../ui/piece-input.js";
import { cue } from "../../ui/sound.js";
import { announce, toast } from "../../ui/toast.js";
import { clamp } from "../../ui/zoom.js";
import { covers } from "./board.js";
import { t } from "./strings.js";

/** @import { Point } from "../../ui/zoom.js" */
/** @import { SoloStore } from "./store.js" */

const FAR_STEP = 3;
// A dragged tile is drawn no smaller than this, to be recognised.
const LEAST_GHOST = 56;

/** Turns the player's fingers and keys into moves. */
export class Handling {
  /** @type {number | undefined} The cell that the picked tile would go to. */
  aim;
  /** @type {"drag" | "tap" | "key"} How the picked tile is being moved. */
  by = "tap";
  #store;
  #board;
  #root;

  /**
   * @param {SoloStore} store
   * @param {HTMLElement} root
   * @param {import("./board.js").GridBoard} board
   * @param {HTMLElement} tray
   */
  constructor(store, root, board, tray) {
    const { signal } = store;
    this.#store = store;
    this.#board = board;
    this.#root = root;
    this.input = new PieceInput(
      root,
      {
        surface: board.element,
        look: (id) => {
          const { width, height } = board.cellSize;
          const scale = Math.max(1, LEAST_GHOST / Math.max(width, height));
          return { url: this.#tile(id)?.imageUrl ?? "", width: width * scale, height: height * scale };
        },
        zoomed: () => board.zoom.level > 1,
        take: (id, by) => this.#take(id, by),
        drag: (_id, centre, pointer) => this.#aimAt(board.cellAt(centre, pointer)),
        drop: (id, centre, pointer) =>
          this.#put(id, board.cellAt(centre, pointer) ?? (covers(tray, pointer) ? null : undefined)),
        step: (id, direction, far) => this.#step(id, direction, far ? FAR_STEP : 1),
        place: (id) => this.#putByKey(id, this.aim),
        changed: () => store.changed(),
      },
      signal,
    );
    board.zoom.listen(signal, () => this.input.panning);
    store.addEventListener("change", () => this.#letGoIfOver());
    tray.addEventListener("click", (event) => event.target === tray && this.by === "tap" && this.putBack());
    const putBackByKey = (/** @type {KeyboardEvent} */ event) => {
      if (!isTyping(event) && (event.key === "Delete" || event.key === "Backspace")) this.putBack();
    };
    addEventListener("keydown", putBackByKey, { signal });
  }

  get picked() {
    return this.#tile(this.input.pickedId);
  }

  /** Returns the picked tile to the tray. */
  putBack() {
    const id = this.input.pickedId;
    if (!id) return;
    if (this.by === "key") this.#putByKey(id, null);
    else this.#put(id, null);
  }

  /** @param {string | undefined} id */
  #tile(id) {
    return this.#store.tiles.find((tile) => tile.id === id);
  }

  /**
   * @param {string} id
   * @param {"drag" | "tap" | "key"} by
   */
  #take(id, by) {
    const store = this.#store;
    if (store.over || store.covered || !store.loaded) return false;
    if (store.game.waiting) store.pausing.resume().catch((error) => this.#refuse(error));
    this.by = by;
    this.aim = undefined;
    if (by !== "drag") announce(t(by === "key" ? "promptKeys" : "promptPlace"));
    if (by === "key") this.#step(id, { x: 0, y: 0 }, 0);
    return true;
  }

  /** @param {number | undefined} cell */
  #aimAt(cell) {
    if (cell === this.aim) return;
    this.aim = cell;
    this.#store.changed();
  }

  /**
   * @param {string} id
   * @param {Point} direction
   * @param {number} cells
   */
  #step(id, direction, cells) {
    const { tiles, game } = this.#store;
    const { rows, columns } = game;
    const firstEmpty = tiles.findIndex((_, cell) => !tiles.some((tile) => tile.cell === cell));
    const from = this.aim ?? this.#tile(id)?.cell ?? firstEmpty;
    const row = clamp(Math.floor(from / columns) + direction.y * cells, 0, rows - 1);
    const cell = row * columns + clamp((from % columns) + direction.x * cells, 0, columns - 1);
    this.by = "key";
    this.#aimAt(cell);
    this.#board.reveal(cell);
    const n = tiles.findIndex((tile) => tile.cell === cell) + 1;
    announce(t(n ? "tileAt" : "emptyCell", { n, place: placeName(cell, columns) }));
  }

  /**
   * @param {string} tileId
   * @param {number | null | undefined} cell Null is the tray. Undefined is nowhere: the tile stays where it was.
   */
  #put(tileId, cell) {
    const store = this.#store;
    const n = store.tiles.findIndex((tile) => tile.id === tileId) + 1;
    const moved = cell !== undefined && cell !== this.#tile(tileId)?.cell;
    this.input.release();
    if (!moved) return;
    store.place({ tileId, cell }).then(
      () => {
        if (store.over) return;
        cue("lock");
        announce(cell === null ? t("returned", { n }) : t("tileAt", { n, place: placeName(cell, store.game.columns) }));
        if (store.full) announce(t("promptFull"));
      },
      (error) => this.#refuse(error),
    );
  }

  /**
   * The focus goes on to the tray's next tile, or with none there stays with this one.
   * @param {string} id
   * @param {number | null | undefined} cell
   */
  #putByKey(id, cell) {
    const fromTray = this.#tile(id)?.cell === null;
    this.#put(id, cell);
    const { tiles } = this.#store;
    const index = tiles.findIndex((tile) => tile.id === id);
    const next = [...tiles.slice(index), ...tiles].find((tile) => tile.cell === null);
    const selector = `[data-piece="${CSS.escape((fromTray && next?.id) || id)}"]`;
    /** @type {HTMLElement | null} */ (this.#root.querySelector(selector))?.focus();
  }

  /** @param {unknown} error */
  #refuse(error) {
    if (this.#store.signal.aborted) return;
    toast(explain(error, { OFFLINE: t("moveOffline"), TIME_UP: t("TIME_UP") }), "error");
    cue("refused");
  }

  /** A tile must not stay under the finger after a pause, a reset or the end, as if it could still be dropped. */
  #letGoIfOver() {
    const store = this.#store;
    if (this.input.pickedId && (store.over || store.covered || !this.picked)) this.input.release();
  }
}

/**
 * @param {number} cell
 * @param {number} columns
 */
export function placeName(cell, columns) {
  return t("place", { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });
}
