// What the daily word adds to its game.

import { t } from "../../core/i18n.js";
import { dayName } from "../../games/narration.js";
import { Copier } from "../../ui/share.js";
import { html, nothing } from "../../vendor/lit.js";
import { Calendar } from "./calendar.js";
import { againstPar, dailyFigures } from "./figures.js";
import { report } from "./report.js";
import { diaryOf } from "./streaks.js";

/** @import { Connection, Extras } from "../../games/connection.js" */

/**
 * @param {Game} game
 * @param {Connection} connection
 * @returns {Extras}
 */
export function extrasOf({ lang, daily }, { signal }) {
  if (!daily) return {};
  const { date, par, archive } = daily;
  const [calendar, copier] = [new Calendar(signal), new Copier("report")];

  /** A tab left open past midnight keeps its word, and offers the new one. */
  function newDay() {
    const today = calendar.days?.today ?? date;
    if (archive || today === date || diaryOf(lang).has(today)) return nothing;
    return html`<p class="awaited new-day">
      ${t.daily.newDay} <a href="#/daily?lang=${lang}">${t.daily.toNewDay}</a>
    </p>`;
  }

  return {
    above: () => html`<div role="status">${newDay()}</div>`,
    beside: () => html`<section class="card stack" aria-labelledby="day">
      <h2 id="day" class="heading">${t.modes.daily(dayName(date))}</h2>
      <p class="aside">${t.daily.par(par)} ${t.daily.helpShows}</p>
    </section>`,
    ending() {
      const [{ days }, diary] = [calendar, diaryOf(lang)];
      const result = diary.get(date);
      if (!days || !result) return nothing;
      return html`<div class="extras">
        ${report(result, days.first, copier)}
        <div class="stack">
          <p>${againstPar(result)}</p>
          ${dailyFigures(diary, days.today)}
          ${date === days.today ? calendar.countdown() : nothing}
        </div>
      </div>`;
    },
  };
}
