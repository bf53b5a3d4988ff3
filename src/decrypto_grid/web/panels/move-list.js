// Every move, the latest first, and the way out of the game.

import { redrawAndFocus } from "../display.js";
import { isAlone } from "../game/hunt.js";
import { nameAt, shortForm } from "../game/narration.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/**
 * @import { Played, Seen } from "../api.js"
 * @import { Table } from "../game/table.js"
 */

/** @param {Table} table */
export function moveList(table) {
  const { game } = table;
  // On one device the other player has a list too.
  const alone = isAlone(game) || game.mode === "device";
  const seats = alone ? [game.seat] : [game.seat, 1 - game.seat];
  const title = table.id("moves-title");
  return html`<section class="card moves" aria-label=${table.named(t.moves.title)}>
    <div class="card-top">
      <h2 id=${title} class="heading">${t.moves.title}</h2>
      ${wayOut(table)}
    </div>
    ${table.confirmingResignation && table.stage === "playing" ? confirmation(table) : nothing}
    ${movesTable(game, [...game.moves, ...table.local.moves], seats, title)}
  </section>`;
}

/**
 * @param {Seen} game
 * @param {Played[]} moves
 * @param {number[]} seats A column for each.
 * @param {string} title The id of its heading.
 */
export function movesTable(game, moves, seats, title) {
  const columns = seats.map((seat) =>
    byTurn(
      game,
      moves.filter((played) => played.seat === seat),
    ),
  );
  const count = Math.max(...columns.map((column) => column.length));
  if (!count) return html`<p class="aside">${t.moves.none}</p>`;
  const rows = Array.from({ length: count }, (_, index) => {
    const cells = columns.map(({ [index]: played }) => html`<td>${played?.map(shortForm)}</td>`);
    return html`<tr><th scope="row">${index + 1}</th>${cells}</tr>`;
  });
  return html`<div class="move-list" role="group" tabindex="0" aria-labelledby=${title}>
    <table>
      <thead>
        <tr>
          <th scope="col">${t.moves.number}</th>
          ${seats.map((seat) => html`<th scope="col">${nameAt(game, seat)}</th>`)}
        </tr>
      </thead>
      <tbody>${rows.reverse()}</tbody>
    </table>
  </div>`;
}

/**
 * An exchange takes no turn, so it shares the row of the turn before it.
 * @param {Seen} game
 * @param {Played[]} moves Of one player.
 */
function byTurn(game, moves) {
  /** @type {Played[][]} */
  const turns = [];
  for (const played of moves) {
    const exchange = played.letter && game.lengths[0] !== null && game.moves.includes(played);
    if (exchange) turns.at(-1)?.push(played);
    else turns.push([played]);
  }
  return turns;
}

/** @param {Table} table */
function wayOut(table) {
  if (table.stage === "hunting") {
    return html`<button type="button" class="link" @click=${() => table.afterLoss("shown")}>
      ${t.ending.show}
    </button>`;
  }
  if (table.stage !== "playing") return nothing;
  return html`<button type="button" id=${table.id("resign")} class="link" @click=${() => confirm(table, true)}>
    ${t.resign.offer}
  </button>`;
}

/**
 * @param {Table} table
 * @param {boolean} asking
 */
function confirm(table, asking) {
  table.confirmingResignation = asking;
  redrawAndFocus(`#${table.id(asking ? "play-on" : "resign")}`);
}

/** @param {Table} table */
const confirmation = (table) =>
  html`<div class="confirmation" role="group" aria-label=${t.resign.question}>
    <p>${t.resign.question}</p>
    <button type="button" id=${table.id("play-on")} class="button" @click=${() => confirm(table, false)}>
      ${t.resign.no}
    </button>
    <button type="button" class="button primary" @click=${() => table.play({ resign: true })}>
      ${t.resign.yes}
    </button>
  </div>`;
