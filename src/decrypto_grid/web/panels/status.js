// Whose turn it is, and what just happened.

import { classes, redrawAndFocus } from "../display.js";
import { offerIn } from "../game/hunt.js";
import { rivalOf, shortForm } from "../game/narration.js";
import { t } from "../texts/index.js";
import { html, keyed, nothing } from "../vendor/lit.js";

/** @import { Table } from "../game/table.js" */

/** @param {Table} table */
export function status(table) {
  const { hunt, problem, connection } = table;
  const stalled = connection.offline && table.stage === "playing";
  return html`<section class="status" aria-label=${t.status.name}>
    <p class="turn ${classes({ waiting: connection.waiting || stalled })}">
      <strong>${table.stage === "hunting" ? t.status.huntingOn : t.status.yourTurn}</strong>
      ${offerIn(table.game) ? toOffer() : html`<span>${t.status.turn(hunt.turns + 1)} · ${t.status.length(hunt.length)}</span>`}
    </p>
    <div class="latest">${latestMoves(table)}</div>
    <div class="trouble" role="alert">
      ${stalled ? html`<p>${connection.waiting ? t.status.moveWaits : t.status.reconnecting}</p>` : nothing}
      ${problem && !problem.ofProposal ? html`<p>${problem.text}</p>` : nothing}
    </div>
  </section>`;
}

/** On a phone the offer's own card is out of sight. */
const toOffer = () =>
  html`<button type="button" class="link offer" @click=${() => redrawAndFocus("#letter")}>
    ${t.stuck.offerTitle}
  </button>`;

/** @param {Table} table */
function latestMoves({ game, local, stage, eventful }) {
  const moves = stage === "hunting" ? local.moves : game.moves;
  if (!moves.length)
    return html`<p class="aside">${stage === "hunting" ? t.status.resultStands : t.game.expect}</p>`;
  return [game.seat, 1 - game.seat].map((seat) => {
    const index = moves.findLastIndex((played) => played.seat === seat);
    if (index < 0) return nothing;
    const mine = seat === game.seat;
    return keyed(
      index,
      html`<p class=${classes({ theirs: !mine, arriving: eventful })}>
        <span class="who">${mine ? t.moves.me : rivalOf(game).name}</span> ${shortForm(moves[index])}
      </p>`,
    );
  });
}
