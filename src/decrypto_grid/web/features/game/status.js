// Whose turn it is, and what just happened.

import { classes, redrawAndFocus } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { traitsOf } from "../../core/modes.js";
import { stateOf } from "../../games/my-games.js";
import { nameAt, rivalOf, shortForm, troubleOf } from "../../games/narration.js";
import { html, keyed, nothing } from "../../vendor/lit.js";
import { presenceLamp } from "./match.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function statusBar(player) {
  const { hunt, game, connection, myTurn } = player;
  const trouble = player.stage === "playing" ? troubleOf(connection) : "";
  return html`<section class="status" aria-label=${hunt.named(t.status.name)}>
    <p class="turn ${classes({ waiting: hunt.waiting || trouble, theirs: !myTurn })}">
      <strong>${whoseTurn(player)}</strong>
      ${game.offer?.seat === 1 - game.seat ? toOffer(player) : html`<span>${myTurn ? `${t.status.turn(player.turns + 1)} · ` : nothing}${t.status.length(hunt.heard.length)}</span>`}
    </p>
    <div class="latest">${latestMoves(player)}</div>
    <div class="trouble" role="alert">
      ${trouble && !(hunt.waiting && hunt.problems.board) ? html`<p>${trouble}</p>` : nothing}
      ${hunt.problems.board ? html`<p>${hunt.problems.board}</p>` : nothing}
    </div>
  </section>`;
}

/** @param {Player} player */
function whoseTurn({ game, stage, myTurn }) {
  if (stage === "hunting") return t.status.huntingOn;
  if (game.daily) return t.status.par(game.daily.par);
  if (!myTurn) return t.status.theirTurn(rivalOf(game));
  return game.last_chance ? t.status.lastChance : t.status.yourTurn;
}

/** @param {Player} player On a phone the offer's own card is out of sight. */
const toOffer = (player) =>
  html`<button type="button" class="link offer" @click=${() => redrawAndFocus(`#${player.hunt.id("letter")}`)}>
    ${t.stuck.offerTitle}
  </button>`;

/** @param {Player} player */
function latestMoves({ game, later, stage, hunt, connection }) {
  if (stateOf(game) === "rematch")
    return html`<a class="clipped" href="#/rematch/${game.id}">${t.ending.offered(rivalOf(game))}</a>`;
  const moves = stage === "hunting" ? later : game.moves;
  const apart = traitsOf(game).remote && stage === "playing";
  if (!moves.length && !apart) {
    const opening = traitsOf(game).everyday ? t.game.expect : "";
    return html`<p class="aside">${stage === "hunting" ? t.status.resultStands : opening}</p>`;
  }
  return [game.seat, 1 - game.seat].map((seat) => {
    const index = moves.findLastIndex((played) => played.seat === seat);
    const theirs = seat !== game.seat;
    if (index < 0 && !(theirs && apart)) return nothing;
    return keyed(
      index,
      html`<p class=${classes({ theirs, arriving: hunt.eventful, replying: game.level })}>
        ${theirs && apart ? presenceLamp(connection, seat) : nothing}
        <span class="who">${nameAt(game, seat)}</span> ${index < 0 ? nothing : shortForm(moves[index], game)}
      </p>`,
    );
  });
}
