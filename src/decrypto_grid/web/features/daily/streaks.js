// What my daily results add up to.

import { myResults } from "../../games/results.js";
import { daysAfter } from "./days.js";

/**
 * @import { Result } from "../../core/stored.js"
 * @typedef {Result & {id: string, daily: NonNullable<Result["daily"]>}} DailyResult
 * @typedef {Map<string, DailyResult>} Diary By day.
 */

/**
 * Of two results for one day, from two devices, the first stands: the second knew the word.
 * @param {Lang} lang
 */
export function diaryOf(lang) {
  /** @type {Diary} */
  const diary = new Map();
  for (const { daily, ...result } of myResults()) {
    if (daily && result.lang === lang && !diary.has(daily.date))
      diary.set(daily.date, { ...result, daily });
  }
  return diary;
}

/**
 * A streak is of days in a row whose word was begun on its day, and found.
 * @param {Diary} diary
 * @param {string} today
 */
export function streaksOf(diary, today) {
  /** @type {Map<string, number>} The streak that each day brought me to. */
  const reached = new Map();
  for (const day of [...diary.keys()].sort()) {
    const result = diary.get(day);
    if (result?.outcome === "won" && !result.daily.archive)
      reached.set(day, 1 + (reached.get(daysAfter(day, -1)) ?? 0));
  }
  // Until today's word is over, yesterday's streak is still alive.
  const last = diary.has(today) ? today : daysAfter(today, -1);
  return { current: reached.get(last) ?? 0, best: Math.max(0, ...reached.values()) };
}
