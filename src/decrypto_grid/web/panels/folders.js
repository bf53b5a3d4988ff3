// Games and challenges to go back to, as a shelf of folders.

import { modeName } from "../game/narration.js";
import { interfaceLang } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

const DAY = /** @type {const} */ ({ day: "numeric", month: "long" });

/** @param {number} time */
const dayOf = (time) =>
  t.ordinalDay(new Date(time).toLocaleDateString(interfaceLang(), DAY)).replace(" ", "\u00a0");

/**
 * @param {"playing" | "finished" | "challenges"} kind
 * @param {unknown[]} folders
 */
export function shelf(kind, folders) {
  if (!folders.length) return nothing;
  return html`<section class="my-games" aria-labelledby=${kind}>
    <h2 id=${kind} class="heading">${t.home[kind]}</h2>
    <ul>${folders}</ul>
  </section>`;
}

/** @param {ReturnType<typeof import("../game/my-games.js").myGames>[number]} game */
export function gameFolder({ id, summary, state }) {
  if (!summary) {
    return html`<li><a class="folder" href="#/game/${id}"><strong>${t.home.unknown}</strong></a></li>`;
  }
  const { lang, length, turns, time } = summary;
  const day = dayOf(time);
  return html`<li>
    <a class="folder ${state}" href="#/game/${id}">
      <strong>${modeName(summary)}</strong>
      <b>${t.home.states[state]}</b>
      <span>${length ? `${t.home.summary(t.wordIn[lang], length, turns)} · ${day}` : day}</span>
    </a>
  </li>`;
}

/** @param {import("../game/my-challenges.js").Hidden & {id: string}} challenge */
export const challengeFolder = ({ id, lang, length, time }) =>
  html`<li>
    <a class="folder" href="#/challenge/${id}">
      <strong>${t.home.myChallenge(dayOf(time))}</strong>
      <b>${t.home.scores}</b>
      <span>${t.home.hidden(t.wordIn[lang], length)}</span>
    </a>
  </li>`;
