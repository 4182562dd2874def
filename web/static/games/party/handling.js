import { ApiError } from "../../core/api.js";
import { isTyping } from "../../core/dom.js";
import { letterOf } from "../../core/letter.js";
import { explain } from "../../ui/errors.js";
import { PieceInput } from "../../ui/piece-input.js";
import { cue } from "../../ui/sound.js";
import { announce, toast } from "../../ui/toast.js";
import { clamp } from "../../ui/zoom.js";
import { msLeft } from "./clocks.js";
import { Mover } from "./mover.js";
import { t } from "./strings.js";
import { Study } from "./study.js";

/** @import { Point } from "../../ui/zoom.js" */

// Fractions of the board's long edge. A short step is within the least snap distance, so keys reach every place.
const KEY_STEP = { short: 0.02, far: 0.1 };
// Also a fraction: a tap this near the picked piece's centre turns it, and one further out moves it. A small
// piece's place can lie within this spot. Only the server knows, and then it locks the piece instead.
const TURNING_SPOT = 0.05;

/** Turns the viewer's fingers and keys into moves. It forbids nothing: the server says why a move is refused. */
export class Handling {
  /** @type {"hintPlace" | "hintKeys" | "hintMissed"} What to tell a player who has picked a piece. */
  hint = "hintPlace";
  /** @type {number | undefined} The turn in which the picked piece was taken. */
  #turn;
  #tookStray = false;
  #store;
  #board;
  #mover;

  /**
   * @param {import("./store.js").PartyStore} store
   * @param {HTMLElement} root
   * @param {import("./board.js").Board} board
   */
  constructor(store, root, board) {
    const { signal } = store;
    this.#store = store;
    this.#board = board;
    this.study = new Study(store);
    this.#mover = new Mover(store, {
      refused: (error) => this.#refuse(error),
      missed: () => {
        this.hint = "hintMissed";
        announce(t("hintMissed"));
      },
    });
    this.input = new PieceInput(
      root,
      {
        surface: board,
        look: (id) => {
          const { imageUrl = "", width = 0, height = 0, rotation = 0 } = this.piece(id) ?? {};
          return { url: imageUrl, width: width * board.scale, height: height * board.scale, rotation };
        },
        take: (id, by) => this.#take(id, by),
        drag: (id, centre) => this.#move(id, board.placeAt(centre), false),
        drop: (id, centre) => this.#move(id, board.placeAt(centre), true),
        tapAgain: (id, pointer) => this.#tapAgain(id, pointer),
        step: (id, direction, far) => this.#step(id, direction, far),
        place: (id) => this.#move(id, this.#placeOf(id), true),
        changed: () => store.changed(),
      },
      signal,
    );
    store.addEventListener("change", () => this.#letGoIfOver());
    const turnByKey = (/** @type {KeyboardEvent} */ event) => {
      const letter = letterOf(event);
      if (!isTyping(event) && !event.repeat && (letter === "Q" || letter === "E")) {
        this.rotate(letter === "E" ? 90 : -90);
      }
    };
    addEventListener("keydown", turnByKey, { signal });
  }

  /** @param {string} id */
  piece(id) {
    const piece = this.#store.piece(id);
    return piece && this.#mover.foresee(this.study.asLeft(piece));
  }

  /** The pieces on the board, as the viewer has just moved them. */
  boardPieces() {
    return this.#store.pieces.all().map((piece) => this.#mover.foresee(piece));
  }

  /**
   * @param {number} degrees Clockwise.
   * @param {Point} [unlessLocksAt] The place on the board that was tapped to turn it.
   */
  rotate(degrees, unlessLocksAt) {
    const piece = this.input.pickedId && this.piece(this.input.pickedId);
    if (!piece) return this.study.rotate(degrees);
    const rotation = (piece.rotation + degrees + 360) % 360;
    this.#mover.send("rotatePiece", { pieceId: piece.id, rotation, turn: this.#turn, unlessLocksAt });
    this.input.redraw();
    this.#store.changed();
    this.#sayWhere(piece.id);
  }

  /**
   * @param {string} id
   * @param {"drag" | "tap" | "key"} by
   */
  #take(id, by) {
    if (by !== "drag" && !this.#store.myTurn) {
      this.study.press(id);
      return false;
    }
    this.#turn = this.#store.timer?.turn;
    this.#tookStray = this.#store.piece(id)?.state === "STRAY";
    this.hint = by === "key" ? "hintKeys" : "hintPlace";
    const piece = this.piece(id);
    const move = { pieceId: id, turn: this.#turn };
    if (piece?.state === "HAND" && piece.rotation)
      this.#mover.send("rotatePiece", { ...move, rotation: piece.rotation });
    else if (by !== "drag") this.#mover.send("grabPiece", move);
    if (by === "drag") return true;
    this.#reveal(id);
    announce(t(this.hint));
    return true;
  }

  /**
   * @param {string} id
   * @param {Point} [pointer]
   */
  #tapAgain(id, pointer) {
    const centre = this.#placeOf(id);
    const tapped = pointer && this.#board.placeAt(pointer);
    const { x, y } = tapped ?? centre;
    const turning = Math.hypot(x - centre.x, y - centre.y) <= this.#longEdge * TURNING_SPOT;
    if (turning) this.rotate(90, tapped);
    return turning;
  }

  /**
   * @param {string} pieceId
   * @param {Point} place
   * @param {boolean} drop
   */
  #move(pieceId, { x, y }, drop) {
    this.#mover.send("movePiece", { pieceId, x, y, drop, turn: this.#turn });
    if (drop) this.#store.changed();
  }

  /**
   * @param {string} id
   * @param {Point} direction
   * @param {boolean} far
   */
  #step(id, direction, far) {
    const { width, height } = this.#size;
    const length = this.#longEdge * KEY_STEP[far ? "far" : "short"];
    const { x, y } = this.#placeOf(id);
    this.#move(
      id,
      { x: clamp(x + direction.x * length, 0, width), y: clamp(y + direction.y * length, 0, height) },
      false,
    );
    this.#reveal(id);
    this.#store.changed();
    this.#sayWhere(id);
  }

  get #longEdge() {
    return Math.max(this.#size.width, this.#size.height);
  }

  get #size() {
    return this.#store.room.photo ?? { width: 1, height: 1 };
  }

  /** @param {string} id */
  #placeOf(id) {
    const piece = this.piece(id);
    return { x: piece?.x ?? this.#size.width / 2, y: piece?.y ?? this.#size.height / 2 };
  }

  /** @param {string} id */
  #fractionOf(id) {
    const { x, y } = this.#placeOf(id);
    return { x: x / this.#size.width, y: y / this.#size.height };
  }

  /** @param {string} id */
  #reveal(id) {
    this.#board.zoom.reveal(this.#fractionOf(id));
  }

  /** @param {string} id */
  #sayWhere(id) {
    const { x, y } = this.#fractionOf(id);
    announce(t("position", { x: Math.round(x * 100), y: Math.round(y * 100), angle: this.piece(id)?.rotation ?? 0 }));
  }

  /** @param {unknown} error */
  #refuse(error) {
    if (this.#store.signal.aborted) return;
    toast(explain(error, { OFFLINE: t("moveOffline") }), "error");
    cue("refused");
    this.input.release();
  }

  /** A piece must not stay under the finger once it is locked or its time is over, as if it could still be dropped. */
  #letGoIfOver() {
    const { pickedId, dragging } = this.input;
    if (!pickedId) return;
    const { timer } = this.#store;
    const piece = this.#store.piece(pickedId);
    if (piece?.state === "LOCKED") return this.input.release();
    const stray = piece?.state === "STRAY";
    // The board's update for a new turn can come before the timer's. A stray that has stopped resting shows that.
    const turnOver = timer?.turn !== this.#turn || (stray && !this.#tookStray && !piece.resting);
    const timeUp = stray && (piece.resting || (timer && msLeft(timer, "STRAY") === 0));
    const stopped = timer?.paused && (this.#store.room.vote?.status === "OPEN" ? "VOTE_OPEN" : "PAUSED");
    const reason = turnOver ? "TURN_OVER" : stopped || (timeUp && "TIME_UP");
    if (!reason) return;
    if (dragging) this.#refuse(new ApiError(reason));
    else this.input.release();
  }
}
