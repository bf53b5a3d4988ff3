import { diagram } from "../board/drawing.js";
import { myGames } from "../game/my-games.js";
import { modeName } from "../game/narration.js";
import { icon } from "../icons.js";
import { interfaceLang } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { EXAMPLES } from "./examples.js";

/** @typedef {ReturnType<typeof myGames>} Games */

const FINISHED_SHOWN = 3;

/** @returns {import("../display.js").Screen} */
export const homeScreen = () => ({ title: () => t.title(t.home.kicker), view });

function view() {
  const games = myGames();
  const playing = games.filter(({ open }) => open);
  const finished = games.filter((game) => !game.open).slice(0, FINISHED_SHOWN);
  return html`<div class="home">
      <div class="pitch">
        <p class="kicker">${t.home.kicker}</p>
        <h1 tabindex="-1">${t.home.headline[0]} <em>${t.home.headline[1]}</em></h1>
        <p class="lead">${t.home.lead}</p>
      </div>
      <div class="showpiece board">
        ${diagram(EXAMPLES.home, t.home.picture)}
        <span class="stamp" aria-hidden="true">${t.home.stamp}</span>
      </div>
      <div class="ways">
        ${way("computer", "primary")} ${way("solo", "")}
        <p>${t.home.newcomer} <a href="#/tutorial">${t.home.tutorial}</a></p>
        <p><a href="#/companion">${t.home.companion}</a> · <a href="#/review">${t.home.review}</a></p>
      </div>
    </div>
    ${list("playing", playing)} ${list("finished", finished)}
    <p class="colophon aside">${t.home.colophon}</p>`;
}

/**
 * @param {"computer" | "solo"} mode
 * @param {string} look
 */
const way = (mode, look) =>
  html`<a class="button way ${look}" href="#/${mode}">
    <span><strong>${t.home[mode].action}</strong> <small>${t.home[mode].note}</small></span>
    ${icon("onward")}
  </a>`;

/**
 * @param {"playing" | "finished"} kind
 * @param {Games} games
 */
function list(kind, games) {
  if (!games.length) return nothing;
  return html`<section class="my-games" aria-labelledby=${kind}>
    <h2 id=${kind} class="heading">${t.home[kind]}</h2>
    <ul>${games.map(folder)}</ul>
  </section>`;
}

/** @param {Games[number]} game */
function folder({ id, summary, state }) {
  if (!summary) {
    return html`<li><a class="folder" href="#/game/${id}"><strong>${t.home.unknown}</strong></a></li>`;
  }
  const { lang, length, turns, time } = summary;
  const day = new Date(time).toLocaleDateString(interfaceLang(), { day: "numeric", month: "long" });
  return html`<li>
    <a class="folder ${state}" href="#/game/${id}">
      <strong>${modeName(summary)}</strong>
      <b>${t.home.states[state]}</b>
      <span>${t.home.summary(t.wordIn[lang], length, turns)} · ${day}</span>
    </a>
  </li>`;
}
