// What a screen reader says of a cell.

import { answerOf, linesOf } from "../core/grid.js";
import { t } from "../core/i18n.js";

/**
 * Letters apart, or a screen reader would try to pronounce them as a word.
 * @param {string} letters
 */
export const spelled = (letters) => [...letters].join(" ");

/**
 * @param {Cell} cell
 * @param {Layout} layout
 */
export function labelOf(cell, { answers = {}, marks, trial, hinted, tried: word }) {
  if (typeof cell === "string") {
    const supposed = trial?.letters[cell];
    const mark = t.board.mark(supposed ?? marks?.letters[cell]);
    return [cell, mark, supposed !== undefined && (hinted ? t.board.hinted : t.board.onTrial)]
      .filter(Boolean)
      .join(", ");
  }
  const totals = { ...marks?.totals, ...trial?.totals };
  const lines = linesOf(cell).map(({ letters }) => t.board.line(spelled(letters), totals[letters]));
  const asked = cell in answers;
  const heard = asked ? t.board.answer(answers[cell]) : t.board.notAsked;
  const tried = asked && word && t.board.rackGives(answerOf(word, cell));
  return [t.board.point(cell), heard, tried, ...lines].filter(Boolean).join(", ");
}

/**
 * The tokens of a board that is only looked at.
 * @param {Layout} layout
 */
export const tokensTold = (layout) =>
  Object.keys(layout.marks?.letters ?? {})
    .map((letter) => labelOf(letter, layout))
    .join(". ");
