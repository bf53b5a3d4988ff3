// The selected point: ask it, pencil a total on its lines, or rule a whole line out.

import { sample } from "../board/drawing.js";
import { spelled } from "../board/labels.js";
import { announce, singleClick } from "../display.js";
import { inView, openAmong, place } from "../game/marks.js";
import { lettersOf, linesOf } from "../grid.js";
import { t } from "../texts/index.js";
import { html, live } from "../vendor/lit.js";

/** @import { Desk } from "../game/desk.js" */

/**
 * @param {Desk} desk
 * @param {unknown} [handOver] Out of turn, a button that brings up the other player's board.
 */
export function pointBar(desk, handOver) {
  const point = desk.board.selected;
  const instead = desk.myTurn ? undefined : handOver;
  const content = point
    ? html`${headline(desk, point, instead)}
        <div class="lines">${linesOf(point).map(({ letters }) => lineTools(desk, letters))}</div>`
    : (instead ?? html`<p class="aside">${desk.myTurn ? prompt() : t.point.meanwhile}</p>`);
  return html`<section class="point-bar" aria-label=${desk.named(t.point.name)}>${content}</section>`;
}

/** A click asks at once, where a tap only selects. */
const prompt = () => t.point[matchMedia("(pointer: fine)").matches ? "promptMouse" : "prompt"];

/**
 * @param {Desk} desk
 * @param {number} point
 * @param {unknown} handOver
 */
function headline(desk, point, handOver) {
  const answer = desk.hunt.answers[point];
  /** The button is about to go, so the focus returns to the point. */
  const press = (/** @type {() => void} */ action) =>
    singleClick(() => {
      action();
      desk.board.focus(point);
    });
  if (answer === undefined) {
    if (!desk.myTurn) return handOver ?? html`<p class="heard">${t.point.wait(point)}</p>`;
    return html`<button type="button" class="button primary" @click=${press(() => desk.ask(point))}>
      ${t.point.ask(point)}
    </button>`;
  }
  if (answer === 0 && openAmong(desk.notebook.marks, lettersOf(point)).length) {
    const clear = press(() => desk.ruleOut(lettersOf(point)));
    return html`<button type="button" class="button" @click=${clear}>${t.point.clear(point)}</button>`;
  }
  return handOver ?? html`<p class="heard">${t.point.heard(point, t.moves.letters(answer))}</p>`;
}

/**
 * @param {Desk} desk
 * @param {string} line
 */
function lineTools(desk, line) {
  const { marks } = desk.notebook;
  const total = inView(marks)[line];
  const totals = Array.from({ length: desk.hunt.length + 1 }, (_, count) => count);
  const pencilled = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const chosen = target.value ? Number(target.value) : undefined;
    desk.notebook.write(place(marks, { [line]: chosen }));
    announce(t.board.line(spelled(line), chosen));
  };
  return html`<div class="line-tools">
    <span class="typed" aria-hidden="true">${line}</span>
    <span class="pencil" title=${t.point.total(line)}>
      <span aria-hidden="true">=${total ?? "?"}</span>
      <select aria-label=${t.point.total(spelled(line))} @change=${pencilled}>
        <option value="" .selected=${live(total === undefined)}>${t.point.noTotal}</option>
        ${totals.map((n) => html`<option value=${n} .selected=${live(n === total)}>${n}</option>`)}
      </select>
    </span>
    <button
      type="button"
      aria-label=${t.point.ruleOut(spelled(line))}
      title=${t.point.ruleOut(line)}
      aria-disabled=${!openAmong(marks, [...line]).length}
      @click=${() => desk.ruleOut([...line])}
    >
      ${sample("–", 0)}
    </button>
  </div>`;
}
