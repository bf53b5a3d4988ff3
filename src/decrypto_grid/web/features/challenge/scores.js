// A challenge's scores, live while they are in view.

import { request } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { Task } from "../../core/task.js";
import { scoresTitle, scoreTable } from "../../games/scoreboard.js";
import { Stream } from "../../games/stream.js";
import { html } from "../../vendor/lit.js";

/**
 * @import { Connection, Extras } from "../../games/connection.js"
 * @typedef {Reply<"GET /api/challenges/{id}/scores">[number]} Score
 */

/**
 * @param {string} id Of the challenge.
 * @param {string | undefined} token
 * @param {AbortSignal} signal
 */
export function scoreboard(id, token, signal) {
  /** @type {Task<Score[]>} The best first. */
  const scores = new Task(signal);
  const read = () => scores.run(() => request("GET /api/challenges/{id}/scores", { id, token }));
  read();
  new Stream(
    {
      path: `api/challenges/${id}/events`,
      token,
      hear: (heard) => scores.run(async () => heard),
      catchUp: async () => document.hidden || read(),
      lost: () => scores.failure?.code === "no_such_challenge",
    },
    signal,
  );
  return () => html`${scoresTitle()}
      ${scores.value?.length ? table(scores.value) : scores.value && html`<p class="aside">${t.challenge.scores.none}</p>`}
      <p class="problem" role="status">${scores.problem}</p>`;
}

/** @param {Score[]} scores */
function table(scores) {
  const row = (/** @type {Score} */ hunt) => {
    const { name, outcome, turns, helped, mine } = hunt;
    // Equal scores share the place of the first of them.
    const place = 1 + scores.findIndex((other) => other.turns === turns && other.helped === helped);
    return {
      rank: outcome === "found" ? place : null,
      name: name ?? t.challenge.scores.nameless,
      mine,
      hunt,
      last: t.challenge.scores.helped[Number(helped)],
    };
  };
  return scoreTable(t.challenge.scores.columns, scores.map(row));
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
