// Where things lie in the drawing. A cell is a letter ("E") or a point (14).

import { facts, LETTERS, POINTS } from "../grid.js";

/**
 * @import { Line, Place } from "../grid.js"
 * @typedef {string | number} Cell
 */

const HALF_STEP = 50;
// Rows are further apart than in an equilateral lattice, to give a phone's fingers room.
const ROW = 112;
export const VIEW_BOX = "-154 -58 958 676";

/** @param {Cell} cell */
const placeOf = (cell) => (typeof cell === "number" ? facts.points[cell] : facts.letters[cell]);

/** @param {Cell} cell */
export function centreOf(cell) {
  const [x, y] = placeOf(cell);
  return { x: x * HALF_STEP, y: y * ROW };
}

/** @param {{x: number, y: number}} centre */
export const at = ({ x, y }) => `translate(${x} ${y})`;

/**
 * A line's total is pencilled between two of its letters, where no other line passes.
 * @param {Line} line
 */
export function spotOnLine({ letters }) {
  const middle = Math.floor(letters.length / 2);
  const [a, b] = [centreOf(letters[middle - 1]), centreOf(letters[middle])];
  // Across, it rides a little high, to clear the count on a black token.
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 + (a.y === b.y ? -14 : 2) };
}

/** @type {Record<string, (place: Place) => Place[]>} */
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
  const reached = STEPS[arrow](placeOf(cell)).flatMap((place) =>
    cells.filter((other) => String(placeOf(other)) === String(place)),
  );
  return reached[0] ?? cell;
}
