import { shifted } from "./state/geometry.js";

/** @import { Covers } from "./draw/camera.js" */

/**
 * What lies over a player's table: every element that is shown beside the stage, in the stage's parent.
 * @param {HTMLElement} stage
 * @param {import("./lid.js").Lid} lid
 * @returns {Covers}
 */
export function coversOf(stage, lid) {
  return {
    boxes() {
      // The first view is chosen before the lid has been told the stage's size.
      lid.show();
      const beside = [...(stage.parentElement?.children ?? [])].filter((each) => each !== stage);
      return boxesOver(stage, beside);
    },
    makeWay: () => lid.makeWay(),
  };
}

/**
 * Where those of some elements that are shown lie, from the stage's top left corner.
 * @param {Element} stage
 * @param {Iterable<Element>} elements
 */
function boxesOver(stage, elements) {
  const { left, top } = stage.getBoundingClientRect();
  return [...elements]
    .map((each) => each.getBoundingClientRect())
    .filter(({ width, height }) => width && height)
    .map((box) => shifted(box, { x: -left, y: -top }));
}
