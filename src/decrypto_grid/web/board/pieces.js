// The pieces, each drawn around the origin. They differ by shape as well as by colour.
// A red peg is always a letter that has yet to be found.

import { classes } from "../core/display.js";
import { nothing, svg } from "../vendor/lit.js";
import { isWrong } from "./sums.js";

/** @import { Sum } from "./sums.js" */

const RADII = { open: 34, some: 33, certain: 36, out: 22 };

/** @param {Token | undefined} token */
function kindOf(token) {
  if (token === undefined) return "open";
  if (token === "some") return "some";
  return token === 0 ? "out" : "certain";
}

/** @param {Token | undefined} token */
export const radiusOf = (token) => RADII[kindOf(token)];

/**
 * A black token bears its count, as in the box.
 * @param {string} letter
 * @param {Token | undefined} token
 * @param {{trial?: boolean, ghosts?: number}} [extras]
 */
export function letterPiece(letter, token, { trial = false, ghosts = 0 } = {}) {
  const r = radiusOf(token);
  const count = token
    ? svg`<text class="count" x="17" y="17">${token === "some" ? "+" : token}</text>`
    : nothing;
  return svg`<g class="piece ${kindOf(token)} ${classes({ trial })}">
    <circle class="edge" r=${r} cy="4" />
    <circle class="disc" r=${r} />
    <text class="glyph" x=${token ? -9 : 0} y=${token === 0 ? 10 : 14}>${letter}</text>
    ${count}
  </g>
  ${ghosts ? ghost(r, ghosts) : nothing}`;
}

/** @type {(radius: number, count: number) => unknown} A ring for each time that a word has the letter. */
const ghost = (radius, count) => svg`<g class="ghost">
  ${Array.from({ length: Math.min(count, 3) }, (_, ring) => svg`<circle r=${radius + 6 + 8 * ring} />`)}
</g>`;

/** @param {Sum} sum */
const lookOf = (sum) =>
  isWrong(sum) ? `wrong ${sum.state}` : sum.state === "met" ? "met" : "needs";

/** @type {(x: number, y: number) => unknown} */
const tick = (x, y) => svg`<path class="done" d="M${x - 10} ${y}l7 8 13-17" />`;

/** @type {(x: number, y: number) => unknown} */
const flag = (x, y) => svg`<path class="flag" d="M${x} ${y - 10}v11m0 9v.1" />`;

/**
 * A point: its number, and once it is asked, its answer with the pegs that it still needs.
 * @param {number} point
 * @param {Sum} [sum]
 */
export function framePiece(point, sum) {
  if (!sum) {
    return svg`<rect class="edge" x="-37" y="-28" width="74" height="64" rx="10" />
      <rect class="frame" x="-37" y="-32" width="74" height="64" rx="10" />
      <text class="number" y="14">${point}</text>`;
  }
  const { target, state } = sum;
  return svg`<g class="sum ${lookOf(sum)}">
    <rect class="frame" x="-44" y="-48" width="88" height="96" rx="10" />
    <rect class="well" x="-40" y="-12" width="80" height="56" rx="6" />
    <text class="number" y="-19">${point}</text>
    ${balance(sum)}
    <text class="answer ${classes({ wide: target > 9 })}" x=${state === "met" && !target ? 0 : 22} y="32">${target}</text>
  </g>`;
}

/** @param {Sum} sum A peg shrinks to a black dot once its letter is found. */
function pegs({ target, found }) {
  const columns = target > 6 ? 3 : 2;
  const rows = Math.ceil(target / columns);
  const pitch = Math.min(38 / columns, 50 / rows);
  return Array.from({ length: target }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, target - row * columns);
    const x = -18 + ((index % columns) - (inRow - 1) / 2) * pitch;
    const y = 16 + (row - (rows - 1) / 2) * pitch;
    const needed = index < target - found;
    return svg`<circle class=${needed ? "peg" : "found"} cx=${x} cy=${y} r=${pitch * (needed ? 0.45 : 0.2)} />`;
  });
}

/** @param {Sum} sum What stands beside a point's answer. */
function balance(sum) {
  const { target, state, gap } = sum;
  if (state === "open") return pegs(sum);
  if (state === "met") return target ? tick(-19, 17) : nothing;
  return svg`${flag(32, -30)}
    <text class="gap ${classes({ wide: gap > 9 })}" x="-18" y="27">${state === "over" ? "+" : "−"}${gap}</text>`;
}

/**
 * A line's total, on a label that the line runs through.
 * @param {Sum} sum
 * @param {boolean} trial
 */
export function totalPiece(sum, trial) {
  const { target, state, gap } = sum;
  const pitch = Math.min(11, 31 / gap);
  const peg = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    svg`<circle class="peg" cx=${(index - (gap - 1) / 2) * pitch} cy="15" r=${pitch * 0.46} />`;
  const needs = state === "open";
  return svg`<g class="total sum ${lookOf(sum)} ${classes({ trial })}">
    <rect x="-18" y=${needs ? -24 : -18} width="36" height=${needs ? 48 : 36} rx="5" />
    <text class=${classes({ wide: target > 9 })} y=${needs ? 5 : 11}>${target}</text>
    ${needs ? Array.from({ length: gap }, peg) : nothing}
    ${isWrong(sum) ? svg`<path class="squiggle" d="M-12 24l6 5 6-5 6 5 6-5" />` : nothing}
  </g>`;
}

/**
 * The letters found, out of the word's length.
 * @param {Sum} sum
 * @param {string} caption
 */
export const lengthPiece = (sum, caption) => svg`<g class="length sum ${lookOf(sum)}">
  <text class="tally ${classes({ wide: sum.target > 9 })}" y="0">${sum.found}<tspan>/${sum.target}</tspan></text>
  <text class="caption" y="38">${caption}</text>
  ${sum.state === "met" ? tick(-20, 66) : nothing} ${isWrong(sum) ? flag(-20, 66) : nothing}
</g>`;
