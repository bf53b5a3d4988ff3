// The lattice and what lies on it. It takes data and knows no rule.

import { classes } from "../core/display.js";
import { answerOf, cacheOf, LETTERS, LINES, POINTS } from "../core/grid.js";
import { html, nothing, svg } from "../vendor/lit.js";
import { at, centreOf, spotOnLine, VIEW_BOX } from "./geometry.js";
import { framePiece, letterPiece, totalPiece } from "./pieces.js";

/**
 * @param {Layout} layout
 * @param {(cell: Cell, drawn: unknown) => unknown} [wrap] Makes each cell a control.
 */
export function drawLattice(layout, wrap = (_, drawn) => drawn) {
  const { answers = {}, marks, trial, tried, complete, fresh } = layout;
  const lit = (layout.lit ?? []).map(String);
  const litLines = LINES.filter(({ letters, ends }) =>
    [letters, ...ends].some((name) => lit.includes(String(name))),
  );
  const litLetters = [...lit, ...litLines.flatMap((line) => [...line.letters])];
  const ghosts = cacheOf(layout.ghosts ?? "");

  const lines = LINES.map((line) => {
    const [a, b] = line.ends.map(centreOf);
    const state = classes({ lit: litLines.includes(line) });
    return svg`<path class="line ${state}" d="M${a.x} ${a.y}L${b.x} ${b.y}" />`;
  });
  const points = POINTS.map((point) => {
    const state = classes({ lit: lit.includes(String(point)), fresh: point === fresh });
    const piece = framePiece(
      point,
      answers[point],
      tried ? answerOf(tried, point) : undefined,
      complete,
    );
    const drawn = svg`<g class="point ${state}" transform=${at(centreOf(point))}>
      <rect class="halo" x="-50" y="-54" width="100" height="110" rx="13" />${piece}
    </g>`;
    return wrap(point, drawn);
  });
  const letters = LETTERS.map((letter) => {
    const state = classes({ lit: litLetters.includes(letter) });
    const extras = { trial: letter in (trial?.letters ?? {}), ghosts: ghosts[letter] };
    const drawn = svg`<g class="letter ${state}" transform=${at(centreOf(letter))}>
      <rect class="reach" x="-50" y="-56" width="100" height="112" /><circle class="halo" r="47" cy="1" />
      ${letterPiece(letter, trial?.letters[letter] ?? marks?.letters[letter], extras)}
    </g>`;
    return wrap(letter, drawn);
  });
  const pencilled = LINES.map((line) => {
    const total = trial?.totals[line.letters] ?? marks?.totals[line.letters];
    if (total === undefined) return nothing;
    const spot = spotOnLine(line);
    const piece = totalPiece(total, spot.angle, line.letters in (trial?.totals ?? {}));
    return svg`<g transform=${at(spot)}>${piece}</g>`;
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
