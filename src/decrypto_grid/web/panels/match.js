// What two people have agreed, how they stand, and the links that a player can hand on.

import { classes } from "../display.js";
import { isAlone } from "../game/hunt.js";
import { nameAt, playerAt } from "../game/narration.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { Share } from "./share.js";

/**
 * @import { Seen } from "../api.js"
 * @import { Connection } from "../game/connection.js"
 */

/** @param {Seen} game */
export function terms(game) {
  const helped = [0, 1].filter((seat) => game.hints[seat]);
  const [only] = helped;
  const hints =
    helped.length === 1 ? t.terms.hintsFor(playerAt(game, only)) : t.terms.hints[helped.length / 2];
  const agreed = [
    t.terms.words[game.words](t.wordsIn[game.lang]),
    game.expert && t.terms.expert,
    game.equal_turns && t.terms.equalTurns,
    hints,
  ];
  return html`<ul class="terms" aria-label=${t.terms.name}>
    ${agreed.filter(Boolean).map((term) => html`<li>${term}</li>`)}
  </ul>`;
}

/** @param {Seen} game */
export function score(game) {
  const [left, right] = game.seat === 1 && game.mode === "friend" ? [1, 0] : [0, 1];
  return html`<p class="score">
    <span>${nameAt(game, left)}</span>
    <b>${game.score[left]} – ${game.score[right]}</b>
    <span>${nameAt(game, right)}</span>
  </p>`;
}

/**
 * A lamp, lit or not, that says whether a player has the game open.
 * @param {Connection} connection
 * @param {number} seat
 * @param {boolean} [spelledOut]
 */
export function presence({ live }, seat, spelledOut = false) {
  const here = live?.present[seat];
  if (here === undefined) return nothing;
  const words = here ? t.match.here : t.match.away;
  return html`<span class="presence ${classes({ here })}" title=${words}><span class=${spelledOut ? "" : "unseen"}>${words}</span></span>`;
}

export class MatchCard {
  #connection;
  #shares;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.#shares = { seat: new Share(connection, "seat"), watch: new Share(connection, "watch") };
  }

  /** @param {import("../api.js").Game} game */
  view(game) {
    const other = 1 - game.seat;
    const people = html`${score(game)}
      <p class="whereabouts">${nameAt(game, other)} ${presence(this.#connection, other, true)}</p>
      ${terms(game)}`;
    return html`<section class="card match" aria-labelledby="match-title">
      <h2 id="match-title" class="heading">${t.match.title}</h2>
      ${game.mode === "friend" ? people : nothing} ${this.link("seat")}
      ${isAlone(game) ? nothing : this.link("watch")}
    </section>`;
  }

  /** @param {"seat" | "watch"} kind */
  link(kind) {
    const share = this.#shares[kind];
    return html`<details class="hand-on" @toggle=${() => share.fetch()}>
      <summary>${t.match[kind].name}</summary>
      <p class="aside">${t.match[kind].note}</p>
      ${share.view()}
    </details>`;
  }
}
