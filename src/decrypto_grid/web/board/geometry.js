// Where things lie in the drawing.

import { LETTERS, POINTS, POSITIONS } from "../core/grid.js";

/** @import { Line } from "../core/grid.js" */

const HALF_STEP = 50;
// Rows are further apart than in an equilateral lattice, to give a phone's fingers room.
const ROW = 112;
export const VIEW_BOX = "-154 -58 958 676";

/** @param {Cell} cell */
export function centreOf(cell) {
  const [x, y] = POSITIONS[cell];
  return { x: x * HALF_STEP, y: y * ROW };
}

/** @param {{x: number, y: number}} centre */
export const at = ({ x, y }) => `translate(${x} ${y})`;

/**
 * A line's total is pencilled where the line leaves its first point, on a tag that points along it.
 * @param {Line} line
 */
export function spotOnLine({ letters, ends }) {
  const [a, b] = [centreOf(ends[0]), centreOf(letters[0])];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return { x: a.x + dx * 0.54, y: a.y + dy * 0.56, angle: (Math.atan2(dy, dx) * 180) / Math.PI };
}

/** @type {Record<string, (position: number[]) => number[][]>} */
const STEPS = {
  ArrowLeft: ([x, y]) => [[x - 2, y]],
  ArrowRight: ([x, y]) => [[x + 2, y]],
  ArrowUp: ([x, y]) => zigzag(x, y).map((next) => [next, y - 1]),
  ArrowDown: ([x, y]) => zigzag(x, y).map((next) => [next, y + 1]),
};

/**
 * Rows are staggered: leaning each way in turn keeps up and down in one column.
 * @param {number} x
 * @param {number} y
 */
const zigzag = (x, y) => (y % 2 ? [x - 1, x + 1] : [x + 1, x - 1]);

/**
 * The cell that an arrow key leads to; at the rim, the same one.
 * @param {Cell} cell
 * @param {string} arrow
 */
export function neighbour(cell, arrow) {
  const cells = [...POINTS, ...LETTERS];
  const reached = STEPS[arrow](POSITIONS[cell]).flatMap((position) =>
    cells.filter((other) => String(POSITIONS[other]) === String(position)),
  );
  return reached[0] ?? cell;
}
