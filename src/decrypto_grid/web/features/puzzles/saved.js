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

/**
 * Its result may be an earlier one, from another browser, and that one stands.
 * @param {SavedPuzzle} puzzle
 * @returns {"playing" | "won" | "lost"}
 */
export function puzzleState({ id, ending }) {
  const outcome = stored.result.at(id).load()?.outcome;
  if (!outcome && !ending) return "playing";
  return (outcome ? outcome === "won" : ending?.found) ? "won" : "lost";
}

/** All of them: those that are unfinished first, then the latest. */
export function myPuzzles() {
  const puzzles = stored.puzzle.entries().map(([, puzzle]) => puzzle);
  const open = (/** @type {SavedPuzzle} */ puzzle) => Number(puzzleState(puzzle) === "playing");
  return puzzles.sort((a, b) => open(b) - open(a) || b.time - a.time);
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
