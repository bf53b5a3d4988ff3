// The selected point: ask it, pencil a total on its lines, or rule a whole line out.

import { sample } from "../board/drawing.js";
import { spelled } from "../board/labels.js";
import { inView, openAmong, place } from "../board/marks.js";
import { announce, media, singleClick } from "../core/display.js";
import { lettersOf, linesOf } from "../core/grid.js";
import { t } from "../core/i18n.js";
import { html, live } from "../vendor/lit.js";

/** @import { HuntController } from "./controller.js" */

/**
 * @param {HuntController} hunt
 * @param {unknown} [handOver] Shown while no point can be asked, such as a way to the other player's board.
 */
export function pointBar(hunt, handOver) {
  const point = hunt.board.selected;
  const asks = !hunt.source.insteadOfAsking;
  const instead = asks ? undefined : handOver;
  const content = point
    ? html`${headline(hunt, point, instead)}
        <div class="lines">${linesOf(point).map(({ letters }) => lineTools(hunt, letters))}</div>`
    : (instead ?? html`<p class="aside">${asks ? prompt() : t.point.meanwhile}</p>`);
  return html`<section class="point-bar" aria-label=${hunt.named(t.point.name)}>${content}</section>`;
}

/** A click asks at once, where a tap only selects. */
const prompt = () => t.point[media("(pointer: fine)") ? "promptMouse" : "prompt"];

/**
 * @param {HuntController} hunt
 * @param {number} point
 * @param {unknown} handOver
 */
function headline(hunt, point, handOver) {
  const answer = hunt.heard.answers[point];
  /** The button is about to go, so the focus returns to the point. */
  const press = (/** @type {() => void} */ action) =>
    singleClick(() => {
      action();
      hunt.board.focus(point);
    });
  if (answer === undefined) {
    if (hunt.source.insteadOfAsking)
      return handOver ?? html`<p class="heard">${t.point.wait(point)}</p>`;
    return html`<button type="button" class="button primary" @click=${press(() => hunt.ask(point))}>
      ${t.point.ask(point)}
    </button>`;
  }
  if (answer === 0 && openAmong(hunt.notebook.marks, lettersOf(point)).length) {
    const clear = press(() => hunt.ruleOut(lettersOf(point)));
    return html`<button type="button" class="button" @click=${clear}>${t.point.clear(point)}</button>`;
  }
  return handOver ?? html`<p class="heard">${t.point.heard(point, t.moves.letters(answer))}</p>`;
}

/**
 * @param {HuntController} hunt
 * @param {string} line
 */
function lineTools(hunt, line) {
  const { marks } = hunt.notebook;
  const total = inView(marks)[line];
  const totals = Array.from({ length: hunt.heard.length + 1 }, (_, count) => count);
  const pencilled = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const chosen = target.value ? Number(target.value) : undefined;
    hunt.notebook.write(place(marks, { [line]: chosen }));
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
      @click=${() => hunt.ruleOut([...line])}
    >
      ${sample("–", 0)}
    </button>
  </div>`;
}
