// The words left after each move. The scale is logarithmic, since each answer divides them.

import { classes } from "../../core/display.js";
import { numbers, t } from "../../core/i18n.js";
import { html, nothing, svg } from "../../vendor/lit.js";

/** @import { Side, Study } from "./study.js" */

const [WIDTH, HEIGHT] = [320, 142];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 310, 8, 120];
const MOST_DOTS = 40;
const MOST_TICKS = 8;

/** @param {Study} study */
export function chart(study) {
  const { review, side, place, stages } = study;
  const countsOf = (/** @type {Side} */ each) => [
    each.words_at_start,
    ...study.stagesOf(each.seat).map((stage) => stage.words_left),
  ];
  const all = review.sides.map(countsOf);
  const moves = Math.max(...all.map((counts) => counts.length - 1));
  const most = Math.max(10, ...all.flat());
  // No word at all, as happens with a free word, lies a little under one.
  const floor = all.flat().includes(0) ? 0.2 : 1;
  const x = (/** @type {number} */ move) => LEFT + ((RIGHT - LEFT) * move) / moves;
  const y = (/** @type {number} */ count) =>
    BOTTOM - ((BOTTOM - TOP) * Math.log((count || floor) / floor)) / Math.log(most / floor);

  const powers = Array.from({ length: Math.floor(Math.log10(most)) + 1 }, (_, n) => 10 ** n);
  const levels = [...(floor < 1 ? [0] : []), ...powers].map(
    (count) => svg`<path class="level" d="M${LEFT} ${y(count)}H${RIGHT}" />
      <text x=${LEFT - 6} y=${y(count) + 4} text-anchor="end">${numbers().number(count)}</text>`,
  );
  const stride = [1, 2, 5, 10, 20, 50].find((each) => moves / each <= MOST_TICKS) ?? 100;
  const ticks = Array.from({ length: Math.floor(moves / stride) + 1 }, (_, n) => n * stride).map(
    (move) => svg`<text x=${x(move)} y=${HEIGHT - 3} text-anchor="middle">${move}</text>`,
  );
  const curve = (/** @type {Side} */ each) => {
    const spots = all[each.seat].map((count, move) => `${x(move)} ${y(count)}`);
    return svg`<g class="curve ${classes({ other: each !== side })}">
      <path d="M${spots.join("L")}" />
      ${each === side && moves <= MOST_DOTS ? svg`<path class="dots" d=${spots.map((at) => `M${at}h0`).join("")} />` : nothing}
    </g>`;
  };
  const here = { x: x(place + 1), y: y(stages[place].words_left) };

  // The slider does the same for a keyboard.
  const pick = (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const move = Math.round(
      ((((event.clientX - left) / width) * WIDTH - LEFT) * moves) / (RIGHT - LEFT),
    );
    study.goTo(Math.max(0, Math.min(stages.length, move) - 1));
  };
  const others = review.sides.filter((each) => each !== side);
  const key = (/** @type {Side} */ each) =>
    html`<span class="key ${classes({ other: each !== side })}">${study.nameOf(each.seat)}</span>`;
  const told = t.review.chart.told(
    all[side.seat].slice(0, MOST_DOTS).map(numbers().number).join(" → "),
  );
  return html`<section class="card chart" aria-labelledby="chart-title">
    <h2 id="chart-title" class="heading">${t.review.chart.title}</h2>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${told} @click=${pick}>
      ${levels}${ticks}
      <path class="cursor" d="M${here.x} ${TOP}V${BOTTOM}" />
      ${[...others, side].map(curve)}
      <circle class="here" cx=${here.x} cy=${here.y} r="5" />
    </svg>
    ${others.length ? html`<p class="keys aside">${[side, ...others].map(key)}</p>` : nothing}
    ${side.listed ? nothing : html`<p class="aside">${t.review.chart.unlisted}</p>`}
  </section>`;
}
