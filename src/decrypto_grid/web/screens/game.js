import { forgetGame, keepSeat, tokenOf } from "../game/my-games.js";
import { Table } from "../game/table.js";
import { cache } from "../panels/cache.js";
import { ending } from "../panels/ending.js";
import { moveList } from "../panels/move-list.js";
import { palette, step } from "../panels/palette.js";
import { pointBar } from "../panels/point-bar.js";
import { rack } from "../panels/rack.js";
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
  const table = new Table(id, token, leaving.signal);
  addEventListener("keydown", (event) => shortcut(table, event), { signal: leaving.signal });
  const name = () => (table.connection.game ? t.modes[table.game.mode] : t.game.loading);
  return {
    title: () => t.title(table.connection.lost ? t.game.missing : name()),
    close: () => leaving.abort(),
    view() {
      const { game, lost, offline } = table.connection;
      if (lost) return missing(id, lost.message);
      return html`<h1 class="unseen" tabindex="-1">${name()}</h1>
        ${game ? panels(table) : html`<p class="loading" role="status">${offline ? t.status.reconnecting : t.game.loading}</p>`}`;
    },
  };
}

/** @param {Table} table */
function panels(table) {
  const { open } = table;
  return html`${open ? nothing : ending(table)}
    <div class="game">
      <div class="hunt">
        ${open ? status(table) : nothing}
        <div class="board">${table.board.view(table.layout)}</div>
        ${open ? html`${pointBar(table)}${palette(table)}` : nothing}
      </div>
      <div class="side">
        ${open ? html`${rack(table)}${stuck(table)}` : nothing}${cache(table)}${moveList(table)}
      </div>
    </div>`;
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function shortcut(table, event) {
  const typing = event.target instanceof Element && event.target.matches("input, select");
  if (typing || event.defaultPrevented || !table.connection.game) return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    step(table, key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (key === "/" || key === ":") {
    // On AZERTY these two share a key.
    event.preventDefault();
    document.getElementById("rack")?.focus();
  } else table.board.typeDigit(event);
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
