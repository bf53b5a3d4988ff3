// The daily word: its own screen, and what it adds to its game.

import { causeOf } from "../api.js";
import { redraw, redrawAndFocus } from "../display.js";
import { keepSeat, keepSummary, myGames, tokenOf } from "../game/my-games.js";
import { dayName } from "../game/narration.js";
import { LANGS } from "../grid.js";
import { switchBetween } from "../panels/switch.js";
import { choose, wordsLang } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { Archive } from "./archive.js";
import { Calendar } from "./calendar.js";
import { daysAfter, daysBetween } from "./days.js";
import { dailyFigures, histogram } from "./figures.js";
import { Report } from "./report.js";
import { sitDown } from "./sitting.js";
import { diaryOf } from "./streaks.js";
import { ta } from "./texts.js";

/**
 * @import { Lang } from "../grid.js"
 * @import { DailyResult } from "./streaks.js"
 * @typedef {NonNullable<Calendar["days"]>} Days
 */

/**
 * What this browser knows of one language's words. It is read once: the countdown redraws often.
 * @param {Lang} lang
 */
function shelfOf(lang) {
  const begun = myGames().filter(({ summary, open }) => open && summary?.lang === lang);
  const games = new Map(begun.map(({ id, summary }) => [summary?.daily?.date, id]));
  return { lang, diary: diaryOf(lang), games };
}

/**
 * @param {string | undefined} asked A day; by default today, whichever that comes to be.
 * @param {URLSearchParams} options
 * @returns {import("../display.js").Screen}
 */
export function dailyScreen(asked, options) {
  const leaving = new AbortController();
  const [calendar, archive, report] = [new Calendar(leaving.signal), new Archive(), new Report()];
  let mine = shelfOf(LANGS.find((lang) => lang === options.get("lang")) ?? wordsLang());
  let problem = "";
  addEventListener("storage", () => show(mine.lang, asked), { signal: leaving.signal });

  /** @type {(lang: Lang, day: string | undefined) => void} */
  function show(lang, day) {
    [mine, asked, problem] = [shelfOf(lang), day, ""];
    history.replaceState(null, "", `#/daily${day ? `/${day}` : ""}?lang=${lang}`);
    redraw();
  }

  /** @param {Lang} words */
  function pickLang(words) {
    choose({ words });
    show(words, asked);
  }

  /** @param {string} day */
  function pickDay(day) {
    show(mine.lang, day === calendar.days?.today ? undefined : day);
    redrawAndFocus("h1");
  }

  /** @param {string} date */
  async function play(date) {
    const { lang, games } = mine;
    // It may have come from another device, by its private link, with no key kept here.
    if (games.has(date)) return location.assign(`#/game/${games.get(date)}`);
    try {
      const choices = { mode: "daily", lang, date };
      const { token, game } = await sitDown(`daily.${lang}.${date}`, "games", choices);
      keepSummary(game);
      const address = keepSeat(game.id, token);
      if (!leaving.signal.aborted) location.assign(address);
    } catch (error) {
      problem = causeOf(error);
      redraw();
    }
  }

  /**
   * @param {string} day
   * @returns {import("./archive.js").Progress}
   */
  function progressOf(day) {
    const result = mine.diary.get(day);
    if (result) return { state: result.turns ? "found" : "gaveUp", turns: result.turns };
    return { state: mine.games.has(day) ? "begun" : "open" };
  }

  /** @type {(day: string, days: Days) => unknown} */
  function dossier(day, { first, today }) {
    const result = mine.diary.get(day);
    const begun = mine.games.has(day);
    if (!result) {
      return html`<p>${day === today ? ta.daily.lead : ta.daily.pastLead}</p>
        <button type="button" class="button primary start" @click=${() => play(day)}>
          ${ta.daily[begun ? "resume" : day === today ? "start" : "startPast"]}
        </button>`;
    }
    return html`<p>
        <strong>${result.turns ? ta.daily.found(result.turns) : t.ending.youResigned}</strong>
        ${againstPar(result)}
        ${tokenOf(result.id) ? html`<a href="#/game/${result.id}">${ta.daily.myGame}</a>` : nothing}
      </p>
      ${report.view(result, first)}`;
  }

  /** @param {Days | undefined} days */
  function view(days) {
    const day = days && (isOpen(asked, days) ? asked : days.today);
    const number = day && days && ta.daily.number(1 + daysBetween(days.first, day));
    const langs = LANGS.map((lang) => /** @type {[Lang, string]} */ ([lang, t.wordsIn[lang]]));
    const fullDay = /** @type {const} */ ({ weekday: "long", day: "numeric", month: "long" });
    const card = () =>
      day && days
        ? html`${asked && asked !== day ? html`<p class="awaited">${ta.daily.noSuchDay}</p>` : nothing}
          ${switchBetween(t.setUp.lang, langs, mine.lang, pickLang)} ${dossier(day, days)}
          <p class="problem" role="alert">${problem}</p>
          ${day === days.today ? calendar.countdown() : html`<button type="button" class="link" @click=${() => pickDay(days.today)}>${ta.daily.toToday}</button>`}`
        : html`<p class="loading" role="status">${calendar.problem || t.game.loading}</p>`;
    return html`<div class="alone daily">
      <section class="card dossier">
        <div>
          <p class="kicker">${t.home.daily} ${number}</p>
          <h1 tabindex="-1">${day ? dayName(day, fullDay) : t.home.daily}</h1>
        </div>
        ${card()}
      </section>
      ${day && days ? html`${results(day, days)} ${archive.view(days, day, progressOf, pickDay)}` : nothing}
    </div>`;
  }

  /** @type {(day: string, days: Days) => unknown} */
  const results = (day, { today }) =>
    html`<section class="card results" aria-labelledby="results">
      <h2 id="results" class="heading">${ta.figures.title}</h2>
      ${dailyFigures(mine.diary, today)} ${histogram(mine.diary, mine.diary.get(day))}
      <p class="aside">${ta.figures.note} <a href="#/record">${t.home.record}</a></p>
    </section>`;

  return {
    title: () => t.title(t.home.daily),
    close: () => leaving.abort(),
    view: () => view(calendar.days),
  };
}

/**
 * @param {string | undefined} day Whatever the address holds.
 * @param {Days} days
 * @returns {day is string}
 */
const isOpen = (day = "", { first, today }) =>
  first <= day && day <= today && Date.parse(day) > 0 && daysAfter(day, 0) === day;

/** @param {DailyResult} result */
const againstPar = ({ turns, daily: { par } }) => (turns ? ta.daily.againstPar(turns, par) : "");

/**
 * @param {import("../game/table.js").Table} table
 * @param {DailyResult["daily"]} daily
 * @returns {import("../scenes/annex.js").Annex}
 */
export function dailyAnnex(table, { date, par, archive }) {
  const { lang } = table.game;
  const [calendar, report] = [new Calendar(table.connection.signal), new Report()];
  let mine = shelfOf(lang);
  const update = () => {
    mine = shelfOf(lang);
  };
  addEventListener("storage", update, { signal: table.connection.signal });

  /** A tab left open past midnight keeps its word, and offers the new one. */
  function newDay() {
    const today = calendar.days?.today ?? date;
    if (archive || today === date || mine.diary.has(today)) return nothing;
    return html`<p class="awaited new-day">
      ${ta.daily.newDay} <a href="#/daily?lang=${lang}">${ta.daily.toNewDay}</a>
    </p>`;
  }

  return {
    update,
    above: () => html`<div role="status">${newDay()}</div>`,
    beside: () => html`<section class="card dossier" aria-labelledby="mission">
      <h2 id="mission" class="heading">${t.modes.daily(dayName(date))}</h2>
      <p class="aside">${ta.daily.par(par)} ${ta.daily.helpShows}</p>
    </section>`,
    ending() {
      const [{ days }, result] = [calendar, mine.diary.get(date)];
      if (!days || !result) return nothing;
      return html`<div class="annex">
        ${report.view(result, days.first)}
        <div class="dossier">
          <p>${againstPar(result)}</p>
          ${dailyFigures(mine.diary, days.today)}
          ${date === days.today ? calendar.countdown() : nothing}
        </div>
      </div>`;
    },
  };
}
