import { diagram } from "../../board/drawing.js";
import { t } from "../../core/i18n.js";
import { traitsOf } from "../../core/modes.js";
import { myGames } from "../../games/my-games.js";
import { keepGamesFresh } from "../../games/refresh.js";
import { icon } from "../../ui/icons.js";
import { folderList } from "../../ui/parts.js";
import { html, nothing } from "../../vendor/lit.js";
import { EXAMPLES } from "../rules/examples.js";
import { gameFolder, myChallenges } from "./folders.js";

const FINISHED_SHOWN = 3;
const CHALLENGES_SHOWN = 3;

/** @type {OpenScreen} */
export function homeScreen({ signal }) {
  keepGamesFresh(signal);
  return {
    title() {
      const awaited = myGames().some(
        ({ summary, state }) => traitsOf(summary).remote && state === "playing",
      );
      return awaited ? t.callingTitle(t.home.states.playing, "Decrypto") : t.title(t.home.kicker);
    },
    view,
  };
}

/** The games in play, and the latest that are over. An offer of rematch shows however old it is. */
export function listed() {
  const games = myGames().map((game) =>
    game.summary?.state === "rematch" ? { ...game, state: game.summary.state } : game,
  );
  return [
    games.filter(({ open }) => open),
    games
      .filter(({ open }) => !open)
      .filter(({ state }, place) => place < FINISHED_SHOWN || state === "rematch"),
  ];
}

function view() {
  const [playing, finished] = listed();
  const newcomer = !playing.length && !finished.length;
  const tutorial = html`<p>${t.home.newcomer} <a href="#/tutorial">${t.home.tutorial}</a></p>`;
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
        ${way("computer", "primary")} ${way("friend", "")} ${newcomer ? tutorial : nothing}
        <div class="byways">
          ${byway("daily", t.home.daily)} ${byway("puzzles", t.home.puzzles)}
          ${byway("solo", t.home.solo)} ${byway("challenge", t.home.challenge)}
        </div>
        ${newcomer ? nothing : tutorial}
        <p class="more-ways">
          <a href="#/record">${t.home.record}</a> <a href="#/companion">${t.home.companion}</a>
          <a href="#/review">${t.home.review}</a> <a href="#/paper">${t.rules.paper}</a>
        </p>
      </div>
    </div>
    ${folderList("playing", t.home.playing, playing.map(gameFolder))}
    ${myChallenges(CHALLENGES_SHOWN)}
    ${folderList("finished", t.home.finished, finished.map(gameFolder))}
    <p class="colophon aside">${t.home.colophon}</p>`;
}

/**
 * @param {"computer" | "friend"} mode
 * @param {string} look
 */
const way = (mode, look) =>
  html`<a class="button way ${look}" href="#/${mode}">
    <span><strong>${t.home[mode].action}</strong> <small>${t.home[mode].note}</small></span>
    ${icon("onward")}
  </a>`;

/** @type {(route: string, name: string) => unknown} */
const byway = (route, name) => html`<a class="button ${route}-way" href="#/${route}">${name}</a>`;
