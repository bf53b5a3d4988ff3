// What a screen reader says of a cell.

import { answerOf, linesOf } from "../grid.js";
import { t } from "../texts/index.js";

/**
 * @import { Layout } from "./drawing.js"
 * @import { Cell } from "./geometry.js"
 */

/**
 * Letters apart, or a screen reader would try to pronounce them as a word.
 * @param {string} letters
 */
export const spelled = (letters) => [...letters].join(" ");

/**
 * @param {Cell} cell
 * @param {Layout} layout
 */
export function labelOf(cell, { answers = {}, tokens = {}, trial = {}, totals = {}, rack }) {
  if (typeof cell === "string") {
    const mark = t.board.mark(trial[cell] ?? tokens[cell]);
    return [cell, mark, cell in trial && t.board.onTrial].filter(Boolean).join(", ");
  }
  const lines = linesOf(cell).map(({ letters }) => t.board.line(spelled(letters), totals[letters]));
  const asked = cell in answers;
  const heard = asked ? t.board.answer(answers[cell]) : t.board.notAsked;
  const tried = asked && rack && t.board.rackGives(answerOf(rack, cell));
  return [t.board.point(cell), heard, tried, ...lines].filter(Boolean).join(", ");
}
