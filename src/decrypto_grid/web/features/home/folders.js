// Games and challenges to go back to.

import { t } from "../../core/i18n.js";
import { stored } from "../../core/stored.js";
import { dayName, modeName } from "../../games/narration.js";
import { folderList } from "../../ui/parts.js";
import { html } from "../../vendor/lit.js";

/** @import { GameState, MyChallenge, Summary } from "../../core/stored.js" */

/** @param {number} time */
const dayOf = (time) => dayName(time).replace(" ", "\u00a0");

/** @param {{id: string, summary: Summary | null, state: GameState}} game */
export function gameFolder({ id, summary, state }) {
  if (!summary) {
    return html`<li><a class="folder" href="#/game/${id}"><strong>${t.home.unknown}</strong></a></li>`;
  }
  const { lang, length, time } = summary;
  const turns = summary.turns + (stored.after.at(id).load()?.moves.length ?? 0);
  const day = dayOf(time);
  return html`<li>
    <a class="folder ${state}" href="#/game/${id}">
      <strong>${modeName(summary)}</strong>
      <b>${t.home.states[state]}</b>
      <span>${length ? `${t.aWord(lang, length)} · ${t.home.turns(turns)} · ${day}` : day}</span>
    </a>
  </li>`;
}

/** @param {[string, MyChallenge]} challenge */
const challengeFolder = ([id, { lang, length, time }]) =>
  html`<li>
    <a class="folder" href="#/challenge/${id}">
      <strong>${t.home.myChallenge(dayOf(time))}</strong>
      <b>${t.home.scores}</b>
      <span>${t.aWord(lang, length)}</span>
    </a>
  </li>`;

/** Those whose word was hidden in this browser, the latest first. */
export function myChallenges(most = Infinity) {
  const latest = stored.challenge.entries().sort(([, a], [, b]) => b.time - a.time);
  return folderList("challenges", t.home.challenges, latest.slice(0, most).map(challengeFolder));
}
