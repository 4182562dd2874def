import { around, centreOf, distance, overlap, pushInside, shifted, sizeOf } from "./geometry.js";

/** @import { Box } from "./geometry.js" */
/** @import { Drop } from "./snap.js" */
/** @import { Table } from "./table.js" */

const SPOTS_EACH_WAY = 24;

/**
 * The drops that lay some groups out in rows, as a block that is roughly square.
 * @param {Table} table
 * @param {number[]} pieces One of each group, in the order wanted.
 * @returns {Drop[]}
 */
export function gather(table, pieces) {
  const gap = table.cut.side * 0.12;
  const groups = pieces
    .map((piece) => ({ piece, box: table.groupBox(piece), ...sizeOf(table.groupBox(piece)) }))
    .sort((a, b) => table.size[b.piece] - table.size[a.piece]);
  const rowWidth = 1.25 * Math.sqrt(groups.reduce((area, { width, height }) => area + width * height, 0));

  const block = { left: 0, top: 0, right: 0, bottom: 0 };
  const corner = { x: 0, y: 0 };
  const drops = groups.map(({ piece, box, width, height }) => {
    if (corner.x > 0 && corner.x + width / 2 > rowWidth) Object.assign(corner, { x: 0, y: block.bottom + gap });
    const { x, y, turns } = table.pose(piece);
    const drop = { piece, x: x - box.left + corner.x, y: y - box.top + corner.y, turns };
    block.right = Math.max(block.right, corner.x + width);
    block.bottom = Math.max(block.bottom, corner.y + height);
    corner.x += width + gap;
    return drop;
  });
  const { left, top } = clearestSpot(table, pieces, block);
  return drops.map((drop) => ({ ...drop, x: drop.x + left, y: drop.y + top }));
}

/**
 * Where the block covers the fewest other pieces and keeps off the frame, as near as can be to where
 * its groups lie now.
 * @param {Table} table
 * @param {number[]} pieces
 * @param {Box} block
 */
function clearestSpot(table, pieces, block) {
  const { bounds, frame, side } = table.cut;
  const moving = new Set(pieces.map((piece) => table.group[piece]));
  const start = centreOf(table.groupBox(...pieces));
  const { width, height } = sizeOf(block);
  const step = Math.max(side, width / 8);
  const reach = SPOTS_EACH_WAY * step;
  const others = table
    .within(around(start, reach + width, reach + height))
    .filter((piece) => !moving.has(table.group[piece]))
    .map((piece) => table.box(piece));

  let best = { spot: block, cost: Infinity };
  for (let y = -reach; y <= reach; y += step) {
    for (let x = -reach; x <= reach; x += step) {
      const wanted = around({ x: start.x + x, y: start.y + y }, width / 2, height / 2);
      const spot = shifted(wanted, pushInside(wanted, bounds));
      // Lying in the frame is worse than any distance, and covering a piece is worse still.
      const covered = others.reduce((count, box) => count + Number(overlap(box, spot)), 0);
      const cost = (2 * covered + Number(overlap(frame, spot))) * 2 * reach + distance(centreOf(spot), start);
      if (cost < best.cost) best = { spot, cost };
    }
  }
  return best.spot;
}
