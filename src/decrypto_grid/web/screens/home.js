import { onWaking } from "../api.js";
import { diagram } from "../board/drawing.js";
import { redraw } from "../display.js";
import { myGames, refreshSummary } from "../game/my-games.js";
import { modeName } from "../game/narration.js";
import { icon } from "../icons.js";
import { interfaceLang } from "../settings.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { EXAMPLES } from "./examples.js";

/** @typedef {ReturnType<typeof myGames>} Games */

const FINISHED_SHOWN = 3;
const REFRESH_MS = 20_000;

/** @returns {import("../display.js").Screen} */
export function homeScreen() {
  const leaving = new AbortController();
  async function refresh() {
    const apart = listed()
      .flat()
      .filter(({ summary }) => summary?.mode === "friend");
    for (const { id } of apart) if (!leaving.signal.aborted) await refreshSummary(id).then(redraw);
  }
  refresh();
  onWaking(refresh, leaving.signal);
  const timer = setInterval(refresh, REFRESH_MS);
  return {
    title() {
      const awaited = myGames().some(
        ({ summary, state }) => summary?.mode === "friend" && state === "playing",
      );
      return awaited ? t.callingTitle(t.home.states.playing, "Decrypto") : t.title(t.home.kicker);
    },
    close() {
      clearInterval(timer);
      leaving.abort();
    },
    view,
  };
}

function listed() {
  const games = myGames();
  return [
    games.filter(({ open }) => open),
    games.filter(({ open }) => !open).slice(0, FINISHED_SHOWN),
  ];
}

function view() {
  const [playing, finished] = listed();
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
        ${way("computer", "primary")} ${way("friend", "")} ${way("solo", "")}
        <p>${t.home.newcomer} <a href="#/tutorial">${t.home.tutorial}</a></p>
        <p><a href="#/companion">${t.home.companion}</a> · <a href="#/review">${t.home.review}</a></p>
      </div>
    </div>
    ${list("playing", playing)} ${list("finished", finished)}
    <p class="colophon aside">${t.home.colophon}</p>`;
}

/**
 * @param {"computer" | "friend" | "solo"} mode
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
      <span>${length ? `${t.home.summary(t.wordIn[lang], length, turns)} · ${day}` : day}</span>
    </a>
  </li>`;
}
