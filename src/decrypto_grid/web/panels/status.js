// Whose turn it is, and what just happened.

import { classes, redrawAndFocus } from "../display.js";
import { isLastChance, offerIn } from "../game/hunt.js";
import { stateOf } from "../game/my-games.js";
import { nameAt, rivalOf, shortForm, troubleOf } from "../game/narration.js";
import { t } from "../texts/index.js";
import { html, keyed, nothing } from "../vendor/lit.js";
import { presence } from "./match.js";

/** @import { Table } from "../game/table.js" */

/** @param {Table} table */
export function status(table) {
  const { hunt, problem, connection, myTurn } = table;
  const trouble = table.stage === "playing" ? troubleOf(connection) : "";
  return html`<section class="status" aria-label=${table.named(t.status.name)}>
    <p class="turn ${classes({ waiting: connection.waiting || trouble, theirs: !myTurn })}">
      <strong>${whoseTurn(table)}</strong>
      ${offerIn(table.game) ? toOffer(table) : html`<span>${myTurn ? `${t.status.turn(hunt.turns + 1)} · ` : nothing}${t.status.length(hunt.length)}</span>`}
    </p>
    <div class="latest">${latestMoves(table)}</div>
    <div class="trouble" role="alert">
      ${trouble ? html`<p>${trouble}</p>` : nothing}
      ${problem && !problem.ofProposal ? html`<p>${problem.text}</p>` : nothing}
    </div>
  </section>`;
}

/** @param {Table} table */
function whoseTurn({ game, stage, myTurn }) {
  if (stage === "hunting") return t.status.huntingOn;
  if (game.daily) return t.status.par(game.daily.par);
  if (!myTurn) return t.status.theirTurn(rivalOf(game));
  return isLastChance(game) ? t.status.lastChance : t.status.yourTurn;
}

/** @param {Table} table On a phone the offer's own card is out of sight. */
const toOffer = (table) =>
  html`<button type="button" class="link offer" @click=${() => redrawAndFocus(`#${table.id("letter")}`)}>
    ${t.stuck.offerTitle}
  </button>`;

/** @param {Table} table */
function latestMoves({ game, local, stage, eventful, connection }) {
  if (stateOf(game) === "rematch")
    return html`<a class="clipped" href="#/rematch/${game.id}">${t.ending.offered(rivalOf(game))}</a>`;
  const moves = stage === "hunting" ? local.moves : game.moves;
  const apart = game.mode === "friend" && stage === "playing";
  if (!moves.length && !apart) {
    const opening = game.mode === "device" || game.challenge ? "" : t.game.expect;
    return html`<p class="aside">${stage === "hunting" ? t.status.resultStands : opening}</p>`;
  }
  return [game.seat, 1 - game.seat].map((seat) => {
    const index = moves.findLastIndex((played) => played.seat === seat);
    const theirs = seat !== game.seat;
    if (index < 0 && !(theirs && apart)) return nothing;
    return keyed(
      index,
      html`<p class=${classes({ theirs, arriving: eventful, replying: game.level })}>
        ${theirs && apart ? presence(connection, seat) : nothing}
        <span class="who">${nameAt(game, seat)}</span> ${index < 0 ? nothing : shortForm(moves[index])}
      </p>`,
    );
  });
}
