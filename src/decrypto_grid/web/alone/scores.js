// A challenge's scores, kept fresh while they are in view.

import { causeOf, onWaking, request } from "../api.js";
import { classes, redraw } from "../display.js";
import { html, nothing } from "../vendor/lit.js";
import { ta } from "./texts.js";

/**
 * @typedef {object} Score
 * @property {string | null} name
 * @property {"found" | "hunting" | "gave_up"} outcome
 * @property {number} turns
 * @property {boolean} helped
 * @property {boolean} mine
 */

// Friends hunt when they like, so this is not worth one of a browser's few streams.
const REFRESH_MS = 15_000;

export class Scores {
  /** @type {Score[] | undefined} The best first. */
  #scores;
  #problem = "";
  /** Replies can overtake each other, and only the latest request's counts. */
  #ticket = 0;
  #fetch;

  /**
   * @param {string} id Of the challenge.
   * @param {string | undefined} token
   * @param {AbortSignal} signal
   */
  constructor(id, token, signal) {
    this.#fetch = () => request("GET", `challenges/${id}/scores`, { token });
    const timer = setInterval(() => document.hidden || this.refresh(), REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    onWaking(() => this.refresh(), signal);
    this.refresh();
  }

  async refresh() {
    const ticket = ++this.#ticket;
    try {
      const scores = await this.#fetch();
      if (ticket === this.#ticket) [this.#scores, this.#problem] = [scores, ""];
    } catch (error) {
      this.#problem = causeOf(error);
    }
    redraw();
  }

  view() {
    const scores = this.#scores;
    return html`<h2 id="scores" class="heading">${ta.scores.title}</h2>
      ${scores?.length ? table(scores) : scores && html`<p class="aside">${ta.scores.none}</p>`}
      <p class="problem" role="status">${this.#problem}</p>`;
  }
}

/** @param {Score[]} scores */
function table(scores) {
  const row = (/** @type {Score} */ { name, outcome, turns, helped, mine }) => {
    // Equal scores share the place of the first of them.
    const place = 1 + scores.findIndex((other) => other.turns === turns && other.helped === helped);
    return html`<tr class=${classes({ mine })}>
      <td>${outcome === "found" ? place : nothing}</td>
      <th scope="row"><bdi>${name ?? ta.scores.nameless}</bdi> ${mine ? ta.scores.me : nothing}</th>
      <td>${ta.scores.outcomes[outcome](turns)}</td>
      <td>${ta.scores.helped[Number(helped)]}</td>
    </tr>`;
  };
  return html`<div class="scores" role="group" tabindex="0" aria-labelledby="scores">
    <table class="ledger">
      <thead><tr>${ta.scores.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${scores.map(row)}</tbody>
    </table>
  </div>`;
}

/**
 * @param {import("../game/table.js").Table} table
 * @param {string} id Of the challenge.
 * @returns {import("../scenes/annex.js").Annex}
 */
export function challengeAnnex({ connection }, id) {
  const scores = new Scores(id, connection.token, connection.signal);
  return {
    update: () => scores.refresh(),
    beside: () => html`<section class="card dossier">${scores.view()}</section>`,
    ending: () => html`<div class="annex"><div class="dossier">${scores.view()}</div></div>`,
  };
}
