// Where the panels go on each shape of screen. The board and the rack never change place in the
// document, so a keyboard that opens and reshapes the screen does not take the focus away.

import { classes, media } from "../core/display.js";
import { html, nothing } from "../vendor/lit.js";

const TWO_COLUMNS = "(min-width: 56rem), (min-width: 35rem) and (orientation: landscape)";

/**
 * @param {object} panels
 * @param {unknown} [panels.status]
 * @param {unknown} panels.board
 * @param {unknown} [panels.memo] To be read with the board in view.
 * @param {unknown} [panels.tools]
 * @param {unknown} panels.side
 * @param {boolean} [panels.halfWidth] Whether the screen is shared with another player's panels.
 */
export function arrange({ status, board, memo, tools, side, halfWidth }) {
  const wide = media(TWO_COLUMNS) && !halfWidth;
  const short = wide && media("(max-height: 32rem)");
  return html`<div class="game ${classes({ wide, short })}">
    <div class="hunt">
      ${short ? nothing : status} ${board} ${wide ? nothing : memo} ${short ? nothing : tools}
    </div>
    <div class="side">
      ${short ? status : nothing} ${wide ? memo : nothing} ${short ? tools : nothing} ${side}
    </div>
  </div>`;
}
