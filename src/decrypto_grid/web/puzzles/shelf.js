// The puzzles that this browser has opened, and how far each has come. The server keeps none.

import { request } from "../api.js";
import { LANGS, POINTS } from "../grid.js";
import { isText, keysAfter, load, save } from "../storage.js";

/**
 * @typedef {(typeof GRADES)[number]} Grade
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {import("../grid.js").Lang} lang
 * @property {Grade} grade
 * @property {number} length
 * @property {Record<number, number>} answers
 * @typedef {object} Progress
 * @property {string[]} wrong The words proposed in vain.
 * @property {Record<string, number>} help How often I had each kind.
 * @property {{found: boolean, word: string, spelling: string} | null} ending
 * @property {number} time
 * @typedef {Puzzle & Progress} Attempt
 */

export const GRADES = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {any} value */
const isSound = ({ id, lang, grade, length, answers, wrong, help, ending, time }) =>
  LANGS.includes(lang) &&
  GRADES.includes(grade) &&
  Object.keys(answers).every((point) => POINTS.includes(Number(point))) &&
  [length, ...Object.values(answers)].every((n) => Number.isInteger(n) && n >= 0 && n <= 30) &&
  [time, ...Object.values(help)].every(Number.isInteger) &&
  [id, ...wrong, ...(ending === null ? [] : [ending.word, ending.spelling])].every(isText);

/**
 * @param {any} value
 * @returns {value is Attempt}
 */
const isAttempt = (value) => isSound(value);

/** @param {string} id */
export const attemptAt = (id) => load(`puzzle.${id}`, isAttempt);

/** @param {Attempt} attempt */
export const shelve = (attempt) => save(`puzzle.${attempt.id}`, attempt);

/** The latest first. */
export const myAttempts = () =>
  keysAfter("puzzle.")
    .flatMap((id) => attemptAt(id) ?? [])
    .sort((a, b) => b.time - a.time);

/** @param {string} id */
export const addressOf = (id) => `#/puzzles/${id}`;

/**
 * Ask the server for a puzzle, and put it on the shelf unless it is there.
 * @param {"new" | "open"} way
 * @param {object} body
 */
export async function fetchPuzzle(way, body) {
  /** @type {Puzzle} */
  const puzzle = await request("POST", `puzzles/${way}`, { body });
  const blank = { ...puzzle, wrong: [], help: {}, ending: null };
  const attempt = { ...(attemptAt(puzzle.id) ?? blank), time: Date.now() };
  shelve(attempt);
  return attempt;
}
