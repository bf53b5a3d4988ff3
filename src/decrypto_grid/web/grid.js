// The grid comes from the server. The page only folds spellings and adds up tokens on it.

/**
 * @typedef {"fr" | "en"} Lang
 * @typedef {[x: number, y: number]} Place
 * @typedef {{letters: string, ends: [number, number]}} Line
 * @type {{
 *   letters: Record<string, Place>,
 *   points: Record<number, Place>,
 *   lines: Line[],
 *   lengths: Record<Lang, number[]>,
 *   program: string,
 * }}
 */
export const facts = JSON.parse(document.getElementById("facts")?.textContent ?? "");

export const LANGS = /** @type {const} */ (["fr", "en"]);
export const LEVELS = /** @type {const} */ (["recruit", "agent", "analyst", "master"]);
export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
export const LETTERS = Object.keys(facts.letters);
export const POINTS = Object.keys(facts.points).map(Number);

/** @param {number} point */
export const linesOf = (point) => facts.lines.filter((line) => line.ends.includes(point));

/** @param {number} point */
export const lettersOf = (point) => linesOf(point).flatMap((line) => [...line.letters]);

/**
 * The capitals of typed text. It drops what is not a letter, which the server refuses by name:
 * a preview must not complain halfway through a dead key.
 * @param {string} text
 */
export function fold(text) {
  const capitals = text.normalize("NFKD").toUpperCase();
  return capitals
    .replaceAll("Œ", "OE")
    .replaceAll("Æ", "AE")
    .replace(/[^A-Z]/g, "");
}

/**
 * How often each letter occurs in a folded word.
 * @param {string} word
 */
export function cacheOf(word) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const letter of word) counts[letter] = (counts[letter] ?? 0) + 1;
  return counts;
}

/**
 * What a folded word answers at a point.
 * @param {string} word
 * @param {number} point
 */
export function answerOf(word, point) {
  const commanded = lettersOf(point);
  return [...word].filter((letter) => commanded.includes(letter)).length;
}
