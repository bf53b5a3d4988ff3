// A challenge's scores, kept fresh while they are in view.

import { request } from "../../core/api.js";
import { classes } from "../../core/display.js";
import { keepFresh } from "../../core/events.js";
import { t } from "../../core/i18n.js";
import { Task } from "../../core/task.js";
import { gameChanged } from "../../games/my-games.js";
import { html, nothing } from "../../vendor/lit.js";

/**
 * @import { Connection, Extras } from "../../games/connection.js"
 * @typedef {Reply<"GET /api/challenges/{id}/scores">[number]} Score
 */

// Friends hunt when they like, so this is not worth one of a browser's few streams.
const REFRESH_MS = 15_000;

/**
 * @param {string} id Of the challenge.
 * @param {string | undefined} token
 * @param {AbortSignal} signal
 */
export function scoreboard(id, token, signal) {
  /** @type {Task<Score[]>} The best first. */
  const scores = new Task(signal);
  const refresh = () => scores.run(() => request("GET /api/challenges/{id}/scores", { id, token }));
  keepFresh(() => document.hidden || refresh(), REFRESH_MS, signal);
  gameChanged.listen(({ game }) => game.challenge === id && refresh(), signal);
  return () => html`<h2 id="scores" class="heading">${t.challenge.scores.title}</h2>
      ${scores.value?.length ? table(scores.value) : scores.value && html`<p class="aside">${t.challenge.scores.none}</p>`}
      <p class="problem" role="status">${scores.problem}</p>`;
}

/** @param {Score[]} scores */
function table(scores) {
  const row = (/** @type {Score} */ { name, outcome, turns, helped, mine }) => {
    // Equal scores share the place of the first of them.
    const place = 1 + scores.findIndex((other) => other.turns === turns && other.helped === helped);
    return html`<tr class=${classes({ mine })}>
      <td>${outcome === "found" ? place : nothing}</td>
      <th scope="row"><bdi>${name ?? t.challenge.scores.nameless}</bdi> ${mine ? t.challenge.scores.me : nothing}</th>
      <td>${t.challenge.scores.outcomes[outcome](turns)}</td>
      <td>${t.challenge.scores.helped[Number(helped)]}</td>
    </tr>`;
  };
  return html`<div class="scores" role="group" tabindex="0" aria-labelledby="scores">
    <table class="data-table">
      <thead><tr>${t.challenge.scores.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${scores.map(row)}</tbody>
    </table>
  </div>`;
}

/**
 * @param {Game} game
 * @param {Connection} connection
 * @returns {Extras}
 */
export function extrasOf({ challenge }, { seat, signal }) {
  const scores = scoreboard(challenge ?? "", seat.token, signal);
  return {
    beside: () => html`<section class="card stack">${scores()}</section>`,
    ending: () => html`<div class="extras"><div class="stack">${scores()}</div></div>`,
  };
}
