// The four puzzles of a sheet, fetched with their solutions.

import { causeOf, request } from "../api.js";
import { redraw } from "../display.js";
import { DIFFICULTIES } from "../grid.js";
import { wordsLang } from "../settings.js";

/**
 * @import { Lang } from "../grid.js"
 * @import { Grade, Puzzle } from "../puzzles/shelf.js"
 * @typedef {Puzzle & {word: string, spelling: string}} Solved
 */

export const MIXES = /** @type {const} */ (["mixed", ...DIFFICULTIES]);
/** @type {Grade[]} */
const RISING = ["easy", "easy", "medium", "hard"];

/**
 * @param {Grade} grade
 * @param {Lang} lang
 * @returns {Promise<Solved>}
 */
async function fetchSolved(grade, lang) {
  const puzzle = await request("POST", "puzzles/new", { body: { grade, lang } });
  const { word, spelling } = await request("POST", "puzzles/solution", { body: { id: puzzle.id } });
  return { ...puzzle, word, spelling };
}

export class PuzzleSet {
  /** @type {(typeof MIXES)[number]} */
  mix = "mixed";
  /** @type {Lang} */
  lang = wordsLang();
  /** @type {Solved[] | null} Null until they come, so that the last set is never printed for them. */
  puzzles = null;
  problem = "";
  /** Whether the preview shows the solutions: whoever prints them may want to play too. */
  revealed = false;
  #latest = 0;

  /** @param {Partial<Pick<PuzzleSet, "mix" | "lang">>} [changes] */
  async renew(changes) {
    Object.assign(this, changes, { puzzles: null, problem: "", revealed: false });
    redraw();
    const { mix, lang } = this;
    const attempt = ++this.#latest;
    const grades = RISING.map((grade) => (mix === "mixed" ? grade : mix));
    const outcome = await Promise.all(grades.map((grade) => fetchSolved(grade, lang))).then(
      (puzzles) => ({ puzzles }),
      (error) => ({ problem: causeOf(error) }),
    );
    if (attempt === this.#latest) Object.assign(this, outcome);
    redraw();
  }
}
