// The solution's reasoning, walked through on an empty board.

import { diagram } from "../board/drawing.js";
import { labelOf } from "../board/labels.js";
import { redraw } from "../display.js";
import { changed, EMPTY } from "../game/marks.js";
import { arrange } from "../panels/arrangement.js";
import { litBy, reasoning } from "../panels/reasoning.js";
import { stepper } from "../panels/stepper.js";
import { inMyLanguage } from "../texts/index.js";
import { html } from "../vendor/lit.js";
import { tp } from "./texts.js";

/**
 * @import { Layout } from "../board/drawing.js"
 * @import { Step } from "../game/help.js"
 * @typedef {{step: Step, link: Step, layout: Layout}} Stage A step, or a link of its hypothesis.
 */

/**
 * @param {Step[]} steps
 * @returns {Stage[]}
 */
function stagesOf(steps) {
  let marks = EMPTY;
  return steps.flatMap((step) => {
    let trial = EMPTY;
    const chain = step.chain.map((link) => {
      trial = changed(trial, link.marks);
      return { step, link, layout: { marks, trial, lit: litBy(link) } };
    });
    marks = changed(marks, step.marks);
    return [...chain, { step, link: step, layout: { marks, lit: litBy(step) } }];
  });
}

export class Walk {
  #place = 0;
  #steps;
  #stages;
  #answers;

  /**
   * @param {Step[]} steps
   * @param {Record<number, number>} answers
   */
  constructor(steps, answers) {
    this.#steps = steps;
    this.#stages = stagesOf(steps);
    this.#answers = answers;
  }

  /** @param {unknown} last Goes after the other panels. */
  view(last) {
    const { step, link, layout } = this.#stages[this.#place];
    const marked = Object.keys(layout.marks?.letters ?? {}).map((each) => labelOf(each, layout));
    const pick = (/** @type {Step | null} */ picked) =>
      this.#goTo(this.#stages.findIndex((stage) => stage.step === (picked ?? step)));
    return arrange({
      board: html`<div class="board">
        ${diagram({ ...layout, answers: this.#answers }, tp.walk.board(marked.join(". ")))}
      </div>`,
      memo: html`<section id="walk" class="memo" tabindex="-1" aria-label=${tp.walk.name} @keydown=${this.#pressed}>
        ${stepper(this.#place, this.#stages.length, (place) => this.#goTo(place))}
        <p class="step" aria-live="polite">${inMyLanguage(link.text)}</p>
      </section>`,
      side: html`<section class="card" aria-labelledby="steps">
          <h2 id="steps" class="heading">${tp.walk.all}</h2>
          ${reasoning(this.#steps, step, pick)}
        </section>
        ${last}`,
    });
  }

  #pressed = (/** @type {KeyboardEvent} */ { key, altKey }) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (way && !altKey) this.#goTo(this.#place + way);
  };

  /** @param {number} place */
  #goTo(place) {
    if (this.#stages[place]) this.#place = place;
    redraw();
    queueMicrotask(followInList);
  }
}

/** Not `scrollIntoView`, which would also scroll the board out of sight. */
function followInList() {
  const list = document.querySelector(".reasoning");
  const step = list?.querySelector('[aria-pressed="true"]')?.getBoundingClientRect();
  if (!list || !step) return;
  const { top, bottom } = list.getBoundingClientRect();
  if (step.top < top || step.bottom > bottom) list.scrollTop += step.top - top;
}
