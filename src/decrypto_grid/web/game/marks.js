// A player's marks, and the changes that can be made to them. Nothing here is changed in place.

import { LETTERS } from "../grid.js";

/**
 * @import { Marker } from "../board/board.js"
 * @import { Token } from "../board/pieces.js"
 * @typedef {Record<string, Token>} Tokens
 * @typedef {object} Marks
 * @property {Tokens} letters
 * @property {Record<string, number>} totals By the line's letters.
 * @property {Tokens | null} hypothesis While it is open, new tokens go here.
 */

/** @type {Marks} */
export const NO_MARKS = { letters: {}, totals: {}, hypothesis: null };

/** @type {(tokens: any) => boolean} */
const areTokens = (tokens) =>
  Object.entries(tokens).every(
    ([letter, token]) => LETTERS.includes(letter) && [0, 1, 2, 3, "some"].includes(token),
  );

/**
 * @param {any} value
 * @returns {value is Marks}
 */
export const areMarks = (value) =>
  areTokens(value.letters) &&
  (value.hypothesis === null || areTokens(value.hypothesis)) &&
  Object.values(value.totals).every(Number.isInteger);

/**
 * The tokens in view.
 * @param {Marks} marks
 */
export const tokensOf = (marks) => ({ ...marks.letters, ...marks.hypothesis });

/**
 * @template T
 * @param {Record<string, T>} record
 * @param {string} key
 * @param {T | undefined} value Undefined takes the key away.
 */
function put(record, key, value) {
  const { [key]: _, ...others } = record;
  return value === undefined ? others : { ...others, [key]: value };
}

/**
 * @param {Marks} marks
 * @param {string} letter
 * @param {Token | undefined} token
 * @returns {Marks}
 */
function place(marks, letter, token) {
  if (marks.hypothesis) return { ...marks, hypothesis: put(marks.hypothesis, letter, token) };
  return { ...marks, letters: put(marks.letters, letter, token) };
}

/** @type {Record<Marker, (token: Token | undefined) => Token | undefined>} */
const NEXT = {
  out: (token) => (token === 0 ? undefined : 0),
  some: (token) => (token === "some" ? undefined : "some"),
  certain: (token) => (token === 3 ? undefined : token === 1 || token === 2 ? token + 1 : 1),
  clear: () => undefined,
};

/**
 * A marker takes its own token off again; the black one counts 1, 2, 3 first.
 * @param {Marks} marks
 * @param {string} letter
 * @param {Marker} marker
 */
export const mark = (marks, letter, marker) =>
  place(marks, letter, NEXT[marker]((marks.hypothesis ?? marks.letters)[letter]));

/**
 * Red tokens on those of the letters that have no token yet.
 * @param {Marks} marks
 * @param {string[]} letters
 */
export const ruleOut = (marks, letters) =>
  openAmong(marks, letters).reduce((next, letter) => place(next, letter, 0), marks);

/**
 * @param {Marks} marks
 * @param {string[]} letters
 */
export const openAmong = (marks, letters) => letters.filter((each) => !(each in tokensOf(marks)));

/** @type {(marks: Marks, line: string, total: number | undefined) => Marks} */
export const pencil = (marks, line, total) => ({
  ...marks,
  totals: put(marks.totals, line, total),
});

/** @type {(marks: Marks) => Marks} */
export const openHypothesis = (marks) => ({ ...marks, hypothesis: {} });

/** @type {(marks: Marks) => Marks} */
export const keepHypothesis = (marks) => ({ ...marks, letters: tokensOf(marks), hypothesis: null });

/** @type {(marks: Marks) => Marks} */
export const dropHypothesis = (marks) => ({ ...marks, hypothesis: null });

/**
 * Each letter known to be in the word, as many times as it is known to be.
 * @param {Marks} marks
 */
export function certainLetters(marks) {
  const tokens = tokensOf(marks);
  return LETTERS.flatMap((letter) => {
    const token = tokens[letter] ?? 0;
    return [...letter.repeat(token === "some" ? 1 : token)];
  });
}
