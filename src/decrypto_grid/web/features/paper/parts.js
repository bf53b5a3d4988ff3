// What several sheets have in common.

import { LINES, POSITIONS } from "../../core/grid.js";
import { t } from "../../core/i18n.js";
import { html } from "../../vendor/lit.js";

/** @import { Line } from "../../core/grid.js" */

/**
 * @param {string} title
 * @param {unknown} [beside]
 */
export const letterhead = (title, beside) =>
  html`<div class="letterhead">
    <p class="brand">Decrypto</p>
    <h3>${title}</h3>
    ${beside}
  </div>`;

/**
 * A caption and the dotted line that follows it.
 * @param {string} caption
 */
export const blank = (caption) => html`<p class="blank">${caption}</p>`;

/**
 * A box for each letter of a word.
 * @param {number} count
 */
export const boxes = (count) =>
  html`<div class="boxes">${Array.from({ length: count }, () => html`<i></i>`)}</div>`;

/**
 * One half for each player.
 * @param {() => unknown} half
 */
export const twice = (half) =>
  html`${half()}<p class="cut"><span>${t.paper.cut}</span></p>${half()}`;

/** @param {Line} line 0 across, 1 down to the right, -1 down to the left. */
function slopeOf({ letters }) {
  const [[x, y], [nextX, nextY]] = [...letters].map((letter) => POSITIONS[letter]);
  return (nextX - x) * (nextY - y);
}

/**
 * Room for each line's total, a direction to a row, since each row adds up to the word's length.
 * @param {(line: Line) => number} [totalOf] Fills them in.
 */
export const lineTotals = (totalOf) =>
  html`<div class="line-totals">
    ${[0, 1, -1].map(
      (slope) => html`<div>
        ${LINES.filter((line) => slopeOf(line) === slope)
          .sort((a, b) => a.letters.localeCompare(b.letters))
          .map(
            (line) =>
              html`<p><span class="typed">${line.letters}</span> <b>${totalOf?.(line)}</b></p>`,
          )}
      </div>`,
    )}
  </div>`;
