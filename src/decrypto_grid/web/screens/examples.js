// The boards that illustrate the home page and the rules. Their answers are worked out.

import { answerOf, cacheOf, lettersOf } from "../grid.js";

/** @import { Layout } from "../board/drawing.js" */

/**
 * A hunt after some questions, with the red tokens that its zeros give.
 * @param {string} word
 * @param {number[]} points
 * @param {Layout} [more]
 * @returns {Layout}
 */
function hunted(word, points, more = {}) {
  const answers = Object.fromEntries(points.map((point) => [point, answerOf(word, point)]));
  const out = points.filter((point) => answers[point] === 0).flatMap(lettersOf);
  const tokens = { ...Object.fromEntries(out.map((letter) => [letter, 0])), ...more.tokens };
  return { answers, lit: points.at(-1), ...more, tokens };
}

export const EXAMPLES = {
  home: hunted("DECODER", [14, 18, 22, 11, 8, 5], { tokens: { E: 2, O: 1 } }),
  cache: { tokens: cacheOf("BANANE") },
  question: hunted("BANANE", [19], { tokens: cacheOf("BANANE") }),
  zero: hunted("DECODER", [14]),
  carry: hunted("DECODER", [14, 1, 15, 6], { tokens: { M: 0 }, totals: { EKRX: 3 } }),
  lastLetter: hunted("DECODER", [14, 1, 15, 6, 11, 19, 18, 3, 13], {
    tokens: { M: 0, T: 0, E: 2, O: 1 },
    totals: { EKRX: 3, ELT: 2, CJRY: 2 },
    lit: 11,
  }),
};
