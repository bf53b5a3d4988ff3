// What a screen reader says of a cell.

import { linesOf } from "../core/grid.js";
import { t } from "../core/i18n.js";
import { sumsOf } from "./sums.js";

/**
 * Letters apart, or a screen reader would try to pronounce them as a word.
 * @param {string} letters
 */
export const spelled = (letters) => [...letters].join(" ");

/**
 * @param {Cell} cell
 * @param {Layout} layout
 * @param {import("./sums.js").Sums} [sums] The layout's, when they are at hand.
 */
export function labelOf(cell, layout, sums = sumsOf(layout)) {
  const { marks, trial, hinted, tried } = layout;
  if (typeof cell === "string") {
    const supposed = trial?.letters[cell];
    const mark = t.board.mark(supposed ?? marks?.letters[cell]);
    return [cell, mark, supposed !== undefined && (hinted ? t.board.hinted : t.board.onTrial)]
      .filter(Boolean)
      .join(", ");
  }
  const lines = linesOf(cell).flatMap(({ letters }) => {
    const total = sums.line(letters);
    return [t.board.line(spelled(letters), total?.target), total && t.board.needs(total)];
  });
  const sum = sums.point(cell);
  const heard = sum
    ? [t.board.answer(sum.target), tried && t.board.rackGives(sum.found), t.board.needs(sum)]
    : [t.board.notAsked];
  return [t.board.point(cell), ...heard, ...lines].filter(Boolean).join(", ");
}

/**
 * The tokens of a board that is only looked at.
 * @param {Layout} layout
 */
export const tokensTold = (layout) =>
  Object.keys(layout.marks?.letters ?? {})
    .map((letter) => labelOf(letter, layout))
    .join(". ");
