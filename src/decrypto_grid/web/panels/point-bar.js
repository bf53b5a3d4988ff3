// The selected point: ask it, pencil a total on its lines, or rule a whole line out.

import { sample } from "../board/drawing.js";
import { spelled } from "../board/labels.js";
import { openAmong, pencil } from "../game/marks.js";
import { lettersOf, linesOf } from "../grid.js";
import { icon } from "../icons.js";
import { t } from "../texts/index.js";
import { html, live } from "../vendor/lit.js";

/** @import { Table } from "../game/table.js" */

/** @param {Table} table */
export function pointBar(table) {
  const point = table.board.selected;
  const content = point
    ? html`${headline(table, point)}
        <div class="lines">${linesOf(point).map(({ letters }) => lineTools(table, letters))}</div>`
    : html`<p class="aside">${t.point.prompt}</p>`;
  return html`<section class="point-bar" aria-label=${t.point.name}>${content}</section>`;
}

/**
 * @param {Table} table
 * @param {number} point
 */
function headline(table, point) {
  const answer = table.hunt.answers[point];
  /** The button is about to go, so a keyboard's focus returns to the point. */
  const press = (/** @type {() => void} */ action) => (/** @type {MouseEvent} */ event) => {
    if (event.detail > 1) return;
    action();
    if (event.detail === 0) table.board.focus(point);
  };
  if (answer === undefined) {
    return html`<button type="button" class="button primary" @click=${press(() => table.ask(point))}>
      ${t.point.ask(point)}
    </button>`;
  }
  if (answer === 0 && openAmong(table.notebook.marks, lettersOf(point)).length) {
    const clear = press(() => table.ruleOut(lettersOf(point)));
    return html`<button type="button" class="button" @click=${clear}>${t.point.clear}</button>`;
  }
  return html`<p class="heard">${t.point.heard(point, t.moves.letters(answer))}</p>`;
}

/**
 * @param {Table} table
 * @param {string} line
 */
function lineTools(table, line) {
  const { marks } = table.notebook;
  const total = marks.totals[line];
  const totals = Array.from({ length: table.hunt.length + 1 }, (_, count) => count);
  const pencilled = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    table.notebook.write(pencil(marks, line, target.value ? Number(target.value) : undefined));
  return html`<div class="line-tools">
    <span class="typed" aria-hidden="true">${line}</span>
    <span class="pencil" title=${t.point.total(line)}>
      <span aria-hidden="true">${total ?? icon("pencil")}</span>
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
      @click=${() => table.ruleOut([...line])}
    >
      ${sample("–", 0)}
    </button>
  </div>`;
}
