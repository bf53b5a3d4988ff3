// What a daily word or a challenge adds to its game. It is fetched as the game opens, and the game
// can be played without it.

import { redraw } from "../display.js";
import { fetchFolder } from "../on-demand.js";

/**
 * @import { Table } from "../game/table.js"
 * @typedef {object} Annex
 * @property {() => unknown} [above] Over the board.
 * @property {() => unknown} [beside] Among the panels, while the game lasts.
 * @property {() => unknown} [ending] On the card that ends it.
 * @property {() => void} [update] Called when the game has changed.
 */

/**
 * @param {Table} table
 * @returns {Annex} Empty until it has arrived.
 */
export function annexOf(table) {
  const annex = {};
  if (table.game.daily || table.game.challenge) {
    fetchFolder("alone")
      .then(
        (folder) => table.connection.signal.aborted || Object.assign(annex, folder.annex(table)),
      )
      .then(redraw, () => {});
  }
  return annex;
}
