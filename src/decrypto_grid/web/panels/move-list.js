// Every move, the latest first, and the way out of the game.

import { redrawAndFocus } from "../display.js";
import { rivalOf, shortForm } from "../game/narration.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { Table } from "../game/table.js" */

/** @param {Table} table */
export function moveList(table) {
  const { game } = table;
  const seats = game.mode === "solo" ? [game.seat] : [game.seat, 1 - game.seat];
  const moves = [...game.moves, ...table.local.moves];
  const columns = seats.map((seat) => moves.filter((played) => played.seat === seat));
  const count = Math.max(...columns.map((column) => column.length));
  const rows = Array.from({ length: count }, (_, index) => {
    const cells = columns.map(
      ({ [index]: played }) => html`<td>${played && shortForm(played)}</td>`,
    );
    return html`<tr><th scope="row">${index + 1}</th>${cells}</tr>`;
  });
  const list = html`<div class="move-list" role="group" tabindex="0" aria-labelledby="moves-title">
    <table>
      <thead>
        <tr>
          <th scope="col">${t.moves.number}</th>
          ${seats.map((seat) => html`<th scope="col">${seat === game.seat ? t.moves.me : rivalOf(game).name}</th>`)}
        </tr>
      </thead>
      <tbody>${rows.reverse()}</tbody>
    </table>
  </div>`;
  return html`<section class="card moves" aria-labelledby="moves-title">
    <div class="card-top">
      <h2 id="moves-title" class="heading">${t.moves.title}</h2>
      ${wayOut(table)}
    </div>
    ${table.confirmingResignation && table.stage === "playing" ? confirmation(table) : nothing}
    ${count ? list : html`<p class="aside">${t.moves.none}</p>`}
  </section>`;
}

/** @param {Table} table */
function wayOut(table) {
  if (table.stage === "hunting") {
    return html`<button type="button" class="link" @click=${() => table.afterLoss("shown")}>
      ${t.ending.show}
    </button>`;
  }
  if (table.stage !== "playing") return nothing;
  return html`<button type="button" id="resign" class="link" @click=${() => confirm(table, true)}>
    ${t.resign.offer}
  </button>`;
}

/**
 * @param {Table} table
 * @param {boolean} asking
 */
function confirm(table, asking) {
  table.confirmingResignation = asking;
  redrawAndFocus(asking ? "#play-on" : "#resign");
}

/** @param {Table} table */
const confirmation = (table) =>
  html`<div class="confirmation" role="group" aria-labelledby="resign-question">
    <p id="resign-question">${t.resign.question}</p>
    <button type="button" id="play-on" class="button" @click=${() => confirm(table, false)}>
      ${t.resign.no}
    </button>
    <button type="button" class="button primary" @click=${() => table.play({ resign: true })}>
      ${t.resign.yes}
    </button>
  </div>`;
