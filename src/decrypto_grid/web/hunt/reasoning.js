// A reasoning: its stages, and the whole of it as a list.

import { changed, EMPTY, NO_MARKS } from "../board/marks.js";
import { localized, t } from "../core/i18n.js";
import { html, nothing } from "../vendor/lit.js";

/** @typedef {Step & {within: Step, reached: Marks, supposed: boolean}} Stage With the marks so far. */

/** @param {Step} step */
export const litBy = ({ reads, finds }) => [...reads, ...finds];

/**
 * The steps one after another, each preceded by the links of its hypothesis.
 * @param {Step[]} steps
 * @param {boolean} [fork] Whether the first step is a supposition, which all the others rest on.
 * @returns {Stage[]}
 */
export function stagesOf(steps, fork = false) {
  let marks = NO_MARKS;
  return steps.flatMap((step, place) => {
    const supposed = fork && place > 0;
    let hypothesis = EMPTY;
    const chain = step.chain.map((link, n) => {
      hypothesis = changed(hypothesis, link.marks);
      return {
        ...link,
        within: step,
        reached: { ...marks, hypothesis },
        supposed: supposed || n > 0,
      };
    });
    marks = changed(marks, step.marks);
    return [...chain, { ...step, within: step, reached: marks, supposed }];
  });
}

/** @param {Stage} stage Read alone, it has to say if it only follows from a supposition. */
export const tellStage = ({ text, supposed }) =>
  supposed ? t.help.supposed(localized(text)) : localized(text);

/**
 * Pressing a step lights it on the board, and unfolds a hypothesis.
 * @param {Step[]} steps
 * @param {Step | null} lit
 * @param {(step: Step | null) => void} light
 */
export function reasoning(steps, lit, light) {
  const chain = (/** @type {Step} */ step) =>
    html`<ul>${step.chain.map(({ text }) => html`<li>${localized(text)}</li>`)}</ul>`;
  return html`<ol class="reasoning">
    ${steps.map(
      (step) => html`<li>
        <button type="button" aria-pressed=${step === lit} @click=${() => light(step === lit ? null : step)}>
          ${localized(step.text)}
        </button>
        ${step === lit && step.chain.length ? chain(step) : nothing}
      </li>`,
    )}
  </ol>`;
}
