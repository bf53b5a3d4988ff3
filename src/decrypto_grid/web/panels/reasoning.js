// A whole reasoning as a list, where help shows it a step at a time.

import { inMyLanguage } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { Step } from "../game/help.js" */

/** @param {Step} step */
export const litBy = ({ reads, finds }) => [...reads, ...finds];

/**
 * Pressing a step lights it on the board, and unfolds a hypothesis.
 * @param {Step[]} steps
 * @param {Step | null} lit
 * @param {(step: Step | null) => void} light
 */
export function reasoning(steps, lit, light) {
  const chain = (/** @type {Step} */ step) =>
    html`<ul>${step.chain.map(({ text }) => html`<li>${inMyLanguage(text)}</li>`)}</ul>`;
  return html`<ol class="reasoning">
    ${steps.map(
      (step) => html`<li>
        <button type="button" aria-pressed=${step === lit} @click=${() => light(step === lit ? null : step)}>
          ${inMyLanguage(step.text)}
        </button>
        ${step === lit && step.chain.length ? chain(step) : nothing}
      </li>`,
    )}
  </ol>`;
}
