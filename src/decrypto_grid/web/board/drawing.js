// The lattice and what lies on it. It takes data and knows no rule.

import { classes } from "../core/display.js";
import { cacheOf, LETTERS, LINES, POINTS } from "../core/grid.js";
import { t } from "../core/i18n.js";
import { html, nothing, svg } from "../vendor/lit.js";
import { at, CORNER, centreOf, spotOnLine, VIEW_BOX } from "./geometry.js";
import { framePiece, lengthPiece, letterPiece, radiusOf, totalPiece } from "./pieces.js";
import { sumsOf } from "./sums.js";

/**
 * @param {Layout} layout
 * @param {(cell: Cell, drawn: unknown) => unknown} [wrap] Makes each cell a control.
 */
export function drawLattice(layout, wrap = (_, drawn) => drawn) {
  const { marks, trial, tried, fresh, plain } = layout;
  const lit = (layout.lit ?? []).map(String);
  const litLines = LINES.filter(({ letters, ends }) =>
    [letters, ...ends].some((name) => lit.includes(String(name))),
  );
  const litLetters = [...lit, ...litLines.flatMap((line) => [...line.letters])];
  const ghosts = cacheOf(layout.ghosts ?? "");
  const tokens = { ...marks?.letters, ...trial?.letters };
  const sums = sumsOf(layout);
  const totals = LINES.map((line) => sums.line(line.letters));

  const lines = LINES.map((line, index) => {
    const [a, b] = line.ends.map(centreOf);
    const state = classes({
      lit: litLines.includes(line),
      settled: !plain && [...line.letters].every((letter) => typeof tokens[letter] === "number"),
      totalled: totals[index],
      met: totals[index]?.state === "met",
    });
    return svg`<path class="line ${state}" d="M${a.x} ${a.y}L${b.x} ${b.y}" />`;
  });
  const points = POINTS.map((point) => {
    const sum = sums.point(point);
    const state = classes({
      unasked: !sum,
      lit: lit.includes(String(point)),
      fresh: point === fresh,
    });
    const drawn = svg`<g class="point ${state}" transform=${at(centreOf(point))}>
      <rect class="reach" x="-50" y="-56" width="100" height="112" />
      <rect class="halo" x=${sum ? -51 : -46} y=${sum ? -55 : -41} width=${sum ? 102 : 92} height=${sum ? 110 : 84} rx="16" />
      ${framePiece(point, sum)}
    </g>`;
    return wrap(point, drawn);
  });
  const letters = LETTERS.map((letter) => {
    const state = classes({ lit: litLetters.includes(letter), tried });
    const extras = { trial: letter in (trial?.letters ?? {}), ghosts: ghosts[letter] };
    const drawn = svg`<g class="letter ${state}" transform=${at(centreOf(letter))}>
      <rect class="reach" x="-50" y="-56" width="100" height="112" />
      <circle class="halo" r=${radiusOf(tokens[letter]) + 8} cy="1" />
      ${letterPiece(letter, tokens[letter], extras)}
    </g>`;
    return wrap(letter, drawn);
  });
  const pencilled = LINES.map((line, index) => {
    const sum = totals[index];
    if (!sum) return nothing;
    const piece = totalPiece(sum, line.letters in (trial?.totals ?? {}));
    return svg`<g transform=${at(spotOnLine(line))}>${piece}</g>`;
  });
  const word = sums.word();
  const length = word
    ? svg`<g role="img" aria-label=${t.board.length(word.target, t.board.needs(word))} transform=${at(CORNER)}>
        ${lengthPiece(word, t.board.letters)}
      </g>`
    : nothing;
  return svg`${lines}${points}${letters}<g aria-hidden="true">${pencilled}</g>${length}`;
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
  html`<svg class="sample tried" viewBox=${token === 0 ? "-32 -32 64 64" : "-44 -44 88 88"} aria-hidden="true">
    ${letterPiece(glyph, token, extras)}
  </svg>`;

/**
 * One answered point on its own, for a legend.
 * @param {number} point
 * @param {Layout} layout
 */
export const samplePoint = (point, layout) =>
  html`<svg class="sample point" viewBox="-50 -50 100 100" aria-hidden="true">
    ${framePiece(point, sumsOf(layout).point(point))}
  </svg>`;
