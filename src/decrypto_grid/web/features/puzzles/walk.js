// The solution's reasoning, walked through on an empty board.

import { diagram } from "../../board/drawing.js";
import { tokensTold } from "../../board/labels.js";
import { redraw } from "../../core/display.js";
import { t } from "../../core/i18n.js";
import { litBy, reasoning, stagesOf, tellStage } from "../../hunt/reasoning.js";
import { arrange } from "../../ui/arrangement.js";
import { stepper } from "../../ui/parts.js";
import { html } from "../../vendor/lit.js";

/**
 * @param {Step[]} steps
 * @param {Record<number, number>} answers
 * @returns {(last: unknown) => unknown} Its view. `last` goes after the other panels.
 */
export function walkThrough(steps, answers) {
  const stages = stagesOf(steps);
  let place = 0;

  /** @param {number} next */
  function moveTo(next) {
    if (stages[next]) place = next;
    redraw();
    queueMicrotask(followInList);
  }

  /** @param {KeyboardEvent} event */
  function pressed({ key, altKey }) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (way && !altKey) moveTo(place + way);
  }

  return (last) => {
    const { within, reached } = stages[place];
    const layout = {
      answers,
      marks: reached,
      trial: reached.hypothesis,
      lit: litBy(stages[place]),
    };
    const pick = (/** @type {Step | null} */ picked) =>
      moveTo(stages.findIndex((stage) => stage.within === (picked ?? within)));
    return arrange({
      board: html`<div class="board">${diagram(layout, t.puzzles.walk.board(tokensTold(layout)))}</div>`,
      memo: html`<section id="walk" class="memo" tabindex="-1" aria-label=${t.puzzles.walk.name} @keydown=${pressed}>
        ${stepper(place, stages.length, moveTo)}
        <p class="step" aria-live="polite">${tellStage(stages[place])}</p>
      </section>`,
      side: html`<section class="card" aria-labelledby="steps">
          <h2 id="steps" class="heading">${t.puzzles.walk.all}</h2>
          ${reasoning(steps, within, pick)}
        </section>
        ${last}`,
    });
  };
}

/** Not `scrollIntoView`, which would also scroll the board out of sight. */
function followInList() {
  const list = document.querySelector(".reasoning");
  const step = list?.querySelector('[aria-pressed="true"]')?.getBoundingClientRect();
  if (!list || !step) return;
  const { top, bottom } = list.getBoundingClientRect();
  if (step.top < top || step.bottom > bottom) list.scrollTop += step.top - top;
}
