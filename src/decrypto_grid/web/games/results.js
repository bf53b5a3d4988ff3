// How each game ended: what my statistics are made of.

import { stored } from "../core/stored.js";

/**
 * @import { Result } from "../core/stored.js"
 * @typedef {Result & {id: string}} NamedResult
 */

/**
 * The first result under an ID stands, so noting one again changes nothing.
 * @param {string} id Of the game or the puzzle.
 * @param {Pick<Result, "mode" | "outcome"> & Partial<Result>} result By default it is of just now.
 * @returns {boolean} Whether it is new.
 */
export function noteResult(id, result) {
  if (stored.result.at(id).load()) return false;
  const { mode, level = null, lang = null, outcome, turns = null, helped = null } = result;
  const { time = Date.now(), daily } = result;
  stored.result.at(id).save({ mode, level, lang, outcome, turns, helped, time, daily });
  return true;
}

/** @returns {NamedResult[]} The earliest first. */
export const myResults = () =>
  stored.result
    .entries()
    .map(([id, result]) => ({ id, ...result }))
    .sort((a, b) => a.time - b.time || a.id.localeCompare(b.id));
