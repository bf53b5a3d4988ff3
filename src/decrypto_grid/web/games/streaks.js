// What my daily results add up to.

import { dayAt, daysAfter } from "./days.js";
import { myGames } from "./my-games.js";
import { myResults } from "./results.js";

/**
 * @import { Result } from "../core/stored.js"
 * @typedef {Result & {id: string, daily: NonNullable<Result["daily"]>}} DailyResult
 * @typedef {Map<string, DailyResult>} Diary By day.
 * @typedef {Map<string, {id: string, archive: boolean}>} Begun The hunts under way, by day.
 */

/** @param {Lang} lang */
export function diaryOf(lang) {
  /** @type {Diary} */
  const diary = new Map();
  for (const { daily, ...result } of myResults())
    if (daily && result.lang === lang) diary.set(daily.date, { ...result, daily });
  return diary;
}

/** @param {Lang} lang */
export function begunIn(lang) {
  /** @type {Begun} */
  const begun = new Map();
  for (const { id, summary, open } of myGames()) {
    if (open && summary?.daily && summary.lang === lang)
      begun.set(summary.daily.date, { id, archive: summary.daily.archive });
  }
  return begun;
}

/**
 * Days once went by Paris. Someone to its east who played each morning had the word of the day
 * before, and so was never offered one word when days became the player's own.
 * @param {DailyResult[]} results The earliest day first.
 */
function skippedDay(results) {
  const last = results.findLast(({ daily }) => !daily.local);
  if (!last) return undefined;
  const [{ date }, mine] = [last.daily, dayAt(last.time)];
  return dayAt(last.time, "Europe/Paris") === date && mine > date ? mine : undefined;
}

/**
 * A streak is of days in a row whose word was begun on its day, and found.
 * @param {Diary} diary
 * @param {string} today
 * @param {Begun} [begun]
 * @returns `atStake` is a past day whose hunt, once won, joins an earlier streak to the present.
 */
export function streaksOf(diary, today, begun = new Map()) {
  const onTime = [...diary.values()].filter(({ daily }) => !daily.archive);
  onTime.sort((a, b) => a.daily.date.localeCompare(b.daily.date));
  const skipped = skippedDay(onTime);
  const excused = onTime.some(({ daily }) => daily.date === skipped) ? undefined : skipped;
  /** @type {(day: string) => string} */
  const before = (day) => daysAfter(day, daysAfter(day, -1) === excused ? -2 : -1);

  /** @type {Map<string, number>} The streak that each day brought me to. */
  const reached = new Map();
  const streakOn = (/** @type {string} */ day) => reached.get(day) ?? 0;
  for (const { outcome, daily } of onTime)
    if (outcome === "won") reached.set(daily.date, 1 + streakOn(before(daily.date)));

  // Until today's word is over, yesterday's streak is still alive. Tomorrow's may be over too, if
  // it was played further east.
  let last = before(today);
  for (let day = today; diary.has(day); day = daysAfter(day, 1)) last = day;
  let gap = last;
  while (reached.has(gap)) gap = before(gap);
  const mayBeWon = !diary.has(gap) && begun.get(gap)?.archive === false;
  const atStake = mayBeWon && reached.has(before(gap)) ? gap : undefined;
  return {
    current: Math.max(
      streakOn(atStake === last ? before(last) : last),
      diary.has(today) ? 0 : streakOn(daysAfter(today, 1)),
    ),
    best: Math.max(0, ...reached.values()),
    atStake,
  };
}
