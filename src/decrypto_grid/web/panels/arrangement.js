// Where the panels go on each shape of screen. The board and the rack never change place in the
// document, so a keyboard that opens and reshapes the screen does not take the focus away.

import { classes, redraw } from "../display.js";
import { html, nothing } from "../vendor/lit.js";

const twoColumns = matchMedia(
  "(min-width: 56rem), (min-width: 35rem) and (orientation: landscape)",
);
const low = matchMedia("(max-height: 32rem)");
for (const query of [twoColumns, low]) query.addEventListener("change", redraw);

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
  const wide = twoColumns.matches && !halfWidth;
  const short = wide && low.matches;
  return html`<div class="game ${classes({ wide, short })}">
    <div class="hunt">
      ${short ? nothing : status} ${board} ${wide ? nothing : memo} ${short ? nothing : tools}
    </div>
    <div class="side">
      ${short ? status : nothing} ${wide ? memo : nothing} ${short ? tools : nothing} ${side}
    </div>
  </div>`;
}
