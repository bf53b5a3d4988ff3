// The puzzles that this browser has opened, and how far each has come. The server keeps none.

import { request } from "../../core/api.js";
import { goTo } from "../../core/display.js";
import { stored } from "../../core/stored.js";

/**
 * @import { Puzzle, SavedPuzzle } from "../../core/stored.js"
 * @typedef {Puzzle["grade"]} Grade
 */

/** @param {string} id */
export const puzzleAddress = (id) => `#/puzzles/${id}`;

/** @param {Omit<SavedPuzzle, "time">} puzzle */
export function savePuzzle(puzzle) {
  const saved = { ...puzzle, time: Date.now() };
  stored.puzzle.at(puzzle.id).save(saved);
  return saved;
}

/** @param {Puzzle} puzzle One that is already saved keeps its progress. */
const keep = (puzzle) =>
  savePuzzle(
    stored.puzzle.at(puzzle.id).load() ?? { ...puzzle, wrong: [], help: {}, ending: null },
  );

/** @type {(grade: Grade, lang: Lang) => Promise<SavedPuzzle>} */
export const newPuzzle = (grade, lang) =>
  request("POST /api/puzzles/new", { body: { grade, lang } }).then(keep);

/** @param {string} id As typed. */
export const openPuzzle = (id) => request("POST /api/puzzles/open", { body: { id } }).then(keep);

/** @param {Puzzle} puzzle */
export const goToPuzzle = ({ id }) => goTo(puzzleAddress(id));
