import { Connection } from "../game/connection.js";
import { forgetGame, keepSeat, tokenOf } from "../game/my-games.js";
import { modeName } from "../game/narration.js";
import { Table } from "../game/table.js";
import { arrange } from "../panels/arrangement.js";
import { cache } from "../panels/cache.js";
import { ending } from "../panels/ending.js";
import { helpButton, helpCard } from "../panels/help.js";
import { moveList } from "../panels/move-list.js";
import { palette } from "../panels/palette.js";
import { pointBar } from "../panels/point-bar.js";
import { rack } from "../panels/rack.js";
import { shortcut } from "../panels/shortcuts.js";
import { status } from "../panels/status.js";
import { stuck } from "../panels/stuck.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/**
 * @param {string} id
 * @param {string | null} linkedToken
 * @returns {import("../display.js").Screen}
 */
export function gameScreen(id, linkedToken) {
  if (linkedToken && !tokenOf(id)) history.replaceState(null, "", keepSeat(id, linkedToken));
  const token = tokenOf(id);
  if (!token)
    return { title: () => t.title(t.game.missing), view: () => missing(id, t.game.noSeat) };

  const leaving = new AbortController();
  const { signal } = leaving;
  /** @type {Table | undefined} Laid once the game has arrived. */
  let table;
  const connection = new Connection(id, token, signal);
  connection.start({
    changed(game) {
      if (table) table.update(game);
      else table = new Table(game, connection, token, signal);
    },
    refused: (move, refusal) => table?.refuse(move, refusal.message),
  });
  addEventListener("keydown", (event) => table && shortcut(table, event), { signal });

  const name = () => (table ? modeName(table.game) : t.game.loading);
  return {
    title: () => t.title(connection.lost ? t.game.missing : name()),
    close: () => leaving.abort(),
    view() {
      if (connection.lost) return missing(id, connection.lost.message);
      const waiting = connection.offline ? t.status.reconnecting : t.game.loading;
      return html`<h1 class="unseen" tabindex="-1">${name()}</h1>
        ${table ? panels(table) : html`<p class="loading" role="status">${waiting}</p>`}`;
    },
  };
}

/** @param {Table} table */
function panels(table) {
  const whileOpen = (/** @type {() => unknown} */ panel) => (table.open ? panel() : nothing);
  return html`${table.open ? nothing : ending(table)}
  ${arrange({
    status: whileOpen(() => status(table)),
    board: html`<div class="board">
      ${table.board.view(table.layout)} ${whileOpen(() => helpButton(table.help))}
    </div>`,
    memo: helpCard(table),
    tools: whileOpen(() => html`${pointBar(table)}${palette(table)}`),
    side: html`${whileOpen(() => html`${rack(table)}${stuck(table)}`)}${cache(table)}${moveList(table)}`,
  })}`;
}

/**
 * @param {string} id
 * @param {string} cause
 */
const missing = (id, cause) =>
  html`<div class="sheet card missing">
    <h1 tabindex="-1">${t.game.missing}</h1>
    <p>${cause}</p>
    <div class="actions">
      <a class="button primary" href="#/">${t.home.name}</a>
      ${tokenOf(id) ? html`<a class="button" href="#/" @click=${() => forgetGame(id)}>${t.game.forget}</a>` : nothing}
    </div>
  </div>`;
