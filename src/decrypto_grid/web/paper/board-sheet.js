// Two boards, on which each player hunts the other's word.

import { html } from "../vendor/lit.js";
import { frame, lattice, pencilled } from "./lattice.js";
import { blank, letterhead, lineTotals, twice } from "./parts.js";
import { tk } from "./texts.js";

/** @param {number} count */
const ruled = (count) => Array.from({ length: count }, () => blank(""));

const board = () =>
  html`<div class="half hunting">
    ${letterhead(tk.board.title, [blank(tk.board.agent), blank(tk.board.length)])}
    ${lattice(tk.board.diagram, { point: frame, letter: pencilled })}
    <div class="jottings">
      <h4>${tk.board.certain}</h4>
      ${ruled(2)}
      <h4>${tk.board.proposals}</h4>
      ${ruled(7)}
    </div>
    ${lineTotals()}
    <div>
      <h4>${tk.board.totals}</h4>
      <p class="fine">${tk.board.sum}</p>
    </div>
  </div>`;

export const boardSheet = () => twice(board);
