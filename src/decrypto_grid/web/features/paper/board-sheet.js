// Two boards, on which each player hunts the other's word.

import { t } from "../../core/i18n.js";
import { html } from "../../vendor/lit.js";
import { frame, lattice, pencilled } from "./lattice.js";
import { blank, letterhead, lineTotals, twice } from "./parts.js";

/** @param {number} count */
const ruled = (count) => Array.from({ length: count }, () => blank(""));

const board = () =>
  html`<div class="half hunting">
    ${letterhead(t.paper.board.title, [blank(t.paper.board.agent), blank(t.paper.board.length)])}
    ${lattice(t.paper.board.diagram, { point: frame, letter: pencilled })}
    <div class="jottings">
      <h4>${t.paper.board.certain}</h4>
      ${ruled(2)}
      <h4>${t.paper.board.proposals}</h4>
      ${ruled(7)}
    </div>
    ${lineTotals()}
    <div>
      <h4>${t.paper.board.totals}</h4>
      <p class="fine">${t.paper.board.sum}</p>
    </div>
  </div>`;

export const boardSheet = () => twice(board);
