// Where each month and photo lies in the grid, in pixels from its top.

/** @import { Section } from "./photos.js" */
/** @typedef {Section & { top: number, bottom: number, column: number }} Block A month's heading and its rows. */

export const GAP = 6;

export class Layout {
  /**
   * @param {Section[]} sections
   * @param {number} width
   * @param {number} headingHeight
   */
  constructor(sections, width, headingHeight) {
    this.sections = sections;
    this.width = width;
    this.headingHeight = headingHeight;
    this.columns = Math.max(2, Math.floor(width / 180));
    /** From one photo to the next, across or down. */
    this.step = (width + GAP) / this.columns;
    this.side = this.step - GAP;
    this.height = 0;
    let top = 0;
    let taken = Infinity;
    /** @type {Block[]} Months that fit in one row together share it, or an album of a few would be mostly gaps. */
    this.blocks = sections.map((section) => {
      if (taken + section.count > this.columns) {
        [top, taken] = [this.height, 0];
        this.height += headingHeight + Math.ceil(section.count / this.columns) * this.step;
      }
      taken += section.count;
      return { ...section, top, bottom: this.height, column: taken - section.count };
    });
  }

  /**
   * @param {Block} block
   * @param {number} offset A photo's place in its month.
   */
  corner(block, offset) {
    const top = block.top + this.headingHeight + Math.floor(offset / this.columns) * this.step;
    return { top, left: (block.column + (offset % this.columns)) * this.step };
  }

  /**
   * The months that lie between two heights, each with the offsets of its photos that do: `first` to before `end`.
   * @param {number} top
   * @param {number} bottom
   */
  between(top, bottom) {
    return this.blocks
      .filter((block) => block.bottom > top && block.top < bottom)
      .map((block) => {
        const rowAt = (/** @type {number} */ y) => (y - block.top - this.headingHeight) / this.step;
        const first = Math.max(0, Math.floor(rowAt(top))) * this.columns;
        return { block, first, end: Math.min(block.count, Math.max(1, Math.ceil(rowAt(bottom))) * this.columns) };
      });
  }

  /**
   * A month's block or, if it has no photos any more, the one that has taken its place.
   * @param {string} month
   * @returns {Block | undefined}
   */
  blockOf(month) {
    return this.blocks.find((block) => block.month <= month) ?? this.blocks[this.blocks.length - 1];
  }
}
