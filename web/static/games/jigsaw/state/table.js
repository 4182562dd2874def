import { around, COS, enclosing, grown, overlap, SIN, turned } from "./geometry.js";
import { distanceTo, flatten } from "./outline.js";

/** @import { Cut } from "./cut.js" */
/** @import { Box, Point } from "./geometry.js" */
/** @typedef {Point & { turns: number }} Pose Where a piece's centre is, and its clockwise quarter turns. */
/** @typedef {Point & { piece: number, rotation: number, layer: number, placed: boolean, trayId?: number | null }} Group */
/**
 * @typedef {object} TableUpdate
 * @property {number} version
 * @property {boolean} reset
 * @property {{ piece: number, to: number }[]} joins
 * @property {Group[]} groups
 * @property {{ playerId: string, score: number }[]} scores
 */

/** Where every piece lies. It is all in typed arrays, so that a copy of 5,000 pieces costs next to nothing. */
export class Table {
  /** @type {Float64Array} */ x;
  /** @type {Float64Array} */ y;
  /** @type {Uint8Array} */ turns;
  /** @type {Uint8Array} */ placed;
  /** @type {Float64Array} */ layer;
  /** @type {Int32Array} The leader of this piece's group, which is the piece that the server names it by. */
  group;
  /** @type {Int32Array} The number of pieces in this piece's group. */
  size;
  /** @type {Int32Array} Links the pieces of each group in a ring. */
  next;
  /** @type {Int32Array} The id of the tray that this piece is in, or 0. It keeps the pose in which it last lay. */
  tray;

  /**
   * @param {Cut} cut
   * @param {Table} [original] The table to copy. Without one, every piece is by itself.
   */
  constructor(cut, original) {
    const { count } = cut;
    const themselves = () => new Int32Array(count).map((_, piece) => piece);
    this.cut = cut;
    this.x = original?.x.slice() ?? new Float64Array(count);
    this.y = original?.y.slice() ?? new Float64Array(count);
    this.turns = original?.turns.slice() ?? new Uint8Array(count);
    this.placed = original?.placed.slice() ?? new Uint8Array(count);
    this.layer = original?.layer.slice() ?? new Float64Array(count);
    this.group = original?.group.slice() ?? themselves();
    this.size = original?.size.slice() ?? new Int32Array(count).fill(1);
    this.next = original?.next.slice() ?? themselves();
    this.tray = original?.tray.slice() ?? new Int32Array(count);
  }

  copy() {
    return new Table(this.cut, this);
  }

  /** @param {TableUpdate} update */
  apply({ joins, groups }) {
    for (const { piece, to } of joins) this.link(piece, to);
    for (const { piece, x, y, rotation, layer, placed, trayId } of groups) {
      this.move(piece, { x, y, turns: rotation / 90 });
      this.settle(piece, layer, placed);
      for (const member of this.members(piece)) {
        this.group[member] = piece;
        this.tray[member] = trayId ?? 0;
      }
    }
  }

  /**
   * The pieces of a group, starting with the one given.
   * @param {number} piece
   */
  members(piece) {
    const members = [piece];
    for (let other = this.next[piece]; other !== piece; other = this.next[other]) members.push(other);
    return members;
  }

  /** One piece of each group that is not yet placed, whether on the table or in a tray. */
  loose() {
    return [...this.group].filter((group, piece) => group === piece && !this.placed[piece]);
  }

  /**
   * Whether a piece is neither joined nor placed. The drawer and the trays have only such pieces.
   * @param {number} piece
   */
  isSingle(piece) {
    return this.size[piece] === 1 && !this.placed[piece];
  }

  /**
   * Whether a piece that was loose on an earlier table is placed on this one, or in a larger group.
   * @param {number} piece
   * @param {Table} before
   */
  hasFitted(piece, before) {
    return Boolean(this.placed[piece]) || this.size[piece] > before.size[piece];
  }

  /** Whether every piece is placed. */
  isWhole() {
    return this.placed.every(Boolean);
  }

  /**
   * @param {number} piece
   * @returns {Pose}
   */
  pose(piece) {
    return { x: this.x[piece], y: this.y[piece], turns: this.turns[piece] };
  }

  /**
   * A piece's place in the frame.
   * @param {number} piece
   * @returns {Pose}
   */
  home(piece) {
    const { x, y } = this.cut.pieces[piece];
    return { x, y, turns: 0 };
  }

  /**
   * Where a piece must lie to fit with another as that one lies now.
   * @param {number} piece
   * @param {number} other
   * @returns {Pose}
   */
  poseBeside(piece, other) {
    const [home, otherHome] = [this.cut.pieces[piece], this.cut.pieces[other]];
    const turns = this.turns[other];
    const offset = turned({ x: home.x - otherHome.x, y: home.y - otherHome.y }, turns);
    return { x: this.x[other] + offset.x, y: this.y[other] + offset.y, turns };
  }

  /**
   * Moves a piece, and its group with it.
   * @param {number} piece
   * @param {Pose} pose
   */
  move(piece, { x, y, turns }) {
    const { pieces } = this.cut;
    const [cos, sin] = [COS[turns & 3], SIN[turns & 3]];
    for (const member of this.members(piece)) {
      const [across, down] = [pieces[member].x - pieces[piece].x, pieces[member].y - pieces[piece].y];
      this.x[member] = x + across * cos - down * sin;
      this.y[member] = y + across * sin + down * cos;
      this.turns[member] = turns & 3;
    }
  }

  /**
   * Makes one group of two. `settle` must follow, once the group has all its pieces.
   * @param {number} piece
   * @param {number} other
   */
  link(piece, other) {
    const [a, b] = [this.group[piece], this.group[other]];
    if (a === b) return;
    const [large, small] = this.size[a] > this.size[b] ? [a, b] : [b, a];
    for (const member of this.members(small)) this.group[member] = large;
    this.size[large] += this.size[small];
    [this.next[a], this.next[b]] = [this.next[b], this.next[a]];
  }

  /**
   * Gives all the pieces of a group their place in the drawing order.
   * @param {number} piece
   * @param {number} layer
   * @param {boolean} placed
   */
  settle(piece, layer, placed) {
    const members = this.members(piece);
    for (const member of members) {
      this.size[member] = members.length;
      this.layer[member] = layer;
      this.placed[member] = Number(placed);
    }
  }

  /**
   * The pieces that would be drawn otherwise than on an earlier table.
   * @param {Table} before
   */
  changedSince(before) {
    const { x, y, turns, placed, size, layer, tray } = this;
    const changed = [];
    for (let piece = 0; piece < x.length; piece++) {
      const moved =
        x[piece] !== before.x[piece] || y[piece] !== before.y[piece] || turns[piece] !== before.turns[piece];
      const restacked = size[piece] !== before.size[piece] || layer[piece] !== before.layer[piece];
      const rehoused = placed[piece] !== before.placed[piece] || tray[piece] !== before.tray[piece];
      if (moved || rehoused || (restacked && !placed[piece])) changed.push(piece);
    }
    return changed;
  }

  /** @param {number} piece */
  box(piece) {
    const { halfWidth, halfHeight } = this.cut.size(piece);
    const centre = this.pose(piece);
    return centre.turns % 2 ? around(centre, halfHeight, halfWidth) : around(centre, halfWidth, halfHeight);
  }

  /**
   * The box around the whole groups of these pieces.
   * @param {...number} pieces
   */
  groupBox(...pieces) {
    return enclosing(pieces.flatMap((piece) => this.members(piece)).map((member) => this.box(member)));
  }

  /** A box around the frame and every piece on the table, found without measuring their outlines. */
  extent() {
    const { cut, tray } = this;
    const [x, y] = [this.x, this.y].map((all) => all.filter((_, piece) => !tray[piece]));
    const centres = { left: Math.min(...x), top: Math.min(...y), right: Math.max(...x), bottom: Math.max(...y) };
    return enclosing([cut.frame, grown(centres, cut.side * 0.8)]);
  }

  /**
   * The pieces on the table that reach into a box, from the bottom up: placed ones, then larger groups, then smaller.
   * The pieces of a group are next to each other.
   * @param {Box} box
   */
  within(box) {
    const { x, y, placed, size, layer, group, tray } = this;
    const { left, top, right, bottom } = grown(box, this.cut.reach);
    const found = [];
    for (let piece = 0; piece < x.length; piece++) {
      const near = x[piece] > left && x[piece] < right && y[piece] > top && y[piece] < bottom;
      if (near && !tray[piece] && overlap(this.box(piece), box)) found.push(piece);
    }
    return found.sort(
      (a, b) => placed[b] - placed[a] || size[b] - size[a] || layer[a] - layer[b] || group[a] - group[b],
    );
  }

  /**
   * The topmost loose piece under a point, or else the nearest one within `slack`.
   * @param {Point} point
   * @param {number} slack
   * @param {(piece: number) => boolean} eligible
   */
  pieceAt(point, slack, eligible) {
    /** @type {number | undefined} */
    let best;
    let nearest = slack;
    for (const piece of this.within(around(point, slack))) {
      if (this.placed[piece] || !eligible(piece)) continue;
      const inPiece = turned({ x: point.x - this.x[piece], y: point.y - this.y[piece] }, -this.turns[piece]);
      const gap = distanceTo(flatten(this.cut.pieces[piece].outline), inPiece);
      if (gap <= nearest) [best, nearest] = [piece, gap];
    }
    return best;
  }
}
