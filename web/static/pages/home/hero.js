import { h } from "../../core/dom.js";

/** Left, top, width and height, in percent. The last one is the piece that flies in. */
const cut = [
  [0, 0, 40, 42],
  [40, 0, 29, 42],
  [0, 42, 26, 58],
  [26, 42, 43, 58],
  [69, 48, 31, 52],
  [69, 0, 31, 48],
];

/** The game in one picture: a photo in pieces, and the last one snapping in. */
export function hero() {
  const piece = (/** @type {number[]} */ [left, top, width, height]) =>
    h("i", {
      style: {
        left: `${left}%`,
        top: `${top}%`,
        width: `${width}%`,
        height: `${height}%`,
        "background-size": `${1e4 / width}% ${1e4 / height}%`,
        "background-position": `${(100 * left) / (100 - width)}% ${(100 * top) / (100 - height)}%`,
      },
    });
  return h("div.hero.print", { "aria-hidden": true }, cut.map(piece), h("b", null, "착!"));
}
