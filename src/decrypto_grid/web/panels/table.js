// One player's side of a game, with every panel in its place.

import { html, nothing } from "../vendor/lit.js";
import { arrange } from "./arrangement.js";
import { cache } from "./cache.js";
import { helpButton, helpCard } from "./help.js";
import { moveList } from "./move-list.js";
import { palette } from "./palette.js";
import { pointBar } from "./point-bar.js";
import { rack } from "./rack.js";
import { status } from "./status.js";
import { stuck } from "./stuck.js";

/**
 * @param {import("../game/table.js").Table} table
 * @param {object} [extras]
 * @param {unknown} [extras.last] Goes after the other panels.
 * @param {unknown} [extras.handOver] Takes the place of the button that asks, out of turn.
 * @param {boolean} [extras.halfWidth]
 */
export function tablePanels(table, { last, handOver, halfWidth } = {}) {
  const whileOpen = (/** @type {() => unknown} */ panel) => (table.open ? panel() : nothing);
  return arrange({
    halfWidth,
    status: whileOpen(() => status(table)),
    board: html`<div class="board">
      ${table.board.view(table.layout)} ${table.mayHaveHelp ? helpButton(table) : nothing}
    </div>`,
    memo: helpCard(table),
    tools: whileOpen(() => html`${pointBar(table, handOver)}${palette(table)}`),
    side: html`${whileOpen(() => html`${rack(table)}${stuck(table)}`)}${cache(table)}${moveList(table)}${last}`,
  });
}
