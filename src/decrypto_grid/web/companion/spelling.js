// Rule 1, which the server checks everywhere else. Here my word never reaches it.

import { cacheOf, fold } from "../grid.js";
import { tc } from "./texts.js";

const SHORTEST = 6;
export const LONGEST = 30;
export const MOST_REPEATS = 3;
export const LENGTHS = Array.from({ length: LONGEST - SHORTEST + 1 }, (_, n) => SHORTEST + n);

/**
 * Why typed text cannot be laid out on a cache; empty if it can.
 * @param {string} text
 */
export function faultIn(text) {
  const bare = text.replace(/[\p{Mn}\p{Cf}]/gu, "").trim();
  const stray = [...bare].find((char) => !(/\p{L}/u.test(char) && fold(char)));
  if (stray) return /\s/.test(stray) ? tc.faults.space : tc.faults.stray(stray);
  const word = fold(bare);
  if (!LENGTHS.includes(word.length)) return tc.faults.length(SHORTEST, LONGEST, word.length);
  const repeated = Object.entries(cacheOf(word)).find(([, count]) => count > MOST_REPEATS);
  return repeated ? tc.faults.repeats(...repeated) : "";
}
