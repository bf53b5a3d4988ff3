// How each game ended: what my statistics are made of.

import { traitsOf } from "../core/modes.js";
import { stored } from "../core/stored.js";

/**
 * @import { Result } from "../core/stored.js"
 * @typedef {Result & {id: string}} NamedResult
 */

/**
 * The first result under an ID stands, so noting one again changes nothing. Only a puzzle can be
 * played twice, so only its result gives way to an earlier one.
 * @param {string} id Of the game or the puzzle.
 * @param {Pick<Result, "mode" | "outcome"> & Partial<Result>} result By default it is of just now.
 * @returns {boolean} Whether it is new.
 */
export function noteResult(id, result) {
  const { mode, level = null, lang = null, outcome, turns = null, helped = null } = result;
  const { time = Date.now(), daily } = result;
  const known = stored.result.at(id).load();
  if (known && !([known, result].every((each) => traitsOf(each).repeatable) && time < known.time))
    return false;
  stored.result.at(id).save({ mode, level, lang, outcome, turns, helped, time, daily });
  return true;
}

/**
 * Those that count. Of two results for one daily word, the later does not: it knew the word.
 * @returns {NamedResult[]} The earliest first.
 */
export function myResults() {
  const all = stored.result
    .entries()
    .map(([id, result]) => ({ id, ...result }))
    .sort((a, b) => a.time - b.time || a.id.localeCompare(b.id));
  const played = new Set();
  return all.filter(({ lang, daily }) => {
    const word = daily && `${lang} ${daily.date}`;
    return !word || (!played.has(word) && played.add(word));
  });
}
