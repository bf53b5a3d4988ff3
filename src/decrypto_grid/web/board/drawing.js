// The lattice and what lies on it. It takes data and knows no rule.

import { classes } from "../display.js";
import { answerOf, cacheOf, facts, LETTERS, lettersOf, POINTS } from "../grid.js";
import { html, nothing, svg } from "../vendor/lit.js";
import { at, centreOf, spotOnLine, VIEW_BOX } from "./geometry.js";
import { framePiece, letterPiece, totalPiece } from "./pieces.js";

/**
 * @import { Cell } from "./geometry.js"
 * @import { Token } from "./pieces.js"
 * @typedef {object} Layout What lies on a board.
 * @property {Record<number, number>} [answers]
 * @property {Record<string, Token>} [tokens]
 * @property {Record<string, Token>} [trial] Tokens of a hypothesis, over the others.
 * @property {Record<string, number>} [totals]
 * @property {string} [rack] Folded letters, shown as ghost tokens.
 * @property {string} [revealed] The word sought, laid over the marks once it is known.
 * @property {number | null} [lit] The point whose lines are lit.
 * @property {number | null} [fresh] The point whose pegs have just dropped.
 */

/**
 * @param {Layout} layout
 * @param {(cell: Cell, drawn: unknown) => unknown} [wrap] Makes each cell a control.
 */
export function drawLattice(layout, wrap = (_, drawn) => drawn) {
  const { answers = {}, tokens = {}, trial = {}, totals = {}, rack = "", lit, fresh } = layout;
  const litLetters = lit ? lettersOf(lit) : [];
  const ghosts = cacheOf(layout.revealed ?? rack);

  const lines = facts.lines.map(({ ends }) => {
    const [a, b] = ends.map(centreOf);
    const state = classes({ lit: lit && ends.includes(lit) });
    return svg`<path class="line ${state}" d="M${a.x} ${a.y}L${b.x} ${b.y}" />`;
  });
  const points = POINTS.map((point) => {
    const state = classes({ lit: point === lit, fresh: point === fresh });
    const piece = framePiece(point, answers[point], rack ? answerOf(rack, point) : undefined);
    const drawn = svg`<g class="point ${state}" transform=${at(centreOf(point))}>
      <rect class="halo" x="-50" y="-54" width="100" height="110" rx="13" />${piece}
    </g>`;
    return wrap(point, drawn);
  });
  const letters = LETTERS.map((letter) => {
    const state = classes({ lit: litLetters.includes(letter) });
    const extras = { trial: letter in trial, ghosts: ghosts[letter] };
    const drawn = svg`<g class="letter ${state}" transform=${at(centreOf(letter))}>
      <rect class="reach" x="-50" y="-56" width="100" height="112" /><circle class="halo" r="47" cy="1" />
      ${letterPiece(letter, trial[letter] ?? tokens[letter], extras)}
    </g>`;
    return wrap(letter, drawn);
  });
  const pencilled = facts.lines.map((line) => {
    if (!(line.letters in totals)) return nothing;
    return svg`<g transform=${at(spotOnLine(line))}>${totalPiece(totals[line.letters])}</g>`;
  });
  return svg`${lines}${points}${letters}<g aria-hidden="true">${pencilled}</g>`;
}

/**
 * A board to look at, not to play on.
 * @param {Layout} layout
 * @param {string} label
 */
export const diagram = (layout, label) =>
  html`<svg class="lattice" viewBox=${VIEW_BOX} role="img" aria-label=${label}>
    ${drawLattice(layout)}
  </svg>`;

/**
 * One token on its own, for a button or a legend.
 * @param {string} glyph
 * @param {Token | undefined} token
 * @param {{trial?: boolean, ghosts?: number}} [extras]
 */
export const sample = (glyph, token, extras) =>
  html`<svg class="sample" viewBox="-48 -48 96 96" aria-hidden="true">
    ${letterPiece(glyph, token, extras)}
  </svg>`;
