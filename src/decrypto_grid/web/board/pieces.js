// The pieces, each drawn around the origin. They differ by shape as well as by colour.

import { classes } from "../core/display.js";
import { nothing, svg } from "../vendor/lit.js";

/** @param {Token | undefined} token */
function kindOf(token) {
  if (token === undefined) return "open";
  if (token === "some") return "some";
  return token === 0 ? "out" : "certain";
}

/**
 * @param {string} letter
 * @param {Token | undefined} token
 * @param {{trial?: boolean, ghosts?: number}} [extras]
 */
export function letterPiece(letter, token, { trial = false, ghosts = 0 } = {}) {
  const kind = kindOf(token);
  return svg`<g class="piece ${kind} ${classes({ trial })}">
    <circle class="edge" r="37" cy="4" />
    <circle class="disc" r="37" />
    <circle class="ring" r="30" />
    ${kind === "out" ? svg`<path class="slash" d="M-21 21-15 15M15-15 21-21" />` : nothing}
    <text class="glyph" y="15">${letter}</text>
    ${token ? badge(token === "some" ? "1+" : token) : nothing}
  </g>
  ${ghosts ? ghost(ghosts) : nothing}`;
}

/** @param {number} count */
const ghost = (count) => svg`<g class="ghost">
  <rect x="-44" y="-44" width="88" height="88" rx="20" />
  ${count > 1 ? svg`<g transform="translate(-27 29)"><rect class="times" x="-19" y="-16" width="38" height="32" rx="5" /><text y="10">×${count}</text></g>` : nothing}
</g>`;

/** @param {string | number} text */
const badge = (text) => svg`<g class="count" transform="translate(31 21)">
  <circle r="18" /><text y="10">${text}</text>
</g>`;

/**
 * A point's black frame: its number, then its answer, or how the rack compares with it.
 * @param {number} point
 * @param {number | undefined} answer
 * @param {number | undefined} tried
 * @param {boolean} [complete]
 */
export function framePiece(point, answer, tried, complete = false) {
  const body = svg`<rect class="edge" x="-45" y="-45" width="90" height="98" rx="9" />
    <rect class="frame" x="-45" y="-49" width="90" height="98" rx="9" />`;
  if (answer === undefined) {
    return svg`${body}<text class="number" y="5">${point}</text>
      <path class="holes" d="M-22 29h0M0 29h0M22 29h0" />`;
  }
  return svg`${body}<text class="number asked" y="-18">${point}</text>
    ${tried === undefined ? pegged(answer) : compared(tried, answer, complete)}`;
}

const well = svg`<rect class="well" x="-40" y="-10" width="80" height="54" rx="5" />`;

/** @param {number} answer */
function pegged(answer) {
  const columns = answer > 6 ? 3 : 2;
  const rows = Math.ceil(answer / columns);
  const pitch = Math.min(answer > 4 ? 16 : 20, 38 / columns, 50 / rows);
  const pegs = Array.from({ length: answer }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, answer - row * columns);
    const x = -18 + ((index % columns) - (inRow - 1) / 2) * pitch;
    const y = 17 + (row - (rows - 1) / 2) * pitch;
    return svg`<circle class="peg" cx=${x} cy=${y} r=${pitch * 0.44} />`;
  });
  return svg`<g class="heard">${well}${pegs}
    <text class="answer ${classes({ wide: answer > 9 })}" x=${answer ? 20 : 0} y="33">${answer}</text>
  </g>`;
}

/**
 * @param {number} tried
 * @param {number} answer
 * @param {boolean} complete
 */
function compared(tried, answer, complete) {
  const fit = classes({
    met: tried === answer,
    wrong: tried > answer || (complete && tried < answer),
  });
  const wide = classes({ wide: Math.max(tried, answer) > 9 });
  const sign = tried > answer ? ">" : tried === answer ? "=" : complete ? "<" : "/";
  return svg`<g class="compared ${fit}">${well}
    <text class="answer ${wide}" y="30">${tried}${sign}${answer}</text>
  </g>`;
}

/**
 * @param {number} total
 * @param {number} angle
 * @param {boolean} trial
 */
export const totalPiece = (total, angle, trial) => svg`<g class="total ${classes({ trial })}">
  <path d="M28 0 11 15A18.5 18.5 0 1 1 11-15Z" transform="rotate(${angle})" />
  <text y="10">${total}</text>
</g>`;
