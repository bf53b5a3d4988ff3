// How each game ended: what my record is made of. A result outlives its game, and holds no token.

import { keysAfter, load, save } from "../storage.js";

/**
 * @typedef {object} Result
 * @property {(typeof MODES)[number]} mode
 * @property {string | null} level The computer's level, or a hunt's or a puzzle's difficulty.
 * @property {import("../grid.js").Lang | null} lang
 * @property {(typeof OUTCOMES)[number]} outcome "over" when both sides played here.
 * @property {number | null} turns Those that it took me to find the word, if I did.
 * @property {boolean | null} helped Null when it is not known.
 * @property {number} time
 * @property {{date: string, par: number, archive: boolean}} [daily]
 */

export const OUTCOMES = /** @type {const} */ (["won", "lost", "drawn", "over"]);
export const MODES = /** @type {const} */ ([
  "computer",
  "friend",
  "device",
  "solo",
  "daily",
  "challenge",
  "puzzle",
]);

/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value > 0 && value <= 500;

/** @param {any} day */
const isDay = (day) => typeof day === "string" && new Date(day).toJSON()?.slice(0, 10) === day;

/**
 * The first field that is not as it should be.
 * @param {any} value
 */
export function faultOf({ mode, level, lang, outcome, turns, helped, time, daily }) {
  const sound = {
    mode: MODES.includes(mode),
    level: level === null || (typeof level === "string" && /^[a-z]{1,20}$/.test(level)),
    lang: [null, "fr", "en"].includes(lang),
    outcome: OUTCOMES.includes(outcome),
    turns: isCount(turns) || (turns === null && !(mode === "daily" && outcome === "won")),
    helped: [null, true, false].includes(helped),
    time: Number.isInteger(time) && new Date(time).getTime() === time,
    daily:
      mode === "daily"
        ? isDay(daily?.date) && isCount(daily.par) && typeof daily.archive === "boolean"
        : !daily,
  };
  return Object.entries(sound).find(([, isSound]) => !isSound)?.[0];
}

/**
 * @param {any} value
 * @returns {value is Result}
 */
const isResult = (value) => !faultOf(value);

/** @param {string} id */
export const resultOf = (id) => load(`result.${id}`, isResult);

/**
 * The first result under an ID stands, so noting one again changes nothing.
 * @param {string} id Of the game or the puzzle.
 * @param {Pick<Result, "mode"> & Partial<Result>} result By default it is won, and just now.
 * @returns {boolean} Whether it is new.
 */
export function noteResult(id, result) {
  if (resultOf(id)) return false;
  const { mode, level = null, lang = null, outcome = "won", turns = null, helped = null } = result;
  const { time = Date.now(), daily } = result;
  save(`result.${id}`, { mode, level, lang, outcome, turns, helped, time, daily });
  return true;
}

/** The earliest first. */
export const myResults = () =>
  keysAfter("result.")
    .flatMap((id) => {
      const result = resultOf(id);
      return result ? { id, ...result } : [];
    })
    .sort((a, b) => a.time - b.time || a.id.localeCompare(b.id));
