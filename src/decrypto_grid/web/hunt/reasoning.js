// A reasoning: its stages, and the whole of it as a list.

import { changed, EMPTY, NO_MARKS } from "../board/marks.js";
import { localized } from "../core/i18n.js";
import { html, nothing } from "../vendor/lit.js";

/** @param {Step} step */
export const litBy = ({ reads, finds }) => [...reads, ...finds];

/**
 * The steps one after another, each preceded by the links of its hypothesis.
 * @param {Step[]} steps
 * @returns {(Step & {within: Step, reached: Marks})[]} Each with the marks reached so far.
 */
export function stagesOf(steps) {
  let marks = NO_MARKS;
  return steps.flatMap((step) => {
    let hypothesis = EMPTY;
    const chain = step.chain.map((link) => {
      hypothesis = changed(hypothesis, link.marks);
      return { ...link, within: step, reached: { ...marks, hypothesis } };
    });
    marks = changed(marks, step.marks);
    return [...chain, { ...step, within: step, reached: marks }];
  });
}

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
